//! Stream memory operations: a stream writes a word, or waits for one, with no kernel.

use super::prelude::*;

common_types::enums!(
    /// What a stream waits for: one comparison, and optionally the flush bit. Since 11.8.
    #[alias(CUstreamWaitValue_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUstreamWaitValue_flags {
        /// The word has reached `value`, as a counter that may wrap around.
        CU_STREAM_WAIT_VALUE_GEQ = 0x0,
        CU_STREAM_WAIT_VALUE_EQ = 0x1,
        /// Some bit is set in both the word and `value`.
        CU_STREAM_WAIT_VALUE_AND = 0x2,
        /// Some bit is clear in both the word and `value`.
        CU_STREAM_WAIT_VALUE_NOR = 0x3,
        /// Later work also sees what other devices wrote before the word. Not every system can.
        CU_STREAM_WAIT_VALUE_FLUSH = 0x4000_0000,
    }

    /// How a stream's write is ordered. Since 11.8.
    #[alias(CUstreamWriteValue_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUstreamWriteValue_flags {
        /// Whoever sees the word also sees the stream's earlier writes.
        CU_STREAM_WRITE_VALUE_DEFAULT = 0x0,
        /// The word may overtake earlier writes. Not for the `_v2` calls.
        CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER = 0x1,
    }

    /// Selects the member of a [`CUstreamBatchMemOpParams`]. Since 11.8.
    #[alias(CUstreamBatchMemOpType_enum)]
    #[repr(u32)]
    pub enum CUstreamBatchMemOpType {
        CU_STREAM_MEM_OP_WAIT_VALUE_32 = 1,
        CU_STREAM_MEM_OP_WRITE_VALUE_32 = 2,
        CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES = 3,
        CU_STREAM_MEM_OP_WAIT_VALUE_64 = 4,
        CU_STREAM_MEM_OP_WRITE_VALUE_64 = 5,
        CU_STREAM_MEM_OP_BARRIER = 6,
        /// Since 13.5.
        CU_STREAM_MEM_OP_ATOMIC_REDUCTION = 8,
    }

    /// For whom a barrier orders memory: everyone, or this GPU alone. Since 11.8.
    #[alias(CUstreamMemoryBarrier_flags_enum)]
    #[repr(u32)]
    pub enum CUstreamMemoryBarrier_flags {
        CU_STREAM_MEMORY_BARRIER_TYPE_SYS = 0x0,
        CU_STREAM_MEMORY_BARRIER_TYPE_GPU = 0x1,
    }

    /// How an atomic update combines the word with its operand. Since 13.5.
    #[alias(CUstreamAtomicReductionOpType_enum)]
    #[repr(u32)]
    pub enum CUstreamAtomicReductionOpType {
        CU_STREAM_ATOMIC_REDUCTION_OP_ADD = 0,
        CU_STREAM_ATOMIC_REDUCTION_OP_AND = 5,
        CU_STREAM_ATOMIC_REDUCTION_OP_OR = 6,
    }

    /// The width of an atomic update. Since 13.5.
    #[alias(CUstreamAtomicReductionDataType_enum)]
    #[repr(u32)]
    pub enum CUstreamAtomicReductionDataType {
        CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32 = 0x0e,
        CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64 = 0x16,
    }
);

