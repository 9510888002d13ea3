//! The parameters of batched copies. Their functions are in the version modules.

use super::*;

common_types::enums!(
    /// When a batched copy may read its source. Since 12.9.
    #[repr(u32)]
    pub enum cudaMemcpySrcAccessOrder {
        cudaMemcpySrcAccessOrderInvalid = 0,
        /// When its turn in the stream comes.
        cudaMemcpySrcAccessOrderStream = 1,
        /// Before the call returns, so the source may be on the stack.
        cudaMemcpySrcAccessOrderDuringApiCall = 2,
        /// Out of turn, and even after the call returns.
        cudaMemcpySrcAccessOrderAny = 3,
    }

    /// Hints for a batched copy. Since 12.9.
    #[repr(u32)]
    #[flags]
    pub enum cudaMemcpyFlags {
        cudaMemcpyFlagDefault = 0,
        cudaMemcpyFlagPreferOverlapWithCompute = 1,
    }

    /// Which member of [`cudaMemcpy3DOperand_op`] counts. Since 12.9.
    #[repr(u32)]
    pub enum cudaMemcpy3DOperandType {
        cudaMemcpyOperandTypePointer = 1,
        cudaMemcpyOperandTypeArray = 2,
    }
);

common_types::records!(
    /// The settings for a run of copies in a batch. Since 12.9.
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct cudaMemcpyAttributes {
        /// Must be set: zero is invalid.
        pub srcAccessOrder: cudaMemcpySrcAccessOrder,
        /// Where a managed or pageable source probably is.
        pub srcLocHint: cudaMemLocation,
        /// Where a managed or pageable destination probably is.
        pub dstLocHint: cudaMemLocation,
        /// Bits of [`cudaMemcpyFlags`].
        pub flags: c_uint,
    }

    /// One copy of a box in a batch. Since 12.9.
    #[layout(bits64(112, 8), bits32(68, 4))]
    pub struct cudaMemcpy3DBatchOp {
        #[offset(0, 0)]
        pub src: cudaMemcpy3DOperand,
        #[offset(40, 24)]
        pub dst: cudaMemcpy3DOperand,
        /// In elements, which are bytes between two pointers. No dimension may be 0.
        #[offset(80, 48)]
        pub extent: cudaExtent,
        #[offset(104, 60)]
        pub srcAccessOrder: cudaMemcpySrcAccessOrder,
        /// Bits of [`cudaMemcpyFlags`].
        #[offset(108, 64)]
        pub flags: c_uint,
    }

    /// One side of a [`cudaMemcpy3DBatchOp`]. Since 12.9.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct cudaMemcpy3DOperand {
        #[offset(0, 0)]
        pub type_: cudaMemcpy3DOperandType,
        #[offset(8, 4)]
        pub op: cudaMemcpy3DOperand_op,
    }

    /// The memory on one side of a batched 3D copy. Since 12.9.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub union cudaMemcpy3DOperand_op {
        pub ptr: cudaMemcpy3DOperand_op_ptr,
        pub array: cudaMemcpy3DOperand_op_array,
    }

    /// A box in linear memory, from its first element on. Since 12.9.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct cudaMemcpy3DOperand_op_ptr {
        pub ptr: *mut c_void,
        /// Elements from one row to the next, or 0 for the extent's width.
        pub rowLength: usize,
        /// Rows from one slice to the next, or 0 for the extent's height.
        pub layerHeight: usize,
        /// Where managed or pageable memory probably is.
        pub locHint: cudaMemLocation,
    }

    /// A box in an array. Since 12.9.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudaMemcpy3DOperand_op_array {
        pub array: cudaArray_t,
        pub offset: cudaOffset3D,
    }

    /// A position in an array, in elements. Since 12.9.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cudaOffset3D {
        pub x: usize,
        pub y: usize,
        pub z: usize,
    }
);
