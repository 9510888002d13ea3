//! `cl_va_api_media_sharing_intel.h`: video surfaces shared with VA-API.
//!
//! The functions come from the tables `IntelVaApiMediaSharing` and `IntelSharingFormatQueryVaApi`.

use crate::prelude::*;

pub use self::pointer_types::*;

/// The number of a VA-API surface.
pub type VASurfaceID = c_uint;
/// VA-API's description of a pixel format, only ever behind a pointer. Take its layout from libva.
pub type VAImageFormat = c_void;

pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_va_api_media_sharing";
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The kind of object that stands for a media adapter.
pub type cl_va_api_device_source_intel = cl_uint;
/// Whether to list the best devices for sharing, or all that can.
pub type cl_va_api_device_set_intel = cl_uint;

pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;

pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;

pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;

/// Its value is the `VADisplay` to share with.
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_properties = 0x4097;
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;

pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;

pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_NAME: &CStr =
    c"cl_intel_sharing_format_query_va_api";
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// VA-API surfaces as images.
    #[extension("cl_intel_va_api_media_sharing")]
    pub struct IntelVaApiMediaSharing;
    unsafe extern "system" {
        /// Lists the devices that can share with a VA-API display, or counts them.
        #[types(
            clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t,
            clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn
        )]
        pub fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
            platform: cl_platform_id,
            media_adapter_type: cl_va_api_device_source_intel,
            media_adapter: *mut c_void,
            media_adapter_set: cl_va_api_device_set_intel,
            num_entries: cl_uint,
            devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;

        /// Wraps one plane of a surface as a 2D image.
        #[types(
            clCreateFromVA_APIMediaSurfaceINTEL_t,
            clCreateFromVA_APIMediaSurfaceINTEL_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromVA_APIMediaSurfaceINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            surface: *mut VASurfaceID,
            plane: cl_uint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Takes wrapped surfaces over from VA-API, which must leave them alone until released.
        #[types(
            clEnqueueAcquireVA_APIMediaSurfacesINTEL_t,
            clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn
        )]
        pub fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands wrapped surfaces back to VA-API.
        #[types(
            clEnqueueReleaseVA_APIMediaSurfacesINTEL_t,
            clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn
        )]
        pub fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Which surface formats can be shared. Drivers list it as `cl_intel_sharing_format_query`.
    #[extension(
        "cl_intel_sharing_format_query_va_api",
        listed_as = "cl_intel_sharing_format_query"
    )]
    pub struct IntelSharingFormatQueryVaApi;
    unsafe extern "system" {
        /// Lists the surface formats of which the context can wrap that plane, or counts them.
        #[types(
            clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t,
            clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn
        )]
        pub fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            image_type: cl_mem_object_type,
            plane: cl_uint,
            num_entries: cl_uint,
            va_api_formats: *mut VAImageFormat,
            num_surface_formats: *mut cl_uint,
        ) -> cl_int;
    }
);
