//! Making textures and surfaces.

use super::prelude::*;

common_types::records!(
    /// The memory behind a texture or a surface, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(64, 8), bits32(40, 4))]
    pub struct cudaResourceDesc {
        pub resType: cudaResourceType,
        pub res: cudaResourceDesc_res,
    }

    /// Memory of the kind that a [`cudaResourceType`] names. Since 12.0.
    #[layout(bits64(56, 8), bits32(36, 4))]
    pub union cudaResourceDesc_res {
        pub array: cudaResourceDesc_res_array,
        pub mipmap: cudaResourceDesc_res_mipmap,
        pub linear: cudaResourceDesc_res_linear,
        pub pitch2D: cudaResourceDesc_res_pitch2D,
    }

    /// A part of an array, or another format for it, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(48, 8), bits32(32, 4))]
    pub struct cudaResourceViewDesc {
        pub format: cudaResourceViewFormat,
        /// With `height`, the array's own, or four times that in a block-compressed format.
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: c_uint,
        pub lastMipmapLevel: c_uint,
        pub firstLayer: c_uint,
        pub lastLayer: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a texture of memory that must outlast it. The view may be null. Since 12.0.
        pub fn cudaCreateTextureObject(
            pTexObject: *mut cudaTextureObject_t,
            pResDesc: *const cudaResourceDesc,
            pTexDesc: *const cudaTextureDesc,
            pResViewDesc: *const cudaResourceViewDesc,
        ) -> cudaError_t;

        /// Says what memory is behind a texture. Since 12.0.
        pub fn cudaGetTextureObjectResourceDesc(
            pResDesc: *mut cudaResourceDesc,
            texObject: cudaTextureObject_t,
        ) -> cudaError_t;

        /// Gives a texture's view, and fails where it was made with none. Since 12.0.
        pub fn cudaGetTextureObjectResourceViewDesc(
            pResViewDesc: *mut cudaResourceViewDesc,
            texObject: cudaTextureObject_t,
        ) -> cudaError_t;

        /// Makes a surface of a [`cudaArraySurfaceLoadStore`] array that outlasts it. Since 12.0.
        pub fn cudaCreateSurfaceObject(
            pSurfObject: *mut cudaSurfaceObject_t,
            pResDesc: *const cudaResourceDesc,
        ) -> cudaError_t;

        /// Says what array is behind a surface. Since 12.0.
        pub fn cudaGetSurfaceObjectResourceDesc(
            pResDesc: *mut cudaResourceDesc,
            surfObject: cudaSurfaceObject_t,
        ) -> cudaError_t;
    }
);
