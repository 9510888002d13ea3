//! Tensor maps, by which the tensor memory accelerator moves tiles to and from shared memory.

use super::prelude::*;

/// The 64-bit words in a [`CUtensorMap`]. Since 12.0.
pub const CU_TENSOR_MAP_NUM_QWORDS: usize = 16;

common_types::enums!(
    /// The elements of a tensor. `FTZ` types flush subnormals to zero. Since 12.0.
    #[alias(CUtensorMapDataType_enum)]
    #[repr(u32)]
    pub enum CUtensorMapDataType {
        CU_TENSOR_MAP_DATA_TYPE_UINT8 = 0,
        CU_TENSOR_MAP_DATA_TYPE_UINT16 = 1,
        CU_TENSOR_MAP_DATA_TYPE_UINT32 = 2,
        CU_TENSOR_MAP_DATA_TYPE_INT32 = 3,
        CU_TENSOR_MAP_DATA_TYPE_UINT64 = 4,
        CU_TENSOR_MAP_DATA_TYPE_INT64 = 5,
        CU_TENSOR_MAP_DATA_TYPE_FLOAT16 = 6,
        CU_TENSOR_MAP_DATA_TYPE_FLOAT32 = 7,
        CU_TENSOR_MAP_DATA_TYPE_FLOAT64 = 8,
        CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 = 9,
        CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ = 10,
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32 = 11,
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ = 12,
        /// Sixteen 4-bit values to 8 bytes. Since 12.9.
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B = 13,
        /// Sixteen 4-bit values, padded to 16 bytes. Since 12.9.
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B = 14,
        /// Sixteen 6-bit values, padded to 16 bytes. Since 12.9.
        CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B = 15,
    }

    /// How many bytes of channels lie together, in layouts such as NC/8HWC8. Since 12.0.
    #[alias(CUtensorMapInterleave_enum)]
    #[repr(u32)]
    pub enum CUtensorMapInterleave {
        CU_TENSOR_MAP_INTERLEAVE_NONE = 0,
        CU_TENSOR_MAP_INTERLEAVE_16B = 1,
        CU_TENSOR_MAP_INTERLEAVE_32B = 2,
    }

    /// How a tile is shuffled in shared memory to avoid bank conflicts. Since 12.0.
    #[alias(CUtensorMapSwizzle_enum)]
    #[repr(u32)]
    pub enum CUtensorMapSwizzle {
        CU_TENSOR_MAP_SWIZZLE_NONE = 0,
        CU_TENSOR_MAP_SWIZZLE_32B = 1,
        CU_TENSOR_MAP_SWIZZLE_64B = 2,
        CU_TENSOR_MAP_SWIZZLE_128B = 3,
        /// Since 12.9.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B = 4,
        /// Since 12.9.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B = 5,
        /// Since 12.9.
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B = 6,
    }

    /// How many bytes each miss brings into the L2 cache. Since 12.0.
    #[alias(CUtensorMapL2promotion_enum)]
    #[repr(u32)]
    pub enum CUtensorMapL2promotion {
        CU_TENSOR_MAP_L2_PROMOTION_NONE = 0,
        CU_TENSOR_MAP_L2_PROMOTION_L2_64B = 1,
        CU_TENSOR_MAP_L2_PROMOTION_L2_128B = 2,
        CU_TENSOR_MAP_L2_PROMOTION_L2_256B = 3,
    }

    /// What a tile holds where it overhangs the tensor. Since 12.0.
    #[alias(CUtensorMapFloatOOBfill_enum)]
    #[repr(u32)]
    pub enum CUtensorMapFloatOOBfill {
        /// Zeros.
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE = 0,
        /// A special NaN; only for floating-point tensors.
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA = 1,
    }

    /// Whether a wide load takes `pixelsPerColumn` pixels or always 128. Since 12.9.
    #[alias(CUtensorMapIm2ColWideMode_enum)]
    #[repr(u32)]
    pub enum CUtensorMapIm2ColWideMode {
        CU_TENSOR_MAP_IM2COL_WIDE_MODE_W = 0,
        CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128 = 1,
    }

    /// How much memory the hardware may assume at a tensor's address. Since 13.5.
    #[alias(CUtensorMapAllocClass_enum)]
    #[repr(u32)]
    pub enum CUtensorMapAllocClass {
        /// The driver decides from the tensor's shape.
        CU_TENSOR_MAP_ALLOC_CLASS_AUTO = 0,
        /// 4 KiB, which is always safe.
        CU_TENSOR_MAP_ALLOC_CLASS_SMALL = 1,
        /// 128 KiB. Nothing checks that the allocation is large enough.
        CU_TENSOR_MAP_ALLOC_CLASS_LARGE = 2,
    }
);

