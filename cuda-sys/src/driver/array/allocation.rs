//! Creating arrays and mipmaps, and asking about them.

use super::*;

/// `Depth` counts separate 1D or 2D layers, not slices of a volume. Since 11.8.
pub const CUDA_ARRAY3D_LAYERED: c_uint = 0x01;
/// Deprecated name of [`CUDA_ARRAY3D_LAYERED`]. Since 11.8.
pub const CUDA_ARRAY3D_2DARRAY: c_uint = 0x01;
/// The array can back a surface, and so be written by kernels. Since 11.8.
pub const CUDA_ARRAY3D_SURFACE_LDST: c_uint = 0x02;
/// Six square faces: `Depth` is 6, or a multiple of 6 if also layered. Since 11.8.
pub const CUDA_ARRAY3D_CUBEMAP: c_uint = 0x04;
/// Kernels can gather four texels at once from this 2D array. Since 11.8.
pub const CUDA_ARRAY3D_TEXTURE_GATHER: c_uint = 0x08;
/// The array is a graphics API's depth texture. Since 11.8.
pub const CUDA_ARRAY3D_DEPTH_TEXTURE: c_uint = 0x10;
/// A graphics API may render into the array. Since 11.8.
pub const CUDA_ARRAY3D_COLOR_ATTACHMENT: c_uint = 0x20;
/// The array starts without memory, and [`cuMemMapArrayAsync`] backs it tile by tile. Since 11.8.
pub const CUDA_ARRAY3D_SPARSE: c_uint = 0x40;
/// The array starts without memory, and [`cuMemMapArrayAsync`] backs it as a whole. Since 11.8.
pub const CUDA_ARRAY3D_DEFERRED_MAPPING: c_uint = 0x80;
/// The video engines can read and write the array. Since 12.9.
pub const CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: c_uint = 0x100;

common_types::handles!(
    /// A series of arrays, each half as large as the one before along every axis. Since 11.8.
    pub type CUmipmappedArray = *mut CUmipmappedArray_st;
);

common_types::enums!(
    /// The layer that holds each face of a cubemap. Since 11.8.
    #[alias(CUarray_cubemap_face_enum)]
    #[repr(u32)]
    pub enum CUarray_cubemap_face {
        CU_CUBEMAP_FACE_POSITIVE_X = 0,
        CU_CUBEMAP_FACE_NEGATIVE_X = 1,
        CU_CUBEMAP_FACE_POSITIVE_Y = 2,
        CU_CUBEMAP_FACE_NEGATIVE_Y = 3,
        CU_CUBEMAP_FACE_POSITIVE_Z = 4,
        CU_CUBEMAP_FACE_NEGATIVE_Z = 5,
    }
);

common_types::records!(
    /// The shape of a 1D or 2D array, in elements. Since 11.8.
    #[alias(CUDA_ARRAY_DESCRIPTOR_st, CUDA_ARRAY_DESCRIPTOR_v2)]
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct CUDA_ARRAY_DESCRIPTOR {
        pub Width: usize,
        /// 0 for a 1D array.
        pub Height: usize,
        pub Format: CUarray_format,
        /// 1, 2 or 4 for the plain formats.
        pub NumChannels: c_uint,
    }

    /// The shape of any array, in elements. Since 11.8.
    #[alias(CUDA_ARRAY3D_DESCRIPTOR_st, CUDA_ARRAY3D_DESCRIPTOR_v2)]
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct CUDA_ARRAY3D_DESCRIPTOR {
        pub Width: usize,
        /// 0 for a 1D array.
        pub Height: usize,
        /// Slices or layers; 0 for a plain 1D or 2D array.
        pub Depth: usize,
        pub Format: CUarray_format,
        /// 1, 2 or 4 for the plain formats.
        pub NumChannels: c_uint,
        /// `CUDA_ARRAY3D_*` bits.
        pub Flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Allocates a 1D or 2D array in the current context, without clearing it. Since 11.8.
        #[alias(cuArrayCreate)]
        pub fn cuArrayCreate_v2(
            pHandle: *mut CUarray,
            pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR,
        ) -> CUresult;

        /// Gives the shape of a 1D or 2D array. Since 11.8.
        #[alias(cuArrayGetDescriptor)]
        pub fn cuArrayGetDescriptor_v2(
            pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR,
            hArray: CUarray,
        ) -> CUresult;

        /// Allocates an array of any dimension. Only this call takes flags, so surfaces, layers and
        /// cubemaps need it. Since 11.8.
        #[alias(cuArray3DCreate)]
        pub fn cuArray3DCreate_v2(
            pHandle: *mut CUarray,
            pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR,
        ) -> CUresult;

        /// Gives the shape of any array, with 0 for the axes that it lacks. Since 11.8.
        #[alias(cuArray3DGetDescriptor)]
        pub fn cuArray3DGetDescriptor_v2(
            pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR,
            hArray: CUarray,
        ) -> CUresult;

        /// Views one plane of a planar array, such as NV12's luma, as an array. Since 11.8.
        pub fn cuArrayGetPlane(
            pPlaneArray: *mut CUarray,
            hArray: CUarray,
            planeIdx: c_uint,
        ) -> CUresult;

        /// Frees an array, which no texture or surface may use afterwards. Since 11.8.
        pub fn cuArrayDestroy(hArray: CUarray) -> CUresult;

        /// Allocates a mipmap whose level 0 has the given shape. The count of levels is clamped to
        /// what that shape allows. Since 11.8.
        pub fn cuMipmappedArrayCreate(
            pHandle: *mut CUmipmappedArray,
            pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR,
            numMipmapLevels: c_uint,
        ) -> CUresult;

        /// Views one level as an array, which the mipmap still owns. Since 11.8.
        pub fn cuMipmappedArrayGetLevel(
            pLevelArray: *mut CUarray,
            hMipmappedArray: CUmipmappedArray,
            level: c_uint,
        ) -> CUresult;

        /// Frees a mipmap with all its levels. Since 11.8.
        pub fn cuMipmappedArrayDestroy(hMipmappedArray: CUmipmappedArray) -> CUresult;
    }
);
