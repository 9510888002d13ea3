//! Error codes.

use super::*;

/// The call did what was asked. Since 1.0.
pub const CL_SUCCESS: cl_int = 0;
/// Also what this crate returns when the library lacks the function. Since 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;
