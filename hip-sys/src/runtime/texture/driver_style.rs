//! Texture objects, described as CUDA's driver API does it.

use super::*;

/// Integers are not scaled to floats. Since 6.4.
pub const HIP_TRSF_READ_AS_INTEGER: c_uint = 0x01;
/// Coordinates run from 0 to 1. Since 6.4.
pub const HIP_TRSF_NORMALIZED_COORDINATES: c_uint = 0x02;
/// Each read turns sRGB into linear values. Since 6.4.
pub const HIP_TRSF_SRGB: c_uint = 0x10;

common_types::enums!(
    /// Which member of a [`HIP_RESOURCE_DESC_res`] is in use. Since 6.4.
    #[alias(HIPresourcetype_enum, hipResourcetype)]
    #[repr(u32)]
    pub enum HIPresourcetype {
        HIP_RESOURCE_TYPE_ARRAY = 0,
        HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
        HIP_RESOURCE_TYPE_LINEAR = 2,
        HIP_RESOURCE_TYPE_PITCH2D = 3,
    }

    /// The driver-style [`hipTextureAddressMode`]. Since 6.4.
    #[alias(HIPaddress_mode_enum)]
    #[repr(u32)]
    pub enum HIPaddress_mode {
        HIP_TR_ADDRESS_MODE_WRAP = 0,
        HIP_TR_ADDRESS_MODE_CLAMP = 1,
        HIP_TR_ADDRESS_MODE_MIRROR = 2,
        HIP_TR_ADDRESS_MODE_BORDER = 3,
    }

    /// The driver-style [`hipTextureFilterMode`]. Since 6.4.
    #[alias(HIPfilter_mode_enum)]
    #[repr(u32)]
    pub enum HIPfilter_mode {
        HIP_TR_FILTER_MODE_POINT = 0,
        HIP_TR_FILTER_MODE_LINEAR = 1,
    }

    /// The driver-style [`hipResourceViewFormat`]: `2X8` is two channels of 8 bits. Since 6.4.
    #[alias(HIPresourceViewFormat_enum)]
    #[repr(u32)]
    pub enum HIPresourceViewFormat {
        HIP_RES_VIEW_FORMAT_NONE = 0,
        HIP_RES_VIEW_FORMAT_UINT_1X8 = 1,
        HIP_RES_VIEW_FORMAT_UINT_2X8 = 2,
        HIP_RES_VIEW_FORMAT_UINT_4X8 = 3,
        HIP_RES_VIEW_FORMAT_SINT_1X8 = 4,
        HIP_RES_VIEW_FORMAT_SINT_2X8 = 5,
        HIP_RES_VIEW_FORMAT_SINT_4X8 = 6,
        HIP_RES_VIEW_FORMAT_UINT_1X16 = 7,
        HIP_RES_VIEW_FORMAT_UINT_2X16 = 8,
        HIP_RES_VIEW_FORMAT_UINT_4X16 = 9,
        HIP_RES_VIEW_FORMAT_SINT_1X16 = 10,
        HIP_RES_VIEW_FORMAT_SINT_2X16 = 11,
        HIP_RES_VIEW_FORMAT_SINT_4X16 = 12,
        HIP_RES_VIEW_FORMAT_UINT_1X32 = 13,
        HIP_RES_VIEW_FORMAT_UINT_2X32 = 14,
        HIP_RES_VIEW_FORMAT_UINT_4X32 = 15,
        HIP_RES_VIEW_FORMAT_SINT_1X32 = 16,
        HIP_RES_VIEW_FORMAT_SINT_2X32 = 17,
        HIP_RES_VIEW_FORMAT_SINT_4X32 = 18,
        HIP_RES_VIEW_FORMAT_FLOAT_1X16 = 19,
        HIP_RES_VIEW_FORMAT_FLOAT_2X16 = 20,
        HIP_RES_VIEW_FORMAT_FLOAT_4X16 = 21,
        HIP_RES_VIEW_FORMAT_FLOAT_1X32 = 22,
        HIP_RES_VIEW_FORMAT_FLOAT_2X32 = 23,
        HIP_RES_VIEW_FORMAT_FLOAT_4X32 = 24,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC1 = 25,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC2 = 26,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC3 = 27,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC4 = 28,
        HIP_RES_VIEW_FORMAT_SIGNED_BC4 = 29,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC5 = 30,
        HIP_RES_VIEW_FORMAT_SIGNED_BC5 = 31,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H = 32,
        HIP_RES_VIEW_FORMAT_SIGNED_BC6H = 33,
        HIP_RES_VIEW_FORMAT_UNSIGNED_BC7 = 34,
    }
);

