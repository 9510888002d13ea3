//! Texture objects.

use super::*;

common_types::handles!(
    /// A kernel argument that samples memory. Unlike CUDA's, it is a pointer. Since 6.4.
    pub type hipTextureObject_t = *mut __hip_texture;
);

pub const hipTextureType1D: c_int = 0x01;
pub const hipTextureType2D: c_int = 0x02;
pub const hipTextureType3D: c_int = 0x03;
pub const hipTextureTypeCubemap: c_int = 0x0c;
pub const hipTextureType1DLayered: c_int = 0xf1;
pub const hipTextureType2DLayered: c_int = 0xf2;
pub const hipTextureTypeCubemapLayered: c_int = 0xfc;

/// The 32-bit words of the hardware's image descriptor, which starts a texture object. Since 6.4.
pub const HIP_IMAGE_OBJECT_SIZE_DWORD: usize = 12;
/// The word at which the hardware's sampler descriptor follows it. Since 6.4.
pub const HIP_SAMPLER_OBJECT_OFFSET_DWORD: usize = 12;
/// The words of the sampler descriptor. Since 6.4.
pub const HIP_SAMPLER_OBJECT_SIZE_DWORD: usize = 8;
/// The words of both descriptors. Since 6.4.
pub const HIP_TEXTURE_OBJECT_SIZE_DWORD: usize = 20;

common_types::enums!(
    /// Which member of a [`hipResourceDesc_res`] is in use. Since 6.4.
    #[repr(u32)]
    pub enum hipResourceType {
        hipResourceTypeArray = 0,
        hipResourceTypeMipmappedArray = 1,
        hipResourceTypeLinear = 2,
        hipResourceTypePitch2D = 3,
    }

    /// What a coordinate outside the texture reads. Since 6.4.
    #[repr(u32)]
    pub enum hipTextureAddressMode {
        hipAddressModeWrap = 0,
        hipAddressModeClamp = 1,
        hipAddressModeMirror = 2,
        hipAddressModeBorder = 3,
    }

    /// Whether a read takes the nearest element or blends its neighbours. Since 6.4.
    #[repr(u32)]
    pub enum hipTextureFilterMode {
        hipFilterModePoint = 0,
        hipFilterModeLinear = 1,
    }

    /// Whether integers are read as they are, or scaled to floats of magnitude up to 1. Since 6.4.
    #[repr(u32)]
    pub enum hipTextureReadMode {
        hipReadModeElementType = 0,
        hipReadModeNormalizedFloat = 1,
    }

    /// The format that a view reads an array's bytes as. Since 6.4.
    #[repr(u32)]
    pub enum hipResourceViewFormat {
        /// The array's own.
        hipResViewFormatNone = 0,
        hipResViewFormatUnsignedChar1 = 1,
        hipResViewFormatUnsignedChar2 = 2,
        hipResViewFormatUnsignedChar4 = 3,
        hipResViewFormatSignedChar1 = 4,
        hipResViewFormatSignedChar2 = 5,
        hipResViewFormatSignedChar4 = 6,
        hipResViewFormatUnsignedShort1 = 7,
        hipResViewFormatUnsignedShort2 = 8,
        hipResViewFormatUnsignedShort4 = 9,
        hipResViewFormatSignedShort1 = 10,
        hipResViewFormatSignedShort2 = 11,
        hipResViewFormatSignedShort4 = 12,
        hipResViewFormatUnsignedInt1 = 13,
        hipResViewFormatUnsignedInt2 = 14,
        hipResViewFormatUnsignedInt4 = 15,
        hipResViewFormatSignedInt1 = 16,
        hipResViewFormatSignedInt2 = 17,
        hipResViewFormatSignedInt4 = 18,
        hipResViewFormatHalf1 = 19,
        hipResViewFormatHalf2 = 20,
        hipResViewFormatHalf4 = 21,
        hipResViewFormatFloat1 = 22,
        hipResViewFormatFloat2 = 23,
        hipResViewFormatFloat4 = 24,
        hipResViewFormatUnsignedBlockCompressed1 = 25,
        hipResViewFormatUnsignedBlockCompressed2 = 26,
        hipResViewFormatUnsignedBlockCompressed3 = 27,
        hipResViewFormatUnsignedBlockCompressed4 = 28,
        hipResViewFormatSignedBlockCompressed4 = 29,
        hipResViewFormatUnsignedBlockCompressed5 = 30,
        hipResViewFormatSignedBlockCompressed5 = 31,
        hipResViewFormatUnsignedBlockCompressed6H = 32,
        hipResViewFormatSignedBlockCompressed6H = 33,
        hipResViewFormatUnsignedBlockCompressed7 = 34,
    }
);

