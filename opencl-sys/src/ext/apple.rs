//! Apple's extensions. Its framework exports their functions.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &CStr =
    c"cl_APPLE_SetMemObjectDestructor";
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &CStr =
    c"cl_APPLE_ContextLoggingFunctions";
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// The forerunner of `clSetMemObjectDestructorCallback`.
    #[extension("cl_APPLE_SetMemObjectDestructor", exported)]
    pub struct AppleSetMemObjectDestructor;
    unsafe extern "system" {
        /// Adds a function to be called, on any thread, when the object is freed.
        #[types(clSetMemObjectDestructorAPPLE_t, clSetMemObjectDestructorAPPLE_fn)]
        pub fn clSetMemObjectDestructorAPPLE(
            memobj: cl_mem,
            pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>,
            user_data: *mut c_void,
        ) -> cl_int;
    }

    /// Ready-made error callbacks: each field can be the `pfn_notify` of a new context.
    #[extension("cl_APPLE_ContextLoggingFunctions", exported)]
    pub struct AppleContextLoggingFunctions;
    unsafe extern "system" {
        /// Writes a context's error message to the system log.
        #[types(clLogMessagesToSystemLogAPPLE_t, clLogMessagesToSystemLogAPPLE_fn)]
        #[missing(|_| ())]
        pub fn clLogMessagesToSystemLogAPPLE(
            errstr: *const c_char,
            private_info: *const c_void,
            cb: size_t,
            user_data: *mut c_void,
        );

        /// Writes a context's error message to standard output.
        #[types(clLogMessagesToStdoutAPPLE_t, clLogMessagesToStdoutAPPLE_fn)]
        #[missing(|_| ())]
        pub fn clLogMessagesToStdoutAPPLE(
            errstr: *const c_char,
            private_info: *const c_void,
            cb: size_t,
            user_data: *mut c_void,
        );

        /// Writes a context's error message to standard error.
        #[types(clLogMessagesToStderrAPPLE_t, clLogMessagesToStderrAPPLE_fn)]
        #[missing(|_| ())]
        pub fn clLogMessagesToStderrAPPLE(
            errstr: *const c_char,
            private_info: *const c_void,
            cb: size_t,
            user_data: *mut c_void,
        );
    }
);
