//! The Windows SDK's scalars that several Direct3D headers use.

use common_types::scalars::c_uint;

/// Windows' 32-bit unsigned integer.
pub type UINT = c_uint;
/// A pixel format of Direct3D 10 and later.
pub type DXGI_FORMAT = c_uint;