common_types::records!(
    /// The memory behind a texture or a surface. Since 6.4.
    #[layout(bits64(64, 8), bits32(40, 4))]
    pub struct hipResourceDesc {
        pub resType: hipResourceType,
        pub res: hipResourceDesc_res,
    }

    /// That memory, in the form that `resType` names. Since 6.4.
    #[layout(bits64(56, 8), bits32(36, 4))]
    pub union hipResourceDesc_res {
        pub array: hipResourceDesc_res_array,
        pub mipmap: hipResourceDesc_res_mipmap,
        pub linear: hipResourceDesc_res_linear,
        pub pitch2D: hipResourceDesc_res_pitch2D,
    }

    /// A resource that is an array. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipResourceDesc_res_array {
        pub array: hipArray_t,
    }

    /// A resource that is a mipmapped array. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipResourceDesc_res_mipmap {
        pub mipmap: hipMipmappedArray_t,
    }

    /// A resource that is one run of elements in device memory. Since 6.4.
    #[layout(bits64(40, 8), bits32(28, 4))]
    pub struct hipResourceDesc_res_linear {
        /// A multiple of the device's `textureAlignment`.
        pub devPtr: *mut c_void,
        pub desc: hipChannelFormatDesc,
        pub sizeInBytes: usize,
    }

    /// A resource that is padded rows in device memory. Since 6.4.
    #[layout(bits64(56, 8), bits32(36, 4))]
    pub struct hipResourceDesc_res_pitch2D {
        pub devPtr: *mut c_void,
        pub desc: hipChannelFormatDesc,
        /// In elements.
        pub width: usize,
        pub height: usize,
        /// A multiple of the device's `texturePitchAlignment`.
        pub pitchInBytes: usize,
    }

    /// The levels and layers of an array that a texture sees, and in what format. Since 6.4.
    #[layout(bits64(48, 8), bits32(32, 4))]
    pub struct hipResourceViewDesc {
        pub format: hipResourceViewFormat,
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: c_uint,
        pub lastMipmapLevel: c_uint,
        pub firstLayer: c_uint,
        pub lastLayer: c_uint,
    }

    /// How a texture is sampled. Since 6.4.
    #[layout(bits64(64, 4), bits32(64, 4))]
    pub struct hipTextureDesc {
        /// One for each dimension.
        pub addressMode: [hipTextureAddressMode; 3],
        pub filterMode: hipTextureFilterMode,
        pub readMode: hipTextureReadMode,
        /// Non-zero to turn sRGB into linear values on each read.
        pub sRGB: c_int,
        pub borderColor: [f32; 4],
        /// Non-zero for coordinates that run from 0 to 1.
        pub normalizedCoords: c_int,
        pub maxAnisotropy: c_uint,
        pub mipmapFilterMode: hipTextureFilterMode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Makes a texture over memory that must outlive it. The view may be null. Since 6.4.
        pub fn hipCreateTextureObject(
            pTexObject: *mut hipTextureObject_t,
            pResDesc: *const hipResourceDesc,
            pTexDesc: *const hipTextureDesc,
            pResViewDesc: *const hipResourceViewDesc,
        ) -> hipError_t;

        /// Frees a texture, and leaves its memory. Since 6.4.
        pub fn hipDestroyTextureObject(textureObject: hipTextureObject_t) -> hipError_t;

        /// Tells which memory a texture reads. Since 6.4.
        pub fn hipGetTextureObjectResourceDesc(
            pResDesc: *mut hipResourceDesc,
            textureObject: hipTextureObject_t,
        ) -> hipError_t;

        /// Reads back the view that a texture was made with. Since 6.4.
        pub fn hipGetTextureObjectResourceViewDesc(
            pResViewDesc: *mut hipResourceViewDesc,
            textureObject: hipTextureObject_t,
        ) -> hipError_t;

        /// Tells how a texture is sampled. Since 6.4.
        pub fn hipGetTextureObjectTextureDesc(
            pTexDesc: *mut hipTextureDesc,
            textureObject: hipTextureObject_t,
        ) -> hipError_t;
    }
);
