//! Contexts.

use crate::prelude::*;

/// Devices that share memory objects, programs and events. Since 1.0.
pub type cl_context = *mut c_void;
/// A key or a value in the zero-terminated property list of a context. Since 1.0.
pub type cl_context_properties = isize;
/// What to ask `clGetContextInfo`. Since 1.0.
pub type cl_context_info = cl_uint;

pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;
/// An array of [`cl_device_id`].
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;
/// The list given at creation; no bytes if that was null.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;
/// Since 1.1.
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;

/// Its value is a [`cl_platform_id`].
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;
/// With [`CL_TRUE`], the application itself orders its use of shared graphics objects. Since 1.2.
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;

core_functions!(
    unsafe extern "system" {
        /// Creates a context on some devices of one platform. `pfn_notify` is told of later
        /// errors, on any thread. Since 1.0.
        #[types(clCreateContext_t, clCreateContext_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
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

        /// Creates a context on a platform's devices of some kinds. Without
        /// [`CL_CONTEXT_PLATFORM`], the library chooses the platform. Since 1.0.
        #[types(clCreateContextFromType_t, clCreateContextFromType_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateContextFromType(
            properties: *const cl_context_properties,
            device_type: cl_device_type,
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

        /// Takes one more reference to a context. Since 1.0.
        #[types(clRetainContext_t, clRetainContext_fn)]
        pub fn clRetainContext(context: cl_context) -> cl_int;

        /// Gives up one reference. The context lives on while any of its objects does. Since 1.0.
        #[types(clReleaseContext_t, clReleaseContext_fn)]
        pub fn clReleaseContext(context: cl_context) -> cl_int;

        /// Reads a context's devices, properties or reference count. Since 1.0.
        #[types(clGetContextInfo_t, clGetContextInfo_fn)]
        pub fn clGetContextInfo(
            context: cl_context,
            param_name: cl_context_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Adds a function to run as the context is destroyed; the last one added runs first.
        /// Since 3.0.
        #[types(clSetContextDestructorCallback_t, clSetContextDestructorCallback_fn)]
        pub fn clSetContextDestructorCallback(
            context: cl_context,
            pfn_notify: Option<
                unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
            >,
            user_data: *mut c_void,
        ) -> cl_int;
    }
);