common_types::records!(
    /// The driver-style [`hipResourceDesc`]. Since 6.4.
    #[alias(HIP_RESOURCE_DESC_st)]
    #[layout(bits64(144, 8), bits32(136, 4))]
    pub struct HIP_RESOURCE_DESC {
        pub resType: HIPresourcetype,
        pub res: HIP_RESOURCE_DESC_res,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// A texture's memory, in the form that `resType` names. Since 6.4.
    #[layout(bits64(128, 8), bits32(128, 4))]
    pub union HIP_RESOURCE_DESC_res {
        pub array: HIP_RESOURCE_DESC_res_array,
        pub mipmap: HIP_RESOURCE_DESC_res_mipmap,
        pub linear: HIP_RESOURCE_DESC_res_linear,
        pub pitch2D: HIP_RESOURCE_DESC_res_pitch2D,
        pub reserved: HIP_RESOURCE_DESC_res_reserved,
    }

    /// A resource that is an array. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct HIP_RESOURCE_DESC_res_array {
        pub hArray: hipArray_t,
    }

    /// A resource that is a mipmapped array. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct HIP_RESOURCE_DESC_res_mipmap {
        pub hMipmappedArray: hipMipmappedArray_t,
    }

    /// A resource that is one run of elements in device memory. Since 6.4.
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct HIP_RESOURCE_DESC_res_linear {
        pub devPtr: hipDeviceptr_t,
        pub format: hipArray_Format,
        pub numChannels: c_uint,
        pub sizeInBytes: usize,
    }

    /// A resource that is padded rows in device memory. Since 6.4.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct HIP_RESOURCE_DESC_res_pitch2D {
        pub devPtr: hipDeviceptr_t,
        pub format: hipArray_Format,
        pub numChannels: c_uint,
        /// In elements.
        pub width: usize,
        pub height: usize,
        pub pitchInBytes: usize,
    }

    /// Fixes the size of the union. Since 6.4.
    #[layout(bits64(128, 4), bits32(128, 4))]
    pub struct HIP_RESOURCE_DESC_res_reserved {
        pub reserved: [c_int; 32],
    }

    /// The driver-style [`hipResourceViewDesc`]. Since 6.4.
    #[alias(HIP_RESOURCE_VIEW_DESC_st)]
    #[layout(bits64(112, 8), bits32(96, 4))]
    pub struct HIP_RESOURCE_VIEW_DESC {
        pub format: HIPresourceViewFormat,
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: c_uint,
        pub lastMipmapLevel: c_uint,
        pub firstLayer: c_uint,
        pub lastLayer: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The driver-style [`hipTextureDesc`]. Since 6.4.
    #[alias(HIP_TEXTURE_DESC_st)]
    #[layout(bits64(104, 4), bits32(104, 4))]
    pub struct HIP_TEXTURE_DESC {
        /// One for each dimension.
        pub addressMode: [HIPaddress_mode; 3],
        pub filterMode: HIPfilter_mode,
        /// [`HIP_TRSF_READ_AS_INTEGER`] and its kin.
        pub flags: c_uint,
        pub maxAnisotropy: c_uint,
        pub mipmapFilterMode: HIPfilter_mode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub borderColor: [f32; 4],
        pub reserved: [c_int; 12],
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The driver-style [`hipCreateTextureObject`]. Since 6.4.
        pub fn hipTexObjectCreate(
            pTexObject: *mut hipTextureObject_t,
            pResDesc: *const HIP_RESOURCE_DESC,
            pTexDesc: *const HIP_TEXTURE_DESC,
            pResViewDesc: *const HIP_RESOURCE_VIEW_DESC,
        ) -> hipError_t;

        /// The driver-style [`hipDestroyTextureObject`]. Since 6.4.
        pub fn hipTexObjectDestroy(texObject: hipTextureObject_t) -> hipError_t;

        /// The driver-style [`hipGetTextureObjectResourceDesc`]. Since 6.4.
        pub fn hipTexObjectGetResourceDesc(
            pResDesc: *mut HIP_RESOURCE_DESC,
            texObject: hipTextureObject_t,
        ) -> hipError_t;

        /// The driver-style [`hipGetTextureObjectResourceViewDesc`]. Since 6.4.
        pub fn hipTexObjectGetResourceViewDesc(
            pResViewDesc: *mut HIP_RESOURCE_VIEW_DESC,
            texObject: hipTextureObject_t,
        ) -> hipError_t;

        /// The driver-style [`hipGetTextureObjectTextureDesc`]. Since 6.4.
        pub fn hipTexObjectGetTextureDesc(
            pTexDesc: *mut HIP_TEXTURE_DESC,
            texObject: hipTextureObject_t,
        ) -> hipError_t;
    }
);
