//! Platforms: the implementations installed on a machine.

use crate::prelude::*;

/// One vendor's implementation. It is never released. Since 1.0.
pub type cl_platform_id = *mut c_void;
/// What to ask `clGetPlatformInfo`. Since 1.0.
pub type cl_platform_info = cl_uint;

/// A string: `FULL_PROFILE` or `EMBEDDED_PROFILE`.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x0900;
/// A string such as `OpenCL 3.0 `, followed by text of the vendor's.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x0901;
/// A string.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x0902;
/// A string.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x0903;
/// A string of names, with spaces between them.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x0904;
/// A [`cl_ulong`], in nanoseconds; 0 without a host timer. Since 2.1.
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x0905;
/// A [`cl_version`]. Since 3.0.
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x0906;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x0907;

core_functions!(
    unsafe extern "system" {
        /// Lists the platforms, or counts them. With none installed, the result is
        /// `CL_PLATFORM_NOT_FOUND_KHR`. Since 1.0.
        #[types(clGetPlatformIDs_t, clGetPlatformIDs_fn)]
        pub fn clGetPlatformIDs(
            num_entries: cl_uint,
            platforms: *mut cl_platform_id,
            num_platforms: *mut cl_uint,
        ) -> cl_int;

        /// Reads a platform's name, version or extensions. As with every such query, a null
        /// `param_value` asks only for the size, and a string's size counts its NUL. Since 1.0.
        #[types(clGetPlatformInfo_t, clGetPlatformInfo_fn)]
        pub fn clGetPlatformInfo(
            platform: cl_platform_id,
            param_name: cl_platform_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Finds one platform's extension function, or gives null. An address does not prove that
        /// the extension is there, nor which revision's signature it has. Since 1.2.
        #[types(
            clGetExtensionFunctionAddressForPlatform_t,
            clGetExtensionFunctionAddressForPlatform_fn
        )]
        #[missing(|_| core::ptr::null_mut())]
        pub fn clGetExtensionFunctionAddressForPlatform(
            platform: cl_platform_id,
            func_name: *const c_char,
        ) -> *mut c_void;

        /// Finds an extension function without saying whose. Deprecated: use
        /// `clGetExtensionFunctionAddressForPlatform`. Since 1.0.
        #[types(clGetExtensionFunctionAddress_t, clGetExtensionFunctionAddress_fn)]
        #[missing(|_| core::ptr::null_mut())]
        pub fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
    }
);
