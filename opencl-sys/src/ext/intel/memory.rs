//! Intel's options for buffers, and its YUV images.

use super::*;
use crate::cl_egl::cl_egl_image_properties_khr;

pub use self::pointer_types::*;

pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &CStr =
    c"cl_intel_create_buffer_with_properties";
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &CStr = c"cl_intel_mem_channel_property";
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Its value is the number of the memory channel to prefer.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;

pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_mem_force_host_memory";
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 1 << 20;

pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &CStr =
    c"cl_intel_create_mem_object_properties";
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;

pub const CL_INTEL_PACKED_YUV_EXTENSION_NAME: &CStr = c"cl_intel_packed_yuv";
pub const CL_INTEL_PACKED_YUV_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;

pub const CL_INTEL_PLANAR_YUV_EXTENSION_NAME: &CStr = c"cl_intel_planar_yuv";
pub const CL_INTEL_PLANAR_YUV_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_NV12_INTEL: cl_channel_order = 0x410E;

/// Kernels use the image only through images made from its planes.
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 1 << 24;
/// An image made from a plane may allow more access than this one.
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 1 << 25;

pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;

pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &CStr = c"cl_intel_egl_image_yuv";
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Its value is the number of the plane to wrap.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;

extension!(
    /// Buffer property lists for drivers older than OpenCL 3.0.
    #[extension("cl_intel_create_buffer_with_properties")]
    pub struct IntelCreateBufferWithProperties;
    unsafe extern "system" {
        /// Does what `clCreateBuffer` does, with a zero-terminated list of further options.
        #[types(
            clCreateBufferWithPropertiesINTEL_t,
            clCreateBufferWithPropertiesINTEL_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateBufferWithPropertiesINTEL(
            context: cl_context,
            properties: *const cl_mem_properties_intel,
            flags: cl_mem_flags,
            size: size_t,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;
    }
);
