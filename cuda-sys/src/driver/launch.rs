//! Queuing kernels and host functions.

use super::prelude::*;

/// [`CU_LAUNCH_PARAM_END`] as a number. Since 11.8.
pub const CU_LAUNCH_PARAM_END_AS_INT: usize = 0;
/// [`CU_LAUNCH_PARAM_BUFFER_POINTER`] as a number. Since 11.8.
pub const CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: usize = 1;
/// [`CU_LAUNCH_PARAM_BUFFER_SIZE`] as a number. Since 11.8.
pub const CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: usize = 2;

/// The last entry of a launch's `extra` list. Since 11.8.
pub const CU_LAUNCH_PARAM_END: *mut c_void = CU_LAUNCH_PARAM_END_AS_INT as *mut c_void;
/// In `extra`: the next entry points to all arguments, laid out like a C struct. Since 11.8.
pub const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void =
    CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT as *mut c_void;
/// In `extra`: the next entry points to a `usize`, the bytes of those arguments. Since 11.8.
pub const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void =
    CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT as *mut c_void;

/// As a launch's block dimensions: use those that the kernel's code requires. Since 12.9.
pub const CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: c_uint = 1;

/// Host code that runs on a thread of the driver. It must not call CUDA or unwind. Since 11.8.
pub type CUhostFn = Option<unsafe extern "system" fn(userData: *mut c_void)>;

common_types::enums!(
    /// How the driver's thread waits for a host function's turn. Since 13.5.
    #[alias(CUhostTaskSyncMode_enum)]
    #[repr(u32)]
    pub enum CUhostTaskSyncMode {
        CU_HOST_TASK_BLOCKING = 0,
        CU_HOST_TASK_SPINWAIT = 1,
    }
);

common_types::records!(
    /// The shape, stream and attributes of one launch. The grid is in blocks, and a block in
    /// threads; an unused dimension is 1. Since 11.8.
    #[alias(CUlaunchConfig_st)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct CUlaunchConfig {
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        /// Dynamic shared memory for each block.
        pub sharedMemBytes: c_uint,
        pub hStream: CUstream,
        /// May be null where `numAttrs` is 0.
        pub attrs: *mut CUlaunchAttribute,
        pub numAttrs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues a kernel. Either `kernelParams` has one pointer to each argument, or `extra`
        /// has a [packed buffer](CU_LAUNCH_PARAM_BUFFER_POINTER) of them, and the other is null.
        /// Arguments are copied before the call returns, and their types are not checked.
        /// Since 11.8.
        #[per_thread(cuLaunchKernel_ptsz)]
        pub fn cuLaunchKernel(
            f: CUfunction,
            gridDimX: c_uint,
            gridDimY: c_uint,
            gridDimZ: c_uint,
            blockDimX: c_uint,
            blockDimY: c_uint,
            blockDimZ: c_uint,
            sharedMemBytes: c_uint,
            hStream: CUstream,
            kernelParams: *mut *mut c_void,
            extra: *mut *mut c_void,
        ) -> CUresult;

        /// [`cuLaunchKernel`] with attributes, such as clusters or a priority. Since 11.8.
        #[per_thread(cuLaunchKernelEx_ptsz)]
        pub fn cuLaunchKernelEx(
            config: *const CUlaunchConfig,
            f: CUfunction,
            kernelParams: *mut *mut c_void,
            extra: *mut *mut c_void,
        ) -> CUresult;

        /// Queues a kernel whose blocks are all resident at once, so that they can wait for each
        /// other. A grid too large for that is refused. Since 11.8.
        #[per_thread(cuLaunchCooperativeKernel_ptsz)]
        pub fn cuLaunchCooperativeKernel(
            f: CUfunction,
            gridDimX: c_uint,
            gridDimY: c_uint,
            gridDimZ: c_uint,
            blockDimX: c_uint,
            blockDimY: c_uint,
            blockDimZ: c_uint,
            sharedMemBytes: c_uint,
            hStream: CUstream,
            kernelParams: *mut *mut c_void,
        ) -> CUresult;

        /// Queues host code, which later work in the stream waits for. It never runs if the
        /// context has failed. Since 11.8.
        #[per_thread(cuLaunchHostFunc_ptsz)]
        pub fn cuLaunchHostFunc(
            hStream: CUstream,
            fn_: CUhostFn,
            userData: *mut c_void,
        ) -> CUresult;

        /// [`cuLaunchHostFunc`] with a [`CUhostTaskSyncMode`]. Since 13.5.
        #[per_thread(cuLaunchHostFunc_v2_ptsz)]
        pub fn cuLaunchHostFunc_v2(
            hStream: CUstream,
            fn_: CUhostFn,
            userData: *mut c_void,
            syncMode: c_uint,
        ) -> CUresult;
    }
);
