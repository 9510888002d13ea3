//! Many copies in one call, and copies with attributes.

use super::*;

common_types::enums!(
    /// Hints for a copy. Since 12.9.
    #[alias(CUmemcpyFlags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUmemcpyFlags {
        CU_MEMCPY_FLAG_DEFAULT = 0x0,
        /// Running beside kernels matters more than finishing soon.
        CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE = 0x1,
    }

    /// When the driver may read a copy's source. The default, 0, is refused. Since 12.9.
    #[alias(CUmemcpySrcAccessOrder_enum)]
    #[repr(u32)]
    pub enum CUmemcpySrcAccessOrder {
        CU_MEMCPY_SRC_ACCESS_ORDER_INVALID = 0x0,
        /// When the stream reaches the copy.
        CU_MEMCPY_SRC_ACCESS_ORDER_STREAM = 0x1,
        /// Before the call returns, whatever the stream holds. Suits a local variable.
        CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL = 0x2,
        /// At any time from the call to the end of the copy.
        CU_MEMCPY_SRC_ACCESS_ORDER_ANY = 0x3,
    }

    /// Selects the member of [`CUmemcpy3DOperand::op`]. Since 12.9.
    #[alias(CUmemcpy3DOperandType_enum)]
    #[repr(u32)]
    pub enum CUmemcpy3DOperandType {
        CU_MEMCPY_OPERAND_TYPE_POINTER = 0x1,
        CU_MEMCPY_OPERAND_TYPE_ARRAY = 0x2,
    }
);

common_types::records!(
    /// How to make one copy, or a run of copies in a batch. Since 12.9.
    #[alias(CUmemcpyAttributes_st, CUmemcpyAttributes_v1)]
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct CUmemcpyAttributes {
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        /// Where a managed or pageable source probably is.
        pub srcLocHint: CUmemLocation,
        /// Where a managed or pageable destination probably is.
        pub dstLocHint: CUmemLocation,
        /// [`CUmemcpyFlags`] bits.
        pub flags: c_uint,
    }

    /// A position in an array, in elements. Since 12.9.
    #[alias(CUoffset3D_st, CUoffset3D_v1)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUoffset3D {
        #[offset(0, 0)]
        pub x: usize,
        #[offset(8, 4)]
        pub y: usize,
        #[offset(16, 8)]
        pub z: usize,
    }

    /// The size of a box in elements, which are bytes unless an array takes part. Since 12.9.
    #[alias(CUextent3D_st, CUextent3D_v1)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUextent3D {
        #[offset(0, 0)]
        pub width: usize,
        #[offset(8, 4)]
        pub height: usize,
        #[offset(16, 8)]
        pub depth: usize,
    }

    /// One side of a [`CUDA_MEMCPY3D_BATCH_OP`]. Since 12.9.
    #[alias(CUmemcpy3DOperand_st, CUmemcpy3DOperand_v1)]
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct CUmemcpy3DOperand {
        #[offset(0, 0)]
        pub type_: CUmemcpy3DOperandType,
        #[offset(8, 4)]
        pub op: CUmemcpy3DOperand_op,
    }

    /// The memory, in the member that [`CUmemcpy3DOperand::type_`] selects. Since 12.9.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub union CUmemcpy3DOperand_op {
        pub ptr: CUmemcpy3DOperand_op_ptr,
        pub array: CUmemcpy3DOperand_op_array,
    }

    /// A box in pitched memory, on the host or a device. Since 12.9.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct CUmemcpy3DOperand_op_ptr {
        /// The box's first corner.
        #[offset(0, 0)]
        pub ptr: CUdeviceptr,
        /// Elements a row, or 0 for the box's width.
        #[offset(8, 4)]
        pub rowLength: usize,
        /// Rows a slice, or 0 for the box's height.
        #[offset(16, 8)]
        pub layerHeight: usize,
        /// Where managed or pageable memory probably is.
        #[offset(24, 12)]
        pub locHint: CUmemLocation,
    }

    /// A box in an array, by its first corner. Since 12.9.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUmemcpy3DOperand_op_array {
        #[offset(0, 0)]
        pub array: CUarray,
        #[offset(8, 4)]
        pub offset: CUoffset3D,
    }

    /// One box to copy in a batch. Unlike [`CUDA_MEMCPY3D`], it counts in elements. Since 12.9.
    #[alias(CUDA_MEMCPY3D_BATCH_OP_st, CUDA_MEMCPY3D_BATCH_OP_v1)]
    #[layout(bits64(112, 8), bits32(68, 4))]
    pub struct CUDA_MEMCPY3D_BATCH_OP {
        #[offset(0, 0)]
        pub src: CUmemcpy3DOperand,
        #[offset(40, 24)]
        pub dst: CUmemcpy3DOperand,
        /// Never empty.
        #[offset(80, 48)]
        pub extent: CUextent3D,
        #[offset(104, 60)]
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        /// [`CUmemcpyFlags`] bits.
        #[offset(108, 64)]
        pub flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuMemcpyBatchAsync_v2`], and `failIdx` learns which copy was refused. CUDA 13's header
        /// gives this name to that function. Since 12.9, until 12.9.
        #[per_thread(cuMemcpyBatchAsync_ptsz)]
        pub fn cuMemcpyBatchAsync(
            dsts: *mut CUdeviceptr,
            srcs: *mut CUdeviceptr,
            sizes: *mut usize,
            count: usize,
            attrs: *mut CUmemcpyAttributes,
            attrsIdxs: *mut usize,
            numAttrs: usize,
            failIdx: *mut usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues `count` copies that run in any order, so none may depend on another. `attrs[i]`
        /// holds from copy `attrsIdxs[i]` on; those indices start at 0 and rise. Since 13.0.
        #[per_thread(cuMemcpyBatchAsync_v2_ptsz)]
        pub fn cuMemcpyBatchAsync_v2(
            dsts: *mut CUdeviceptr,
            srcs: *mut CUdeviceptr,
            sizes: *mut usize,
            count: usize,
            attrs: *mut CUmemcpyAttributes,
            attrsIdxs: *mut usize,
            numAttrs: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// [`cuMemcpy3DBatchAsync_v2`], and `failIdx` learns which copy was refused. CUDA 13's
        /// header gives this name to that function. Since 12.9, until 12.9.
        #[per_thread(cuMemcpy3DBatchAsync_ptsz)]
        pub fn cuMemcpy3DBatchAsync(
            numOps: usize,
            opList: *mut CUDA_MEMCPY3D_BATCH_OP,
            failIdx: *mut usize,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues copies of boxes that run in any order, so none may depend on another. `flags`
        /// must be 0. Since 13.0.
        #[per_thread(cuMemcpy3DBatchAsync_v2_ptsz)]
        pub fn cuMemcpy3DBatchAsync_v2(
            numOps: usize,
            opList: *mut CUDA_MEMCPY3D_BATCH_OP,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;

        /// [`cuMemcpyBatchAsync_v2`] for a single copy. Since 13.5.
        #[per_thread(cuMemcpyWithAttributesAsync_ptsz)]
        pub fn cuMemcpyWithAttributesAsync(
            dst: CUdeviceptr,
            src: CUdeviceptr,
            size: usize,
            attr: *mut CUmemcpyAttributes,
            hStream: CUstream,
        ) -> CUresult;

        /// [`cuMemcpy3DBatchAsync_v2`] for a single box. Since 13.5.
        #[per_thread(cuMemcpy3DWithAttributesAsync_ptsz)]
        pub fn cuMemcpy3DWithAttributesAsync(
            op: *mut CUDA_MEMCPY3D_BATCH_OP,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;
    }
);
