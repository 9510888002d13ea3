//! Streams that wait for, and write, values in memory.

use super::prelude::*;

/// Wait until the masked word is at least the value. Since 6.4.
pub const hipStreamWaitValueGte: c_uint = 0x0;
/// Wait until the masked word equals the value. Since 6.4.
pub const hipStreamWaitValueEq: c_uint = 0x1;
/// Wait until the masked word and the value share a set bit. Since 6.4.
pub const hipStreamWaitValueAnd: c_uint = 0x2;
/// Wait until the word and the value, both masked, share a clear bit. Since 6.4.
pub const hipStreamWaitValueNor: c_uint = 0x3;

common_types::enums!(
    /// Which member of a [`hipStreamBatchMemOpParams`] is in use. Since 6.4.
    #[repr(u32)]
    pub enum hipStreamBatchMemOpType {
        hipStreamMemOpWaitValue32 = 1,
        hipStreamMemOpWriteValue32 = 2,
        /// AMD does not implement it.
        hipStreamMemOpFlushRemoteWrites = 3,
        hipStreamMemOpWaitValue64 = 4,
        hipStreamMemOpWriteValue64 = 5,
        /// AMD does not implement it.
        hipStreamMemOpBarrier = 6,
    }
);

common_types::records!(
    /// One step of a batch. Every member starts with `operation`. Since 6.4.
    #[alias(hipStreamBatchMemOpParams_union)]
    #[layout(bits64(48, 8), bits32(48, 8), i386(48, 4))]
    pub union hipStreamBatchMemOpParams {
        pub operation: hipStreamBatchMemOpType,
        pub waitValue: hipStreamMemOpWaitValueParams_t,
        pub writeValue: hipStreamMemOpWriteValueParams_t,
        pub flushRemoteWrites: hipStreamMemOpFlushRemoteWritesParams_t,
        pub memoryBarrier: hipStreamMemOpMemoryBarrierParams_t,
        pub pad: [u64; 6],
    }

    /// A step that waits for a word in memory. Since 6.4.
    #[layout(bits64(40, 8), bits32(24, 8), i386(24, 4))]
    pub struct hipStreamMemOpWaitValueParams_t {
        pub operation: hipStreamBatchMemOpType,
        pub address: hipDeviceptr_t,
        /// An anonymous union in C.
        pub operand: hipStreamMemOpWaitValueParams_t_operand,
        /// The comparison, such as [`hipStreamWaitValueEq`].
        pub flags: c_uint,
        /// Unused on AMD.
        pub alias: hipDeviceptr_t,
    }

    /// The value to compare with, as wide as the operation says. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union hipStreamMemOpWaitValueParams_t_operand {
        pub value: u32,
        pub value64: u64,
    }

    /// A step that stores a word. Since 6.4.
    #[layout(bits64(40, 8), bits32(24, 8), i386(24, 4))]
    pub struct hipStreamMemOpWriteValueParams_t {
        pub operation: hipStreamBatchMemOpType,
        pub address: hipDeviceptr_t,
        /// An anonymous union in C.
        pub operand: hipStreamMemOpWriteValueParams_t_operand,
        pub flags: c_uint,
        /// Unused on AMD.
        pub alias: hipDeviceptr_t,
    }

    /// The value to store, as wide as the operation says. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union hipStreamMemOpWriteValueParams_t_operand {
        pub value: u32,
        pub value64: u64,
    }

    /// A step that flushes other devices' writes. AMD does not implement it. Since 6.4.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct hipStreamMemOpFlushRemoteWritesParams_t {
        pub operation: hipStreamBatchMemOpType,
        pub flags: c_uint,
    }

    /// A step that orders the accesses around it. AMD does not implement it. Since 6.4.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct hipStreamMemOpMemoryBarrierParams_t {
        pub operation: hipStreamBatchMemOpType,
        pub flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Holds back the stream until the 32 bits at `ptr` pass the comparison in `flags`. Check
        /// `hipDeviceAttributeCanUseStreamWaitValue` first. Since 6.4.
        pub fn hipStreamWaitValue32(
            stream: hipStream_t,
            ptr: *mut c_void,
            value: u32,
            flags: c_uint,
            mask: u32,
        ) -> hipError_t;

        /// [`hipStreamWaitValue32`] for a 64-bit word. Since 6.4.
        pub fn hipStreamWaitValue64(
            stream: hipStream_t,
            ptr: *mut c_void,
            value: u64,
            flags: c_uint,
            mask: u64,
        ) -> hipError_t;

        /// Stores 32 bits once the stream's earlier work is done. Since 6.4.
        pub fn hipStreamWriteValue32(
            stream: hipStream_t,
            ptr: *mut c_void,
            value: u32,
            flags: c_uint,
        ) -> hipError_t;

        /// Stores 64 bits once the stream's earlier work is done. Since 6.4.
        pub fn hipStreamWriteValue64(
            stream: hipStream_t,
            ptr: *mut c_void,
            value: u64,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues `count` waits and stores at once, in their order. `flags` must be 0. Since 6.4.
        pub fn hipStreamBatchMemOp(
            stream: hipStream_t,
            count: c_uint,
            paramArray: *mut hipStreamBatchMemOpParams,
            flags: c_uint,
        ) -> hipError_t;
    }
);
