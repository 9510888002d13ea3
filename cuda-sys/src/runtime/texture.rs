//! Textures and surfaces. The records that grew in 13, and the functions that take them, are in the
//! version modules.

use super::prelude::*;

/// Memory that kernels sample, passed to them by value. Since 12.0.
pub type cudaTextureObject_t = c_ulonglong;
/// An array that kernels read and write, passed to them by value. Since 12.0.
pub type cudaSurfaceObject_t = c_ulonglong;

pub const cudaTextureType1D: c_int = 0x01;
pub const cudaTextureType2D: c_int = 0x02;
pub const cudaTextureType3D: c_int = 0x03;
pub const cudaTextureTypeCubemap: c_int = 0x0c;
pub const cudaTextureType1DLayered: c_int = 0xf1;
pub const cudaTextureType2DLayered: c_int = 0xf2;
pub const cudaTextureTypeCubemapLayered: c_int = 0xfc;

pub const cudaSurfaceType1D: c_int = 0x01;
pub const cudaSurfaceType2D: c_int = 0x02;
pub const cudaSurfaceType3D: c_int = 0x03;
pub const cudaSurfaceTypeCubemap: c_int = 0x0c;
pub const cudaSurfaceType1DLayered: c_int = 0xf1;
pub const cudaSurfaceType2DLayered: c_int = 0xf2;
pub const cudaSurfaceTypeCubemapLayered: c_int = 0xfc;

common_types::enums!(
    /// The kind of memory behind a texture or a surface. Since 12.0.
    #[repr(u32)]
    pub enum cudaResourceType {
        cudaResourceTypeArray = 0,
        cudaResourceTypeMipmappedArray = 1,
        cudaResourceTypeLinear = 2,
        cudaResourceTypePitch2D = 3,
    }

    /// What a texture gives for a coordinate beyond its edge. Since 12.0.
    #[repr(u32)]
    pub enum cudaTextureAddressMode {
        /// Needs normalised coordinates.
        cudaAddressModeWrap = 0,
        cudaAddressModeClamp = 1,
        /// Needs normalised coordinates.
        cudaAddressModeMirror = 2,
        cudaAddressModeBorder = 3,
    }

    /// What a texture gives for a coordinate between elements. Since 12.0.
    #[repr(u32)]
    pub enum cudaTextureFilterMode {
        cudaFilterModePoint = 0,
        /// Needs a floating-point result.
        cudaFilterModeLinear = 1,
    }

    /// Whether a texture's integers reach the kernel as they are. Since 12.0.
    #[repr(u32)]
    pub enum cudaTextureReadMode {
        cudaReadModeElementType = 0,
        /// Scaled to 0 to 1, or -1 to 1 if signed. For 8 and 16 bits only.
        cudaReadModeNormalizedFloat = 1,
    }

    /// What a kernel's access beyond a surface's edge does. Since 12.0.
    #[repr(u32)]
    pub enum cudaSurfaceBoundaryMode {
        cudaBoundaryModeZero = 0,
        cudaBoundaryModeClamp = 1,
        /// The kernel fails.
        cudaBoundaryModeTrap = 2,
    }

    /// How a surface's format is chosen. No host function takes it. Since 12.0.
    #[repr(u32)]
    pub enum cudaSurfaceFormatMode {
        cudaFormatModeForced = 0,
        cudaFormatModeAuto = 1,
    }

    /// The format in which a texture sees an array's elements. Since 12.0.
    #[repr(u32)]
    pub enum cudaResourceViewFormat {
        /// The array's own.
        cudaResViewFormatNone = 0,
        cudaResViewFormatUnsignedChar1 = 1,
        cudaResViewFormatUnsignedChar2 = 2,
        cudaResViewFormatUnsignedChar4 = 3,
        cudaResViewFormatSignedChar1 = 4,
        cudaResViewFormatSignedChar2 = 5,
        cudaResViewFormatSignedChar4 = 6,
        cudaResViewFormatUnsignedShort1 = 7,
        cudaResViewFormatUnsignedShort2 = 8,
        cudaResViewFormatUnsignedShort4 = 9,
        cudaResViewFormatSignedShort1 = 10,
        cudaResViewFormatSignedShort2 = 11,
        cudaResViewFormatSignedShort4 = 12,
        cudaResViewFormatUnsignedInt1 = 13,
        cudaResViewFormatUnsignedInt2 = 14,
        cudaResViewFormatUnsignedInt4 = 15,
        cudaResViewFormatSignedInt1 = 16,
        cudaResViewFormatSignedInt2 = 17,
        cudaResViewFormatSignedInt4 = 18,
        cudaResViewFormatHalf1 = 19,
        cudaResViewFormatHalf2 = 20,
        cudaResViewFormatHalf4 = 21,
        cudaResViewFormatFloat1 = 22,
        cudaResViewFormatFloat2 = 23,
        cudaResViewFormatFloat4 = 24,
        cudaResViewFormatUnsignedBlockCompressed1 = 25,
        cudaResViewFormatUnsignedBlockCompressed2 = 26,
        cudaResViewFormatUnsignedBlockCompressed3 = 27,
        cudaResViewFormatUnsignedBlockCompressed4 = 28,
        cudaResViewFormatSignedBlockCompressed4 = 29,
        cudaResViewFormatUnsignedBlockCompressed5 = 30,
        cudaResViewFormatSignedBlockCompressed5 = 31,
        cudaResViewFormatUnsignedBlockCompressed6H = 32,
        cudaResViewFormatSignedBlockCompressed6H = 33,
        cudaResViewFormatUnsignedBlockCompressed7 = 34,
    }
);