common_types::records!(
    /// An encoded tensor and tile shape, for kernels on compute capability 9.0 and up. It has
    /// CUDA 13's alignment, 128, where CUDA 12 has 64: mind that inside a struct shared with
    /// device code. Since 12.0.
    #[alias(CUtensorMap_st)]
    #[layout(bits64(128, 128), bits32(128, 128))]
    #[repr(align(128))]
    pub struct CUtensorMap {
        pub opaque: [cuuint64_t; CU_TENSOR_MAP_NUM_QWORDS],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Encodes a map that moves boxes. Each array has `tensorRank` entries in elements,
        /// innermost first, except `globalStrides`: bytes, without the innermost. Since 12.0.
        pub fn cuTensorMapEncodeTiled(
            tensorMap: *mut CUtensorMap,
            tensorDataType: CUtensorMapDataType,
            tensorRank: cuuint32_t,
            globalAddress: *mut c_void,
            globalDim: *const cuuint64_t,
            globalStrides: *const cuuint64_t,
            boxDim: *const cuuint32_t,
            elementStrides: *const cuuint32_t,
            interleave: CUtensorMapInterleave,
            swizzle: CUtensorMapSwizzle,
            l2Promotion: CUtensorMapL2promotion,
            oobFill: CUtensorMapFloatOOBfill,
        ) -> CUresult;

        /// Encodes a map that unfolds a convolution's input into columns. Each corner has
        /// `tensorRank - 2` entries; the rest is as in [`cuTensorMapEncodeTiled`]. Since 12.0.
        pub fn cuTensorMapEncodeIm2col(
            tensorMap: *mut CUtensorMap,
            tensorDataType: CUtensorMapDataType,
            tensorRank: cuuint32_t,
            globalAddress: *mut c_void,
            globalDim: *const cuuint64_t,
            globalStrides: *const cuuint64_t,
            pixelBoxLowerCorner: *const c_int,
            pixelBoxUpperCorner: *const c_int,
            channelsPerPixel: cuuint32_t,
            pixelsPerColumn: cuuint32_t,
            elementStrides: *const cuuint32_t,
            interleave: CUtensorMapInterleave,
            swizzle: CUtensorMapSwizzle,
            l2Promotion: CUtensorMapL2promotion,
            oobFill: CUtensorMapFloatOOBfill,
        ) -> CUresult;

        /// [`cuTensorMapEncodeIm2col`] along the width alone, for compute capability 10.0 and up.
        /// Since 12.9.
        pub fn cuTensorMapEncodeIm2colWide(
            tensorMap: *mut CUtensorMap,
            tensorDataType: CUtensorMapDataType,
            tensorRank: cuuint32_t,
            globalAddress: *mut c_void,
            globalDim: *const cuuint64_t,
            globalStrides: *const cuuint64_t,
            pixelBoxLowerCornerWidth: c_int,
            pixelBoxUpperCornerWidth: c_int,
            channelsPerPixel: cuuint32_t,
            pixelsPerColumn: cuuint32_t,
            elementStrides: *const cuuint32_t,
            interleave: CUtensorMapInterleave,
            mode: CUtensorMapIm2ColWideMode,
            swizzle: CUtensorMapSwizzle,
            l2Promotion: CUtensorMapL2promotion,
            oobFill: CUtensorMapFloatOOBfill,
        ) -> CUresult;

        /// Points an encoded map at another tensor of the same shape and alignment. Since 12.0.
        pub fn cuTensorMapReplaceAddress(
            tensorMap: *mut CUtensorMap,
            globalAddress: *mut c_void,
        ) -> CUresult;

        /// Asks for a class in an encoded map, and tells which one took effect. Since 13.5.
        pub fn cuTensorMapSetAllocationClass(
            tensorMap: *mut CUtensorMap,
            allocClass: CUtensorMapAllocClass,
            outAllocClass: *mut CUtensorMapAllocClass,
        ) -> CUresult;
    }
);
