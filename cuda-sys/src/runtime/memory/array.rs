//! Arrays: device memory in a layout of the driver's choosing.

use super::*;

pub const cudaArrayDefault: c_uint = 0x00;
/// The depth counts layers.
pub const cudaArrayLayered: c_uint = 0x01;
/// Surfaces may be made of it.
pub const cudaArraySurfaceLoadStore: c_uint = 0x02;
/// Six square faces, or a multiple of six when layered.
pub const cudaArrayCubemap: c_uint = 0x04;
pub const cudaArrayTextureGather: c_uint = 0x08;
/// The graphics API that exported it renders into it.
pub const cudaArrayColorAttachment: c_uint = 0x20;
/// It starts with no memory, which is then mapped tile by tile.
pub const cudaArraySparse: c_uint = 0x40;
/// It starts with no memory, which is then mapped all at once.
pub const cudaArrayDeferredMapping: c_uint = 0x80;

/// All layers share one mip tail.
pub const cudaArraySparsePropertiesSingleMipTail: c_uint = 0x1;

common_types::handles!(
    /// A series of arrays, each half the size of the one before. Since 12.0.
    pub type cudaMipmappedArray_t = *mut cudaMipmappedArray;
);

/// A [`cudaMipmappedArray_t`] that a call only reads. Since 12.0.
pub type cudaMipmappedArray_const_t = *const cudaMipmappedArray;

common_types::records!(
    /// The memory, in bytes, that an array with deferred mapping needs. Since 12.0.
    #[layout(bits64(32, 8), bits32(24, 4))]
    pub struct cudaArrayMemoryRequirements {
        pub size: usize,
        pub alignment: usize,
        pub reserved: [c_uint; 4],
    }

    /// How a sparse array divides into tiles, and a tail of levels smaller than one. Since 12.0.
    #[layout(bits64(48, 8), bits32(48, 8), i386(44, 4))]
    pub struct cudaArraySparseProperties {
        pub tileExtent: cudaArraySparseProperties_tileExtent,
        pub miptailFirstLevel: c_uint,
        /// In bytes.
        pub miptailSize: c_ulonglong,
        /// 0 or [`cudaArraySparsePropertiesSingleMipTail`].
        pub flags: c_uint,
        pub reserved: [c_uint; 4],
    }

    /// The size of a sparse array's tile, in elements. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct cudaArraySparseProperties_tileExtent {
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Allocates a 2D array, measured in elements, or a 1D one where `height` is 0. Since 12.0.
        pub fn cudaMallocArray(
            array: *mut cudaArray_t,
            desc: *const cudaChannelFormatDesc,
            width: usize,
            height: usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Allocates an array, measured in elements, with 0 for a dimension that it lacks.
        /// Since 12.0.
        pub fn cudaMalloc3DArray(
            array: *mut cudaArray_t,
            desc: *const cudaChannelFormatDesc,
            extent: cudaExtent,
            flags: c_uint,
        ) -> cudaError_t;

        /// Releases an array. Null is allowed. Since 12.0.
        pub fn cudaFreeArray(array: cudaArray_t) -> cudaError_t;

        /// Gives what an array was made with. Any of the outputs may be null. Since 12.0.
        pub fn cudaArrayGetInfo(
            desc: *mut cudaChannelFormatDesc,
            extent: *mut cudaExtent,
            flags: *mut c_uint,
            array: cudaArray_t,
        ) -> cudaError_t;

        /// Gives one plane of a planar array, such as NV12's luma, as an array. Since 12.0.
        pub fn cudaArrayGetPlane(
            pPlaneArray: *mut cudaArray_t,
            hArray: cudaArray_t,
            planeIdx: c_uint,
        ) -> cudaError_t;

        /// Gives the memory to map into a [`cudaArrayDeferredMapping`] array. Since 12.0.
        pub fn cudaArrayGetMemoryRequirements(
            memoryRequirements: *mut cudaArrayMemoryRequirements,
            array: cudaArray_t,
            device: c_int,
        ) -> cudaError_t;

        /// Gives the tiling of a [`cudaArraySparse`] array. Since 12.0.
        pub fn cudaArrayGetSparseProperties(
            sparseProperties: *mut cudaArraySparseProperties,
            array: cudaArray_t,
        ) -> cudaError_t;

        /// Allocates a mipmap whose level 0 has `extent`, in elements. Since 12.0.
        pub fn cudaMallocMipmappedArray(
            mipmappedArray: *mut cudaMipmappedArray_t,
            desc: *const cudaChannelFormatDesc,
            extent: cudaExtent,
            numLevels: c_uint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Releases a mipmap and all its levels. Since 12.0.
        pub fn cudaFreeMipmappedArray(mipmappedArray: cudaMipmappedArray_t) -> cudaError_t;

        /// Gives one level as an array, which the mipmap still owns. Since 12.0.
        pub fn cudaGetMipmappedArrayLevel(
            levelArray: *mut cudaArray_t,
            mipmappedArray: cudaMipmappedArray_const_t,
            level: c_uint,
        ) -> cudaError_t;

        /// Gives the memory to map into a [`cudaArrayDeferredMapping`] mipmap. Since 12.0.
        pub fn cudaMipmappedArrayGetMemoryRequirements(
            memoryRequirements: *mut cudaArrayMemoryRequirements,
            mipmap: cudaMipmappedArray_t,
            device: c_int,
        ) -> cudaError_t;

        /// Gives the tiling of a [`cudaArraySparse`] mipmap. Since 12.0.
        pub fn cudaMipmappedArrayGetSparseProperties(
            sparseProperties: *mut cudaArraySparseProperties,
            mipmap: cudaMipmappedArray_t,
        ) -> cudaError_t;
    }
);
