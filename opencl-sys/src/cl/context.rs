//! Contexts.

use super::*;

/// Devices that share memory objects, programs and events. Since 1.0.
pub type cl_context = *mut c_void;
/// A key or a value in the zero-terminated property list of a context. Since 1.0.
pub type cl_context_properties = isize;

common_types::functions!(
    unsafe extern "system" {
        /// Creates a context on some devices of one platform. Since 1.0.
        #[missing(|code| loader::no_object(errcode_ret, code))]
        pub fn clCreateContext(
            properties: *const cl_context_properties,
            num_devices: cl_uint,
            devices: *const cl_device_id,
            pfn_notify: Option<
                unsafe extern "system" fn(
                    errinfo: *const c_char,
                    private_info: *const c_void,
                    cb: size_t,
                    user_data: *mut c_void,
                ),
            >,
            user_data: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_context;
    }
);
