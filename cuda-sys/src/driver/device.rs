//! Finding devices and asking about them.

use super::*;

/// A GPU, as the driver numbers those that this process can see. Since 11.8.
pub type CUdevice_v1 = c_int;
/// A GPU, as the driver numbers those that this process can see. Since 11.8.
pub type CUdevice = CUdevice_v1;
