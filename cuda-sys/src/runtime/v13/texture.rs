//! Making textures and surfaces.

use super::prelude::*;

common_types::records!(
    /// The memory behind a texture or a surface, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(144, 8), bits32(136, 4))]
    pub struct cudaResourceDesc {
        pub resType: cudaResourceType,
        pub res: cudaResourceDesc_res,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// Memory of the kind that a [`cudaResourceType`] names. Since 13.0.
    #[layout(bits64(128, 8), bits32(128, 4))]
    pub union cudaResourceDesc_res {
        pub array: cudaResourceDesc_res_array,
        pub mipmap: cudaResourceDesc_res_mipmap,
        pub linear: cudaResourceDesc_res_linear,
        pub pitch2D: cudaResourceDesc_res_pitch2D,
        pub reserved: cudaResourceDesc_res_reserved,
    }

    /// Room for later kinds of memory. Since 13.0.
    #[layout(bits64(128, 4), bits32(128, 4))]
    pub struct cudaResourceDesc_res_reserved {
        pub reserved: [c_int; 32],
    }

    /// A part of an array, or another format for it, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(112, 8), bits32(96, 4))]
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
        pub reserved: [c_uint; 16],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a texture of memory that must outlast it. The view may be null. Since 13.0.
        pub fn cudaCreateTextureObject(
            pTexObject: *mut cudaTextureObject_t,
            pResDesc: *const cudaResourceDesc,
            pTexDesc: *const cudaTextureDesc,
            pResViewDesc: *const cudaResourceViewDesc,
        ) -> cudaError_t;

        /// Says what memory is behind a texture. Since 13.0.
        pub fn cudaGetTextureObjectResourceDesc(
            pResDesc: *mut cudaResourceDesc,
            texObject: cudaTextureObject_t,
        ) -> cudaError_t;

        /// Gives a texture's view, and fails where it was made with none. Since 13.0.
        pub fn cudaGetTextureObjectResourceViewDesc(
            pResViewDesc: *mut cudaResourceViewDesc,
            texObject: cudaTextureObject_t,
        ) -> cudaError_t;

        /// Makes a surface of a [`cudaArraySurfaceLoadStore`] array that outlasts it. Since 13.0.
        pub fn cudaCreateSurfaceObject(
            pSurfObject: *mut cudaSurfaceObject_t,
            pResDesc: *const cudaResourceDesc,
        ) -> cudaError_t;

        /// Says what array is behind a surface. Since 13.0.
        pub fn cudaGetSurfaceObjectResourceDesc(
            pResDesc: *mut cudaResourceDesc,
            surfObject: cudaSurfaceObject_t,
        ) -> cudaError_t;
    }
);
