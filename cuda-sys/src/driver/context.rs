//! Creating contexts, and each thread's current one.

use super::prelude::*;

common_types::handles!(
    /// The owner of a device's memory, modules and streams within this process. Since 11.8.
    pub type CUcontext = *mut CUctx_st;
);

common_types::enums!(
    /// How a context waits for its device, and its other options. Since 11.8.
    #[alias(CUctx_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUctx_flags {
        /// Spins or yields, by the number of contexts and of processors.
        CU_CTX_SCHED_AUTO = 0,
        CU_CTX_SCHED_SPIN = 0x1,
        CU_CTX_SCHED_YIELD = 0x2,
        /// A waiting thread sleeps.
        CU_CTX_SCHED_BLOCKING_SYNC = 0x4,
        /// Deprecated: use `CU_CTX_SCHED_BLOCKING_SYNC`.
        CU_CTX_BLOCKING_SYNC = 0x4,
        CU_CTX_SCHED_MASK = 0x7,
        /// Deprecated: always in effect.
        CU_CTX_MAP_HOST = 0x8,
        /// Deprecated: local memory now never shrinks after a launch.
        CU_CTX_LMEM_RESIZE_TO_MAX = 0x10,
        /// Since 12.4.
        CU_CTX_COREDUMP_ENABLE = 0x20,
        /// Since 12.4.
        CU_CTX_USER_COREDUMP_ENABLE = 0x40,
        /// Blocking copies and fills return only when they are done. Since 12.4.
        CU_CTX_SYNC_MEMOPS = 0x80,
        /// Every flag above. The headers of 11.8 and 12.0, with fewer flags, have 0x1f.
        CU_CTX_FLAGS_MASK = 0xff,
    }

    /// The ways of waiting, as NVIDIA's OpenCL names them. No function here takes them. Since 11.8.
    #[alias(cl_context_flags_enum)]
    #[repr(u32)]
    pub enum cl_context_flags {
        NVCL_CTX_SCHED_AUTO = 0,
        NVCL_CTX_SCHED_SPIN = 1,
        NVCL_CTX_SCHED_YIELD = 2,
        NVCL_CTX_SCHED_BLOCKING_SYNC = 4,
    }

    /// A budget of a context. Sizes are in bytes. Since 11.8.
    #[alias(CUlimit_enum)]
    #[repr(u32)]
    pub enum CUlimit {
        /// Of each device thread.
        CU_LIMIT_STACK_SIZE = 0,
        /// Fixed once a kernel that prints has been launched.
        CU_LIMIT_PRINTF_FIFO_SIZE = 1,
        /// Fixed once a kernel that allocates has been launched.
        CU_LIMIT_MALLOC_HEAP_SIZE = 2,
        CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH = 3,
        CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT = 4,
        /// A hint, 128 at the most.
        CU_LIMIT_MAX_L2_FETCH_GRANULARITY = 5,
        CU_LIMIT_PERSISTING_L2_CACHE_SIZE = 6,
        /// The shared memory that kernels get inside a graphics context. Read-only. Since 12.9.
        CU_LIMIT_SHMEM_SIZE = 7,
        /// Whether the context runs inside a graphics context. Read-only. Since 12.9.
        CU_LIMIT_CIG_ENABLED = 8,
        /// With 0, a kernel that needs more than `CU_LIMIT_SHMEM_SIZE` is refused. Since 12.9.
        CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED = 9,
        /// Since 13.5.
        CU_LIMIT_PER_BLOCK_MEMORY_SIZE = 10,
    }

    /// A way to confine a context to part of its device, under MPS. Since 11.8.
    #[alias(CUexecAffinityType_enum)]
    #[repr(u32)]
    pub enum CUexecAffinityType {
        CU_EXEC_AFFINITY_TYPE_SM_COUNT = 0,
    }

    /// What [`CUctxCigParam::sharedData`] points to. Since 12.9.
    #[alias(CUcigDataType_enum)]
    #[repr(u32)]
    pub enum CUcigDataType {
        CIG_DATA_TYPE_D3D12_COMMAND_QUEUE = 1,
        /// Opaque bytes from NVIDIA's Vulkan driver or another of its clients.
        CIG_DATA_TYPE_NV_BLOB = 2,
    }
);

