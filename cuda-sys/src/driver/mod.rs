//! The CUDA driver API.

pub use crate::base::driver_access::*;
pub use crate::base::driver_copy::*;
