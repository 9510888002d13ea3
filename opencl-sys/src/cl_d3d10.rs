//! `cl_d3d10.h`: buffers and textures shared with Direct3D 10.
//!
//! The functions come from the tables `KhrD3d10Sharing` and `IntelSharingFormatQueryD3d10`.

use crate::prelude::*;

pub use self::pointer_types::*;
pub use crate::windows_types::{DXGI_FORMAT, UINT};

pub const CL_KHR_D3D10_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d10_sharing";
pub const CL_KHR_D3D10_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Whether a Direct3D object is a device or a DXGI adapter.
pub type cl_d3d10_device_source_khr = cl_uint;
/// Whether to list the best devices for sharing, or all that can.
pub type cl_d3d10_device_set_khr = cl_uint;

pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;

pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;

pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;

/// Its value is the `ID3D10Device` to share with.
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_properties = 0x4014;
/// Gives a `cl_bool`.
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;

pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;

pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_NAME: &CStr =
    c"cl_intel_sharing_format_query_d3d10";
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// Direct3D 10 resources as memory objects.
    #[extension("cl_khr_d3d10_sharing")]
    pub struct KhrD3d10Sharing;
    unsafe extern "system" {
        /// Lists the devices that can share with a Direct3D device or an adapter, or counts them.
        #[types(clGetDeviceIDsFromD3D10KHR_t, clGetDeviceIDsFromD3D10KHR_fn)]
        pub fn clGetDeviceIDsFromD3D10KHR(
            platform: cl_platform_id,
            d3d_device_source: cl_d3d10_device_source_khr,
            d3d_object: *mut c_void,
            d3d_device_set: cl_d3d10_device_set_khr,
            num_entries: cl_uint,
            devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;

        /// Wraps an `ID3D10Buffer`, and holds a COM reference to it until the wrapper is freed.
        #[types(clCreateFromD3D10BufferKHR_t, clCreateFromD3D10BufferKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromD3D10BufferKHR(
            context: cl_context,
            flags: cl_mem_flags,
            resource: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Wraps one subresource of an `ID3D10Texture2D` as an image.
        #[types(clCreateFromD3D10Texture2DKHR_t, clCreateFromD3D10Texture2DKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromD3D10Texture2DKHR(
            context: cl_context,
            flags: cl_mem_flags,
            resource: *mut c_void,
            subresource: UINT,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Wraps one subresource of an `ID3D10Texture3D` as an image.
        #[types(clCreateFromD3D10Texture3DKHR_t, clCreateFromD3D10Texture3DKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromD3D10Texture3DKHR(
            context: cl_context,
            flags: cl_mem_flags,
            resource: *mut c_void,
            subresource: UINT,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Takes wrapped resources over from Direct3D, which must leave them alone until released.
        #[types(clEnqueueAcquireD3D10ObjectsKHR_t, clEnqueueAcquireD3D10ObjectsKHR_fn)]
        pub fn clEnqueueAcquireD3D10ObjectsKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands wrapped resources back to Direct3D.
        #[types(clEnqueueReleaseD3D10ObjectsKHR_t, clEnqueueReleaseD3D10ObjectsKHR_fn)]
        pub fn clEnqueueReleaseD3D10ObjectsKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Which DXGI formats can be shared. Drivers list it as `cl_intel_sharing_format_query`.
    #[extension(
        "cl_intel_sharing_format_query_d3d10",
        listed_as = "cl_intel_sharing_format_query"
    )]
    pub struct IntelSharingFormatQueryD3d10;
    unsafe extern "system" {
        /// Lists the texture formats that the context can wrap, or counts them.
        #[types(
            clGetSupportedD3D10TextureFormatsINTEL_t,
            clGetSupportedD3D10TextureFormatsINTEL_fn
        )]
        pub fn clGetSupportedD3D10TextureFormatsINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            image_type: cl_mem_object_type,
            num_entries: cl_uint,
            d3d10_formats: *mut DXGI_FORMAT,
            num_texture_formats: *mut cl_uint,
        ) -> cl_int;
    }
);
