//! Platforms: the implementations installed on a machine.

use super::*;

/// One vendor's implementation. It is never released. Since 1.0.
pub type cl_platform_id = *mut c_void;
/// What to ask `clGetPlatformInfo`. Since 1.0.
pub type cl_platform_info = cl_uint;

core_functions!(
    unsafe extern "system" {
        /// Lists the platforms, or counts them. Since 1.0.
        #[types(clGetPlatformIDs_t, clGetPlatformIDs_fn)]
        pub fn clGetPlatformIDs(
            num_entries: cl_uint,
            platforms: *mut cl_platform_id,
            num_platforms: *mut cl_uint,
        ) -> cl_int;
    }
);
