//! Moving a process's state off its GPUs and back: lock, checkpoint, restore, unlock.

use super::prelude::*;

common_types::handles!(
    /// A checkpoint or a restore that waits for the caller to copy the memory. Since 13.5.
    pub type CUcheckpointOperationHandle = *mut CUIcheckpointOperation_st;
);

common_types::enums!(
    /// How far a process is through a checkpoint. Since 12.9.
    #[alias(CUprocessState_enum)]
    #[repr(u32)]
    pub enum CUprocessState {
        CU_PROCESS_STATE_RUNNING = 0,
        /// Its CUDA calls block.
        CU_PROCESS_STATE_LOCKED = 1,
        /// It holds nothing on any GPU.
        CU_PROCESS_STATE_CHECKPOINTED = 2,
        /// There is no way back.
        CU_PROCESS_STATE_FAILED = 3,
        /// Since 13.5.
        CU_PROCESS_STATE_CHECKPOINTING = 4,
        /// Since 13.5.
        CU_PROCESS_STATE_RESTORING = 5,
    }
);

common_types::records!(
    /// The options of [`cuCheckpointProcessLock`]. Reserved fields are zero. Since 12.9.
    #[alias(CUcheckpointLockArgs_st)]
    #[layout(bits64(64, 8), bits32(64, 8), i386(64, 4))]
    pub struct CUcheckpointLockArgs {
        /// 0 waits for ever.
        pub timeoutMs: c_uint,
        pub reserved0: c_uint,
        pub reserved1: [cuuint64_t; 7],
    }

    /// The options of [`cuCheckpointProcessCheckpoint`]. Reserved fields are zero. Since 12.9.
    #[alias(CUcheckpointCheckpointArgs_st)]
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub struct CUcheckpointCheckpointArgs {
        /// If not null, the caller saves the memory, and the driver says here where it is.
        /// Since 13.5.
        pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
        pub reserved: [c_char; 64 - size_of::<usize>()],
    }

    /// The options of [`cuCheckpointProcessRestore`]. Reserved fields are zero. Since 12.9.
    #[alias(CUcheckpointRestoreArgs_st)]
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub struct CUcheckpointRestoreArgs {
        /// Since 13.0.
        pub gpuPairs: *mut CUcheckpointGpuPair,
        /// Since 13.0.
        pub gpuPairsCount: c_uint,
        /// Since 13.5.
        pub padding0: c_uint,
        /// If not null, the caller refills the memory, and the driver says here where it is.
        /// Since 13.5.
        pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
        pub reserved: [c_char; 56 - 2 * size_of::<usize>()],
    }

    /// The options of [`cuCheckpointProcessUnlock`]: none yet, so all zero. Since 12.9.
    #[alias(CUcheckpointUnlockArgs_st)]
    #[layout(bits64(64, 8), bits32(64, 8), i386(64, 4))]
    pub struct CUcheckpointUnlockArgs {
        pub reserved: [cuuint64_t; 8],
    }

    /// A GPU that a process left, and the one that takes its place. Since 13.0.
    #[alias(CUcheckpointGpuPair_st)]
    #[layout(bits64(32, 1), bits32(32, 1))]
    pub struct CUcheckpointGpuPair {
        pub oldUuid: CUuuid,
        pub newUuid: CUuuid,
    }

    /// The memory that the caller must save or refill. The driver owns this record. Since 13.5.
    #[alias(CUcheckpointCustomStorageInfo_st)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUcheckpointCustomStorageInfo {
        pub handle: CUcheckpointOperationHandle,
        /// `deviceCount` entries.
        pub perDeviceData: *mut CUcheckpointCustomStoragePerDeviceData,
        pub deviceCount: c_uint,
    }

    /// Another process's memory on one GPU, mapped into the caller. Since 13.5.
    #[alias(CUcheckpointCustomStoragePerDeviceData_st)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUcheckpointCustomStoragePerDeviceData {
        pub devPtr: CUdeviceptr,
        /// In bytes.
        pub size: usize,
        /// Copies queued here are awaited by [`cuCheckpointOperationComplete`].
        pub stream: CUstream,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a running process's CUDA calls block. `args` may be null. Since 12.9.
        pub fn cuCheckpointProcessLock(pid: c_int, args: *mut CUcheckpointLockArgs) -> CUresult;

        /// Moves a locked process off its GPUs, by default into host memory. Since 12.9.
        pub fn cuCheckpointProcessCheckpoint(
            pid: c_int,
            args: *mut CUcheckpointCheckpointArgs,
        ) -> CUresult;

        /// Moves a checkpointed process back onto GPUs, and leaves it locked. Since 12.9.
        pub fn cuCheckpointProcessRestore(
            pid: c_int,
            args: *mut CUcheckpointRestoreArgs,
        ) -> CUresult;

        /// Lets a locked process's CUDA calls go on. Since 12.9.
        pub fn cuCheckpointProcessUnlock(pid: c_int, args: *mut CUcheckpointUnlockArgs)
        -> CUresult;

        /// Ends a checkpoint or a restore for which the caller has queued the copies. Since 13.5.
        pub fn cuCheckpointOperationComplete(handle: CUcheckpointOperationHandle) -> CUresult;

        /// Tells which of the four steps a process has reached. Since 12.9.
        pub fn cuCheckpointProcessGetState(pid: c_int, state: *mut CUprocessState) -> CUresult;

        /// Gives the thread in that process that carries out a restore. Since 12.9.
        pub fn cuCheckpointProcessGetRestoreThreadId(pid: c_int, tid: *mut c_int) -> CUresult;
    }
);