common_types::records!(
    /// How a texture is sampled. Since 12.0.
    #[layout(bits64(72, 4), bits32(72, 4))]
    pub struct cudaTextureDesc {
        /// One for each dimension.
        pub addressMode: [cudaTextureAddressMode; 3],
        pub filterMode: cudaTextureFilterMode,
        pub readMode: cudaTextureReadMode,
        /// Not 0 to have reads turn sRGB into linear values.
        pub sRGB: c_int,
        /// Red, green, blue and alpha.
        pub borderColor: [f32; 4],
        /// Not 0 for coordinates from 0 to 1.
        pub normalizedCoords: c_int,
        /// Clamped to 1 to 16.
        pub maxAnisotropy: c_uint,
        pub mipmapFilterMode: cudaTextureFilterMode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub disableTrilinearOptimization: c_int,
        /// Not 0 to filter across the edges of a cube's faces.
        pub seamlessCubemap: c_int,
    }

    /// An array behind a texture or a surface. Since 12.0.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct cudaResourceDesc_res_array {
        pub array: cudaArray_t,
    }

    /// A mipmap behind a texture. Since 12.0.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct cudaResourceDesc_res_mipmap {
        pub mipmap: cudaMipmappedArray_t,
    }

    /// Plain device memory behind a 1D texture. Since 12.0.
    #[layout(bits64(40, 8), bits32(28, 4))]
    pub struct cudaResourceDesc_res_linear {
        /// Aligned to `cudaDevAttrTextureAlignment`.
        pub devPtr: *mut c_void,
        pub desc: cudaChannelFormatDesc,
        pub sizeInBytes: usize,
    }

    /// Pitched device memory behind a 2D texture. Since 12.0.
    #[layout(bits64(56, 8), bits32(36, 4))]
    pub struct cudaResourceDesc_res_pitch2D {
        /// Aligned to `cudaDevAttrTextureAlignment`.
        pub devPtr: *mut c_void,
        pub desc: cudaChannelFormatDesc,
        /// In elements.
        pub width: usize,
        pub height: usize,
        /// A multiple of `cudaDevAttrTexturePitchAlignment`.
        pub pitchInBytes: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Releases a texture, and leaves the memory behind it. Since 12.0.
        pub fn cudaDestroyTextureObject(texObject: cudaTextureObject_t) -> cudaError_t;

        /// Gives the sampling that a texture was made with. Since 12.0.
        pub fn cudaGetTextureObjectTextureDesc(
            pTexDesc: *mut cudaTextureDesc,
            texObject: cudaTextureObject_t,
        ) -> cudaError_t;

        /// Releases a surface, and leaves the array behind it. Since 12.0.
        pub fn cudaDestroySurfaceObject(surfObject: cudaSurfaceObject_t) -> cudaError_t;
    }
);
