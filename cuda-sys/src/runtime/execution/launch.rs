//! Launching kernels and host functions.

use super::*;

/// A function that CUDA calls on a thread of its own. It must not call CUDA. Since 12.0.
pub type cudaHostFn_t = Option<unsafe extern "system" fn(userData: *mut c_void)>;

common_types::enums!(
    /// How CUDA's thread waits for a host function's turn. Since 13.5.
    #[repr(u32)]
    pub enum cudaHostTaskSyncMode {
        cudaHostTaskBlocking = 0,
        cudaHostTaskSpinWait = 1,
    }
);

common_types::records!(
    /// The size of a grid in blocks, or of a block in threads. An unused dimension must be 1,
    /// which C++ fills in and `Default`, being all zeros, does not. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct dim3 {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// All of a launch but the kernel and its arguments. Since 12.0.
    #[alias(cudaLaunchConfig_st)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct cudaLaunchConfig_t {
        pub gridDim: dim3,
        pub blockDim: dim3,
        /// For each block.
        pub dynamicSmemBytes: usize,
        pub stream: cudaStream_t,
        /// May be null where `numAttrs` is 0.
        pub attrs: *mut cudaLaunchAttribute,
        pub numAttrs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues a kernel. `func` is the host stub that nvcc registered or, in runtimes that have
        /// `cudaLibraryGetKernel`, a [`cudaKernel_t`]. `args` holds a pointer to each argument, and
        /// is read before the call returns. `sharedMem` is in bytes a block. Since 12.0.
        #[per_thread(cudaLaunchKernel_ptsz)]
        pub fn cudaLaunchKernel(
            func: *const c_void,
            gridDim: dim3,
            blockDim: dim3,
            args: *mut *mut c_void,
            sharedMem: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaLaunchKernel`, with attributes such as a cluster size. Since 12.0.
        #[per_thread(cudaLaunchKernelExC_ptsz)]
        pub fn cudaLaunchKernelExC(
            config: *const cudaLaunchConfig_t,
            func: *const c_void,
            args: *mut *mut c_void,
        ) -> cudaError_t;

        /// Queues a kernel whose blocks can wait for each other, and so must all fit on the device
        /// at once. Since 12.0.
        #[per_thread(cudaLaunchCooperativeKernel_ptsz)]
        pub fn cudaLaunchCooperativeKernel(
            func: *const c_void,
            gridDim: dim3,
            blockDim: dim3,
            args: *mut *mut c_void,
            sharedMem: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues a host call, for which the stream's later work waits. It never runs if the
        /// context fails first. Since 12.0.
        #[per_thread(cudaLaunchHostFunc_ptsz)]
        pub fn cudaLaunchHostFunc(
            stream: cudaStream_t,
            fn_: cudaHostFn_t,
            userData: *mut c_void,
        ) -> cudaError_t;
    }
);
