//! `cl_dx9_media_sharing.h`: video surfaces shared with Direct3D 9 and DXVA.
//!
//! The functions come from the tables `KhrDx9MediaSharing`, `IntelDx9MediaSharing` and
//! `IntelSharingFormatQueryDx9`.

use crate::prelude::*;

pub use self::pointer_types::*;
pub use crate::windows_types::UINT;
// Clients such as cl3 take these from this module.
#[doc(no_inline)]
pub use crate::{cl_command_queue, cl_device_id, cl_event, cl_mem, cl_platform_id};

/// A handle to a Windows kernel object.
pub type HANDLE = *mut c_void;
/// A pixel format of Direct3D 9.
pub type D3DFORMAT = c_uint;
/// A pointer to an `IDirect3DSurface9`, under the name that Rust clients use.
pub type IDirect3DSurface9_ptr = *mut c_void;

pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_dx9_media_sharing";
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// The API that a media adapter belongs to.
pub type cl_dx9_media_adapter_type_khr = cl_uint;
/// Whether to list the best devices for sharing, or all that can.
pub type cl_dx9_media_adapter_set_khr = cl_uint;

common_types::records!(
    /// The `surface_info` of a Direct3D 9 surface. C declares it on Windows only.
    #[alias(_cl_dx9_surface_info_khr)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cl_dx9_surface_info_khr {
        /// An `IDirect3DSurface9`.
        pub resource: *mut c_void,
        /// Null unless the surface was created with one.
        pub shared_handle: HANDLE,
    }
);

pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;

pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;

pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;

pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_properties = 0x2025;
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_properties = 0x2026;
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_properties = 0x2027;

pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;

pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;

pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_dx9_media_sharing";
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The API that a Direct3D 9 or DXVA device belongs to.
pub type cl_dx9_device_source_intel = cl_uint;
/// Whether to list the best devices for sharing, or all that can.
pub type cl_dx9_device_set_intel = cl_uint;

pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;

pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;

pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;

pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_properties = 0x4026;
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_properties = 0x4072;
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_properties = 0x4073;

pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;

pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;

pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_NAME: &CStr =
    c"cl_intel_sharing_format_query_dx9";
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// Media surfaces as images.
    #[extension("cl_khr_dx9_media_sharing")]
    pub struct KhrDx9MediaSharing;
    unsafe extern "system" {
        /// Lists the devices that can share with some adapters, or counts them. The adapters and
        /// their types are two arrays of one length.
        #[types(
            clGetDeviceIDsFromDX9MediaAdapterKHR_t,
            clGetDeviceIDsFromDX9MediaAdapterKHR_fn
        )]
        pub fn clGetDeviceIDsFromDX9MediaAdapterKHR(
            platform: cl_platform_id,
            num_media_adapters: cl_uint,
            media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
            media_adapters: *mut c_void,
            media_adapter_set: cl_dx9_media_adapter_set_khr,
            num_entries: cl_uint,
            devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;

        /// Wraps one plane of a surface, which a [`cl_dx9_surface_info_khr`] describes.
        #[types(clCreateFromDX9MediaSurfaceKHR_t, clCreateFromDX9MediaSurfaceKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromDX9MediaSurfaceKHR(
            context: cl_context,
            flags: cl_mem_flags,
            adapter_type: cl_dx9_media_adapter_type_khr,
            surface_info: *mut c_void,
            plane: cl_uint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Takes wrapped surfaces over from the adapter, which must not use them meanwhile.
        #[types(
            clEnqueueAcquireDX9MediaSurfacesKHR_t,
            clEnqueueAcquireDX9MediaSurfacesKHR_fn
        )]
        pub fn clEnqueueAcquireDX9MediaSurfacesKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands wrapped surfaces back to the adapter.
        #[types(
            clEnqueueReleaseDX9MediaSurfacesKHR_t,
            clEnqueueReleaseDX9MediaSurfacesKHR_fn
        )]
        pub fn clEnqueueReleaseDX9MediaSurfacesKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Intel's forerunner of `cl_khr_dx9_media_sharing`.
    #[extension("cl_intel_dx9_media_sharing")]
    pub struct IntelDx9MediaSharing;
    unsafe extern "system" {
        /// Lists the devices that can share with a Direct3D 9 or DXVA device, or counts them.
        #[types(clGetDeviceIDsFromDX9INTEL_t, clGetDeviceIDsFromDX9INTEL_fn)]
        pub fn clGetDeviceIDsFromDX9INTEL(
            platform: cl_platform_id,
            dx9_device_source: cl_dx9_device_source_intel,
            dx9_object: *mut c_void,
            dx9_device_set: cl_dx9_device_set_intel,
            num_entries: cl_uint,
            devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;

        /// Wraps one plane of an `IDirect3DSurface9` as a 2D image.
        #[types(
            clCreateFromDX9MediaSurfaceINTEL_t,
            clCreateFromDX9MediaSurfaceINTEL_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromDX9MediaSurfaceINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            resource: *mut c_void,
            sharedHandle: HANDLE,
            plane: UINT,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Takes wrapped surfaces over from Direct3D.
        #[types(clEnqueueAcquireDX9ObjectsINTEL_t, clEnqueueAcquireDX9ObjectsINTEL_fn)]
        pub fn clEnqueueAcquireDX9ObjectsINTEL(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands wrapped surfaces back to Direct3D.
        #[types(clEnqueueReleaseDX9ObjectsINTEL_t, clEnqueueReleaseDX9ObjectsINTEL_fn)]
        pub fn clEnqueueReleaseDX9ObjectsINTEL(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *mut cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Which surface formats can be shared. Drivers list it as `cl_intel_sharing_format_query`.
    #[extension(
        "cl_intel_sharing_format_query_dx9",
        listed_as = "cl_intel_sharing_format_query"
    )]
    pub struct IntelSharingFormatQueryDx9;
    unsafe extern "system" {
        /// Lists the surface formats of which the context can wrap that plane, or counts them.
        #[types(
            clGetSupportedDX9MediaSurfaceFormatsINTEL_t,
            clGetSupportedDX9MediaSurfaceFormatsINTEL_fn
        )]
        pub fn clGetSupportedDX9MediaSurfaceFormatsINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            image_type: cl_mem_object_type,
            plane: cl_uint,
            num_entries: cl_uint,
            dx9_formats: *mut D3DFORMAT,
            num_surface_formats: *mut cl_uint,
        ) -> cl_int;
    }
);
