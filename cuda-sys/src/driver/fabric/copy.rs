//! Copies to and from logical endpoints.

use super::*;

common_types::enums!(
    /// Selects the member of [`CUfabricCpyOperand::op`]. Since 13.5.
    #[alias(CUfabricCpyOperandType_enum)]
    #[repr(u32)]
    pub enum CUfabricCpyOperandType {
        CU_FABRIC_COPY_OPERAND_TYPE_POINTER = 0x1,
        CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT = 0x2,
    }
);

common_types::records!(
    /// One side of a [`CUDA_FABRIC_COPY_BATCH_OP`]. Since 13.5.
    #[alias(CUfabricCpyOperand_st)]
    #[layout(bits64(24, 8), bits32(24, 8), i386(16, 4))]
    pub struct CUfabricCpyOperand {
        pub type_: CUfabricCpyOperandType,
        pub op: CUfabricCpyOperand_op,
    }

    /// The memory, in the member that [`CUfabricCpyOperand::type_`] selects. Since 13.5.
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub union CUfabricCpyOperand_op {
        pub ptr: CUfabricCpyOperand_op_ptr,
        pub le: CUfabricCpyOperand_op_le,
    }

    /// A side that has an address. Since 13.5.
    #[layout(bits64(16, 8), bits32(12, 4))]
    pub struct CUfabricCpyOperand_op_ptr {
        pub ptr: CUdeviceptr,
        /// Where managed or pageable memory probably is.
        pub locHint: CUmemLocation,
    }

    /// A side in a logical endpoint. A multicast one can only be written. Since 13.5.
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct CUfabricCpyOperand_op_le {
        pub id: CUlogicalEndpointId,
        /// In bytes.
        pub offset: cuuint64_t,
    }

    /// One copy in a batch. At least one side is an address local to the stream's device.
    /// Since 13.5.
    #[alias(CUDA_FABRIC_COPY_BATCH_OP_st, CUDA_FABRIC_COPY_BATCH_OP_v1)]
    #[layout(bits64(64, 8), bits32(56, 8), i386(40, 4))]
    pub struct CUDA_FABRIC_COPY_BATCH_OP {
        pub src: CUfabricCpyOperand,
        pub dst: CUfabricCpyOperand,
        /// In bytes; may be 0.
        pub size: usize,
        /// Must be 0.
        pub flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues copies across the fabric that run in any order, so none may depend on another.
        /// Their memory must live until they have run. Since 13.5.
        #[per_thread(cuFabricCpyBatchAsync_ptsz)]
        pub fn cuFabricCpyBatchAsync(
            numOps: usize,
            opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;
    }
);
