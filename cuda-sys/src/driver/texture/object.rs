//! Texture and surface objects, which kernels take as arguments.

use super::*;

/// A way to sample a resource, passed to kernels by value. Since 11.8.
pub type CUtexObject_v1 = c_ulonglong;
/// A way to sample a resource, passed to kernels by value. Since 11.8.
pub type CUtexObject = CUtexObject_v1;
/// Read and write access to an array, passed to kernels by value. Since 11.8.
pub type CUsurfObject_v1 = c_ulonglong;
/// Read and write access to an array, passed to kernels by value. Since 11.8.
pub type CUsurfObject = CUsurfObject_v1;

/// Integer texels stay integers, and are not scaled into floats. Since 11.8.
pub const CU_TRSF_READ_AS_INTEGER: c_uint = 0x01;
/// Coordinates run from 0 to 1, whatever the size. Since 11.8.
pub const CU_TRSF_NORMALIZED_COORDINATES: c_uint = 0x02;
/// Texels are sRGB, and kernels get linear values. Since 11.8.
pub const CU_TRSF_SRGB: c_uint = 0x10;
/// Blending between mipmap levels takes no shortcuts. Since 11.8.
pub const CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: c_uint = 0x20;
/// Filtering reaches across the edges of a cubemap's faces. Since 11.8.
pub const CU_TRSF_SEAMLESS_CUBEMAP: c_uint = 0x40;

common_types::enums!(
    /// What a coordinate outside the texture reads. Since 11.8.
    #[alias(CUaddress_mode_enum)]
    #[repr(u32)]
    pub enum CUaddress_mode {
        /// The texture repeats. Without normalised coordinates, this clamps.
        CU_TR_ADDRESS_MODE_WRAP = 0,
        /// The nearest texel.
        CU_TR_ADDRESS_MODE_CLAMP = 1,
        /// The texture repeats, flipped each time. Without normalised coordinates, this clamps.
        CU_TR_ADDRESS_MODE_MIRROR = 2,
        /// The border colour.
        CU_TR_ADDRESS_MODE_BORDER = 3,
    }

    /// Whether a read takes the nearest texel or blends its neighbours. Since 11.8.
    #[alias(CUfilter_mode_enum)]
    #[repr(u32)]
    pub enum CUfilter_mode {
        CU_TR_FILTER_MODE_POINT = 0,
        CU_TR_FILTER_MODE_LINEAR = 1,
    }
);

common_types::records!(
    /// How a texture turns coordinates into values. Since 11.8.
    #[alias(CUDA_TEXTURE_DESC_st, CUDA_TEXTURE_DESC_v1)]
    #[layout(bits64(104, 4), bits32(104, 4))]
    pub struct CUDA_TEXTURE_DESC {
        /// For x, y and z.
        pub addressMode: [CUaddress_mode; 3],
        pub filterMode: CUfilter_mode,
        /// `CU_TRSF_*` bits.
        pub flags: c_uint,
        /// Clamped to between 1 and 16.
        pub maxAnisotropy: c_uint,
        /// Between levels, where `filterMode` is within one.
        pub mipmapFilterMode: CUfilter_mode,
        pub mipmapLevelBias: c_float,
        pub minMipmapLevelClamp: c_float,
        pub maxMipmapLevelClamp: c_float,
        /// Red, green, blue and alpha.
        pub borderColor: [c_float; 4],
        pub reserved: [c_int; 12],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a texture over memory that must outlive it. The view is optional, and only for
        /// arrays and mipmaps. Since 11.8.
        pub fn cuTexObjectCreate(
            pTexObject: *mut CUtexObject,
            pResDesc: *const CUDA_RESOURCE_DESC,
            pTexDesc: *const CUDA_TEXTURE_DESC,
            pResViewDesc: *const CUDA_RESOURCE_VIEW_DESC,
        ) -> CUresult;

        /// Destroys a texture, and leaves its memory allocated. Since 11.8.
        pub fn cuTexObjectDestroy(texObject: CUtexObject) -> CUresult;

        /// Tells which memory a texture reads. Since 11.8.
        pub fn cuTexObjectGetResourceDesc(
            pResDesc: *mut CUDA_RESOURCE_DESC,
            texObject: CUtexObject,
        ) -> CUresult;

        /// Tells how a texture samples. Since 11.8.
        pub fn cuTexObjectGetTextureDesc(
            pTexDesc: *mut CUDA_TEXTURE_DESC,
            texObject: CUtexObject,
        ) -> CUresult;

        /// Gives the view that a texture was made with, and fails if there was none. Since 11.8.
        pub fn cuTexObjectGetResourceViewDesc(
            pResViewDesc: *mut CUDA_RESOURCE_VIEW_DESC,
            texObject: CUtexObject,
        ) -> CUresult;

        /// Makes a surface over an array created with [`CUDA_ARRAY3D_SURFACE_LDST`], which must
        /// outlive it. Since 11.8.
        pub fn cuSurfObjectCreate(
            pSurfObject: *mut CUsurfObject,
            pResDesc: *const CUDA_RESOURCE_DESC,
        ) -> CUresult;

        /// Destroys a surface, and leaves its array allocated. Since 11.8.
        pub fn cuSurfObjectDestroy(surfObject: CUsurfObject) -> CUresult;

        /// Tells which array a surface reads and writes. Since 11.8.
        pub fn cuSurfObjectGetResourceDesc(
            pResDesc: *mut CUDA_RESOURCE_DESC,
            surfObject: CUsurfObject,
        ) -> CUresult;
    }
);
