//! Platforms and devices.

use super::*;

/// One vendor's implementation. Since 1.0.
pub type cl_platform_id = *mut c_void;
/// A device of a platform. Since 1.0.
pub type cl_device_id = *mut c_void;

common_types::functions!(
    unsafe extern "system" {
        /// Lists the platforms, or counts them. Since 1.0.
        pub fn clGetPlatformIDs(
            num_entries: cl_uint,
            platforms: *mut cl_platform_id,
            num_platforms: *mut cl_uint,
        ) -> cl_int;
    }
);