common_types::records!(
    /// How many multiprocessors a context may use; the driver rounds it up. Since 11.8.
    #[alias(CUexecAffinitySmCount_st, CUexecAffinitySmCount_v1)]
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct CUexecAffinitySmCount {
        pub val: c_uint,
    }

    /// One restriction of a context to part of its device. Since 11.8.
    #[alias(CUexecAffinityParam_st, CUexecAffinityParam_v1)]
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct CUexecAffinityParam {
        pub type_: CUexecAffinityType,
        pub param: CUexecAffinityParam_param,
    }

    /// The amount that [`CUexecAffinityParam::type_`] selects. Since 11.8.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub union CUexecAffinityParam_param {
        pub smCount: CUexecAffinitySmCount,
    }

    /// The graphics queue that a context is to run inside ("CUDA in graphics", CIG). Since 12.9.
    #[alias(CUctxCigParam_st)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUctxCigParam {
        pub sharedDataType: CUcigDataType,
        pub sharedData: *mut c_void,
    }

    /// The options of [`cuCtxCreate_v4`]. One of the pointers, at least, is null. Since 12.9.
    #[alias(CUctxCreateParams_st)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUctxCreateParams {
        pub execAffinityParams: *mut CUexecAffinityParam,
        pub numExecAffinityParams: c_int,
        pub cigParams: *mut CUctxCigParam,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Creates a context and pushes it on the calling thread. `flags` are [`CUctx_flags`].
        /// Most programs want [`cuDevicePrimaryCtxRetain`] instead. Since 11.8, until 12.9.
        pub fn cuCtxCreate_v2(pctx: *mut CUcontext, flags: c_uint, dev: CUdevice) -> CUresult;

        /// [`cuCtxCreate_v2`], confined to part of the device. Since 11.8, until 12.9.
        pub fn cuCtxCreate_v3(
            pctx: *mut CUcontext,
            paramsArray: *mut CUexecAffinityParam,
            numParams: c_int,
            flags: c_uint,
            dev: CUdevice,
        ) -> CUresult;

        /// [`cuCtxCreate_v2`] with further options, which may be null. Since 12.9.
        pub fn cuCtxCreate_v4(
            pctx: *mut CUcontext,
            ctxCreateParams: *mut CUctxCreateParams,
            flags: c_uint,
            dev: CUdevice,
        ) -> CUresult;

        /// Ends a context and frees what it owns, even if other threads have it current. Memory
        /// from pools and from `cuMemCreate` is not its own, and stays. Since 11.8.
        #[alias(cuCtxDestroy)]
        pub fn cuCtxDestroy_v2(ctx: CUcontext) -> CUresult;

        /// Makes `ctx` current on this thread, keeping the one before underneath. Since 11.8.
        #[alias(cuCtxPushCurrent)]
        pub fn cuCtxPushCurrent_v2(ctx: CUcontext) -> CUresult;

        /// Undoes a push. `pctx`, if not null, gets the context that was removed. Since 11.8.
        #[alias(cuCtxPopCurrent)]
        pub fn cuCtxPopCurrent_v2(pctx: *mut CUcontext) -> CUresult;

        /// Replaces the top of this thread's stack of contexts; null pops it. Since 11.8.
        pub fn cuCtxSetCurrent(ctx: CUcontext) -> CUresult;

        /// Gives this thread's context, or null, with success, if it has none. Since 11.8.
        pub fn cuCtxGetCurrent(pctx: *mut CUcontext) -> CUresult;

        /// Gives the device that the current context is on. Since 11.8.
        pub fn cuCtxGetDevice(device: *mut CUdevice) -> CUresult;

        /// Gives the device that `ctx` is on; null means the current context. Since 13.0.
        pub fn cuCtxGetDevice_v2(device: *mut CUdevice, ctx: CUcontext) -> CUresult;

        /// Gives the current context's [`CUctx_flags`]. Since 11.8.
        pub fn cuCtxGetFlags(flags: *mut c_uint) -> CUresult;

        /// Replaces the current context's [`CUctx_flags`]. Since 12.4.
        pub fn cuCtxSetFlags(flags: c_uint) -> CUresult;

        /// Gives a number that, unlike the handle, this process never reuses. Since 12.0.
        pub fn cuCtxGetId(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult;

        /// Waits for all work in the current context, and reports its failures. Since 11.8.
        pub fn cuCtxSynchronize() -> CUresult;

        /// Waits for all work in `ctx`; null means the current context. Since 13.0.
        pub fn cuCtxSynchronize_v2(ctx: CUcontext) -> CUresult;

        /// Changes a budget of the current context. The driver may round `value`. Since 11.8.
        pub fn cuCtxSetLimit(limit: CUlimit, value: usize) -> CUresult;

        /// Gives a budget of the current context, as it is in effect. Since 11.8.
        pub fn cuCtxGetLimit(pvalue: *mut usize, limit: CUlimit) -> CUresult;

        /// Gives what [`cuCtxSetCacheConfig`] set. Since 11.8.
        pub fn cuCtxGetCacheConfig(pconfig: *mut CUfunc_cache) -> CUresult;

        /// Sets the split of L1 and shared memory for kernels that state no wish. Since 11.8.
        pub fn cuCtxSetCacheConfig(config: CUfunc_cache) -> CUresult;

        /// Gives a context's ABI generation, such as 3020: not the driver's version. Since 11.8.
        pub fn cuCtxGetApiVersion(ctx: CUcontext, version: *mut c_uint) -> CUresult;

        /// Gives the bounds of stream priorities. The greatest is the lowest number. Since 11.8.
        pub fn cuCtxGetStreamPriorityRange(
            leastPriority: *mut c_int,
            greatestPriority: *mut c_int,
        ) -> CUresult;

        /// Lets L2 evict every line that an access policy window had pinned. Since 11.8.
        pub fn cuCtxResetPersistingL2Cache() -> CUresult;

        /// Gives the share of the device that the current context really got. Since 11.8.
        pub fn cuCtxGetExecAffinity(
            pExecAffinity: *mut CUexecAffinityParam,
            type_: CUexecAffinityType,
        ) -> CUresult;

        /// Makes `hEvent` stand for all work queued so far in every stream of `hCtx`. Since 12.9.
        pub fn cuCtxRecordEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;

        /// Holds later work in `hCtx` back until `hEvent`, without blocking the caller. Since 12.9.
        pub fn cuCtxWaitEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;

        /// Retains the current context. Deprecated: use [`cuCtxGetCurrent`]. Since 11.8.
        pub fn cuCtxAttach(pctx: *mut CUcontext, flags: c_uint) -> CUresult;

        /// Drops a reference to a context. Deprecated: use [`cuCtxDestroy_v2`]. Since 11.8.
        pub fn cuCtxDetach(ctx: CUcontext) -> CUresult;

        /// Gives the width of shared memory banks. Deprecated: it is fixed now. Since 11.8.
        pub fn cuCtxGetSharedMemConfig(pConfig: *mut CUsharedconfig) -> CUresult;

        /// Asks for a width of shared memory banks. Deprecated: it is fixed now. Since 11.8.
        pub fn cuCtxSetSharedMemConfig(config: CUsharedconfig) -> CUresult;
    }
);