common_types::records!(
    /// One step of a batch. Every member starts with `operation`, which says which one is in use.
    /// Since 11.8.
    #[alias(CUstreamBatchMemOpParams_union, CUstreamBatchMemOpParams_v1)]
    #[layout(bits64(48, 8), bits32(48, 8), i386(48, 4))]
    pub union CUstreamBatchMemOpParams {
        pub operation: CUstreamBatchMemOpType,
        pub waitValue: CUstreamMemOpWaitValueParams_st,
        pub writeValue: CUstreamMemOpWriteValueParams_st,
        pub flushRemoteWrites: CUstreamMemOpFlushRemoteWritesParams_st,
        pub memoryBarrier: CUstreamMemOpMemoryBarrierParams_st,
        /// Since 13.5.
        pub atomicReduction: CUstreamMemOpAtomicReductionParams_st,
        pub pad: [cuuint64_t; 6],
    }

    /// A step that waits for a word. Since 11.8.
    #[layout(bits64(40, 8), bits32(24, 8), i386(24, 4))]
    pub struct CUstreamMemOpWaitValueParams_st {
        pub operation: CUstreamBatchMemOpType,
        pub address: CUdeviceptr,
        /// Nameless in C.
        pub operand: CUstreamMemOpWaitValueParams_st_operand,
        /// [`CUstreamWaitValue_flags`].
        pub flags: c_uint,
        /// Scratch space for the driver.
        pub alias: CUdeviceptr,
    }

    /// What the word is compared with, in the width of the operation. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUstreamMemOpWaitValueParams_st_operand {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }

    /// A step that writes a word. Since 11.8.
    #[layout(bits64(40, 8), bits32(24, 8), i386(24, 4))]
    pub struct CUstreamMemOpWriteValueParams_st {
        pub operation: CUstreamBatchMemOpType,
        pub address: CUdeviceptr,
        /// Nameless in C.
        pub operand: CUstreamMemOpWriteValueParams_st_operand,
        /// [`CUstreamWriteValue_flags`].
        pub flags: c_uint,
        /// Scratch space for the driver.
        pub alias: CUdeviceptr,
    }

    /// What is written, in the width of the operation. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUstreamMemOpWriteValueParams_st_operand {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }

    /// A step after which the stream sees the writes that other devices have delivered. Since 11.8.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct CUstreamMemOpFlushRemoteWritesParams_st {
        pub operation: CUstreamBatchMemOpType,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// A step that no memory access may cross. Only [`cuStreamBatchMemOp_v2`] takes it. Since 11.8.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct CUstreamMemOpMemoryBarrierParams_st {
        pub operation: CUstreamBatchMemOpType,
        /// A [`CUstreamMemoryBarrier_flags`].
        pub flags: c_uint,
    }

    /// A step that updates a word atomically. Since 13.5.
    #[layout(bits64(40, 8), bits32(40, 8), i386(32, 4))]
    pub struct CUstreamMemOpAtomicReductionParams_st {
        pub operation: CUstreamBatchMemOpType,
        /// Must be 0.
        pub flags: c_uint,
        pub reductionOp: CUstreamAtomicReductionOpType,
        pub dataType: CUstreamAtomicReductionDataType,
        pub address: CUdeviceptr,
        pub value: cuuint64_t,
        /// Scratch space for the driver.
        pub alias: CUdeviceptr,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Holds a stream until a 32-bit word passes the [`CUstreamWaitValue_flags`] test. The
        /// scheduler cannot see who will write it, so waiting on other CUDA work this way alone can
        /// deadlock. Since 11.8.
        #[per_thread(cuStreamWaitValue32_v2_ptsz)]
        pub fn cuStreamWaitValue32_v2(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint32_t,
            flags: c_uint,
        ) -> CUresult;

        /// [`cuStreamWaitValue32_v2`] for a 64-bit word. Since 11.8.
        #[per_thread(cuStreamWaitValue64_v2_ptsz)]
        pub fn cuStreamWaitValue64_v2(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint64_t,
            flags: c_uint,
        ) -> CUresult;

        /// Queues a write of a 32-bit word to device or mapped host memory, but not to managed
        /// memory. Since 11.8.
        #[per_thread(cuStreamWriteValue32_v2_ptsz)]
        pub fn cuStreamWriteValue32_v2(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint32_t,
            flags: c_uint,
        ) -> CUresult;

        /// [`cuStreamWriteValue32_v2`] for a 64-bit word. Since 11.8.
        #[per_thread(cuStreamWriteValue64_v2_ptsz)]
        pub fn cuStreamWriteValue64_v2(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint64_t,
            flags: c_uint,
        ) -> CUresult;

        /// Queues fewer than 256 steps, which run in order. `flags` must be 0. Since 11.8.
        #[per_thread(cuStreamBatchMemOp_v2_ptsz)]
        pub fn cuStreamBatchMemOp_v2(
            stream: CUstream,
            count: c_uint,
            paramArray: *mut CUstreamBatchMemOpParams,
            flags: c_uint,
        ) -> CUresult;

        /// Off unless the kernel module enables it. Use [`cuStreamWaitValue32_v2`], which later
        /// headers mean by this name. Since 11.8, until 11.8.
        #[per_thread(cuStreamWaitValue32_ptsz)]
        pub fn cuStreamWaitValue32(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint32_t,
            flags: c_uint,
        ) -> CUresult;

        /// Off unless the kernel module enables it. Use [`cuStreamWaitValue64_v2`], which later
        /// headers mean by this name. Since 11.8, until 11.8.
        #[per_thread(cuStreamWaitValue64_ptsz)]
        pub fn cuStreamWaitValue64(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint64_t,
            flags: c_uint,
        ) -> CUresult;

        /// Off unless the kernel module enables it. Use [`cuStreamWriteValue32_v2`], which later
        /// headers mean by this name. Since 11.8, until 11.8.
        #[per_thread(cuStreamWriteValue32_ptsz)]
        pub fn cuStreamWriteValue32(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint32_t,
            flags: c_uint,
        ) -> CUresult;

        /// Off unless the kernel module enables it. Use [`cuStreamWriteValue64_v2`], which later
        /// headers mean by this name. Since 11.8, until 11.8.
        #[per_thread(cuStreamWriteValue64_ptsz)]
        pub fn cuStreamWriteValue64(
            stream: CUstream,
            addr: CUdeviceptr,
            value: cuuint64_t,
            flags: c_uint,
        ) -> CUresult;

        /// Off unless the kernel module enables it. Use [`cuStreamBatchMemOp_v2`], which later
        /// headers mean by this name. Since 11.8, until 11.8.
        #[per_thread(cuStreamBatchMemOp_ptsz)]
        pub fn cuStreamBatchMemOp(
            stream: CUstream,
            count: c_uint,
            paramArray: *mut CUstreamBatchMemOpParams,
            flags: c_uint,
        ) -> CUresult;
    }
);
