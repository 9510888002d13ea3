//! What an ICD loader asks of a driver, and what it tells of itself.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_ICD_EXTENSION_NAME: &CStr = c"cl_khr_icd";
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(2, 0, 1);

/// Gives a string: the suffix of this vendor's extension functions.
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x0920;
/// No driver is installed. Also what this crate returns when there is no OpenCL library.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;

/// Stands in the dispatch table of a revision 2 driver, in place of two function pointers.
#[cfg(target_pointer_width = "32")]
pub const CL_ICD2_TAG_KHR: isize = 0x434C_3331;
/// Stands in the dispatch table of a revision 2 driver, in place of two function pointers.
#[cfg(not(target_pointer_width = "32"))]
pub const CL_ICD2_TAG_KHR: isize = 0x4F50_454E_434C_3331;

pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME: &CStr = c"cl_khr_icd_unloadable";
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `cl_bool`: whether the ICD loader may close the driver's library.
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x0921;

pub const CL_LOADER_INFO_EXTENSION_NAME: &CStr = c"cl_loader_info";
pub const CL_LOADER_INFO_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A query of `clGetICDLoaderInfoOCLICD`. Each gives a string.
pub type cl_icdl_info = cl_uint;

/// The newest OpenCL that the ICD loader dispatches.
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;
pub const CL_ICDL_VERSION: cl_icdl_info = 2;
pub const CL_ICDL_NAME: cl_icdl_info = 3;
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

extension!(
    /// A driver's entry points for the ICD loader. Applications have no use for them.
    #[extension("cl_khr_icd")]
    pub struct KhrIcd;
    unsafe extern "system" {
        /// Lists this one driver's platforms, or counts them.
        #[types(clIcdGetPlatformIDsKHR_t, clIcdGetPlatformIDsKHR_fn)]
        pub fn clIcdGetPlatformIDsKHR(
            num_entries: cl_uint,
            platforms: *mut cl_platform_id,
            num_platforms: *mut cl_uint,
        ) -> cl_int;

        /// Finds the driver's own form of a core function, or gives null. From revision 2.0.0.
        #[types(
            clIcdGetFunctionAddressForPlatformKHR_t,
            clIcdGetFunctionAddressForPlatformKHR_fn
        )]
        #[missing(|_| core::ptr::null_mut())]
        pub fn clIcdGetFunctionAddressForPlatformKHR(
            platform: cl_platform_id,
            func_name: *const c_char,
        ) -> *mut c_void;

        /// Sets the pointer that the driver stores in each of its objects for the ICD loader.
        /// From revision 2.0.0.
        #[types(clIcdSetPlatformDispatchDataKHR_t, clIcdSetPlatformDispatchDataKHR_fn)]
        pub fn clIcdSetPlatformDispatchDataKHR(
            platform: cl_platform_id,
            dispatch_data: *mut c_void,
        ) -> cl_int;
    }

    /// The ICD loader's name and version.
    ///
    /// No platform lists this extension: the table asks the ICD loader itself, and ignores the
    /// platform or device, which may be null.
    #[extension("cl_loader_info", of_loader)]
    pub struct LoaderInfo;
    unsafe extern "system" {
        /// Reads one of the strings that describe the ICD loader.
        #[types(clGetICDLoaderInfoOCLICD_t, clGetICDLoaderInfoOCLICD_fn)]
        pub fn clGetICDLoaderInfoOCLICD(
            param_name: cl_icdl_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
