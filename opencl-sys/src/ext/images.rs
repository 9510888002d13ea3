//! Image formats, mipmaps, and images laid over buffers.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_image2d_from_buffer";
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `cl_uint`, in pixels.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;
/// Gives a `cl_uint`, in pixels.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;

pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image";
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Its value is a `cl_filter_mode`.
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;
/// Its value is the bits of a `cl_float`.
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;
/// Its value is the bits of a `cl_float`.
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;

pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_NAME: &CStr = c"cl_ext_image_requirements_info";
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 5, 0);

/// A query of `clGetImageRequirementsInfoEXT`.
pub type cl_image_requirements_info_ext = cl_uint;

pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;

pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_ext_image_from_buffer";
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;

pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &CStr = c"cl_ext_image_raw10_raw12";
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;

pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &CStr =
    c"cl_ext_image_unorm_int_2_101010";
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;

pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_NAME: &CStr =
    c"cl_ext_image_unsigned_10x6_12x4_14x2";
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);

pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;

// These bring no host names of their own.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_3d_image_writes";
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_depth_images";
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image_writes";
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_srgb_image_writes";
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

extension!(
    /// The limits on an image, known before it is created.
    #[extension("cl_ext_image_requirements_info")]
    pub struct ExtImageRequirementsInfo;
    unsafe extern "system" {
        /// Reads an alignment, size or limit for an image described as for its creation.
        #[types(clGetImageRequirementsInfoEXT_t, clGetImageRequirementsInfoEXT_fn)]
        pub fn clGetImageRequirementsInfoEXT(
            context: cl_context,
            properties: *const cl_mem_properties,
            flags: cl_mem_flags,
            image_format: *const cl_image_format,
            image_desc: *const cl_image_desc,
            param_name: cl_image_requirements_info_ext,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
