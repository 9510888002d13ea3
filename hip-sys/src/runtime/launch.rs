//! Launching kernels and host functions.

use core::ptr::without_provenance_mut;

use super::prelude::*;

/// A function that the runtime calls on a thread of its own. It must not call HIP, or unwind.
/// Since 6.4.
pub type hipHostFn_t = Option<unsafe extern "C" fn(userData: *mut c_void)>;

/// In an `extra` list, the next entry points to the packed arguments. Since 6.4.
pub const HIP_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = without_provenance_mut(0x1);
/// In an `extra` list, the next entry points to a `usize` with their length. Since 6.4.
pub const HIP_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = without_provenance_mut(0x2);
/// Ends an `extra` list. Unlike CUDA's, it is not null. Since 6.4.
pub const HIP_LAUNCH_PARAM_END: *mut c_void = without_provenance_mut(0x3);

/// Each kernel waits for its own stream only, not for all in the launch. Since 6.4.
pub const hipCooperativeLaunchMultiDeviceNoPreSync: c_uint = 0x1;
/// Each stream's later work waits for its own kernel only. Since 6.4.
pub const hipCooperativeLaunchMultiDeviceNoPostSync: c_uint = 0x2;
/// The kernel need not wait for the stream's earlier kernels. Since 6.4.
pub const hipExtAnyOrderLaunch: c_int = 0x1;

common_types::records!(
    /// The size of a grid or a block. An unused dimension must be 1, where `Default` gives 0.
    /// Since 6.4.
    #[layout(bits64(12, 4), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq)]
    pub struct dim3 {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }

    /// One device's share of a launch of a compiled-in kernel on several. Since 6.4.
    #[alias(hipLaunchParams_t)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct hipLaunchParams {
        /// The address of the host stub.
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        /// One pointer to each argument.
        pub args: *mut *mut c_void,
        /// Dynamic shared memory for each block, in bytes.
        pub sharedMem: usize,
        /// Decides the device.
        pub stream: hipStream_t,
    }

    /// One device's share of a launch of a module's kernel on several. Since 6.4.
    #[alias(hipFunctionLaunchParams_t)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct hipFunctionLaunchParams {
        pub function: hipFunction_t,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        /// Decides the device.
        pub hStream: hipStream_t,
        /// One pointer to each argument.
        pub kernelParams: *mut *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Queues a module's kernel, on a grid that is counted in blocks. Pass either
        /// `kernelParams`, one pointer to each argument, or `extra`, a list that starts with
        /// [`HIP_LAUNCH_PARAM_BUFFER_POINTER`]. Since 6.4.
        pub fn hipModuleLaunchKernel(
            f: hipFunction_t,
            gridDimX: c_uint,
            gridDimY: c_uint,
            gridDimZ: c_uint,
            blockDimX: c_uint,
            blockDimY: c_uint,
            blockDimZ: c_uint,
            sharedMemBytes: c_uint,
            stream: hipStream_t,
            kernelParams: *mut *mut c_void,
            extra: *mut *mut c_void,
        ) -> hipError_t;

        /// Queues a module's kernel with all blocks resident at once, so that they can wait for
        /// each other. Since 6.4.
        pub fn hipModuleLaunchCooperativeKernel(
            f: hipFunction_t,
            gridDimX: c_uint,
            gridDimY: c_uint,
            gridDimZ: c_uint,
            blockDimX: c_uint,
            blockDimY: c_uint,
            blockDimZ: c_uint,
            sharedMemBytes: c_uint,
            stream: hipStream_t,
            kernelParams: *mut *mut c_void,
        ) -> hipError_t;

        /// [`hipModuleLaunchCooperativeKernel`] across devices, with one entry each. Since 6.4.
        pub fn hipModuleLaunchCooperativeKernelMultiDevice(
            launchParamsList: *mut hipFunctionLaunchParams,
            numDevices: c_uint,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues a kernel that hipcc compiled into the program, given its host stub's address.
        /// `args` has one pointer to each argument. Since 6.4.
        #[per_thread(hipLaunchKernel_spt)]
        pub fn hipLaunchKernel(
            function_address: *const c_void,
            numBlocks: dim3,
            dimBlocks: dim3,
            args: *mut *mut c_void,
            sharedMemBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// [`hipLaunchKernel`] that also records the kernel's start and end in events, either of
        /// which may be null. `flags` is 0 or [`hipExtAnyOrderLaunch`]. Since 6.4.
        pub fn hipExtLaunchKernel(
            function_address: *const c_void,
            numBlocks: dim3,
            dimBlocks: dim3,
            args: *mut *mut c_void,
            sharedMemBytes: usize,
            stream: hipStream_t,
            startEvent: hipEvent_t,
            stopEvent: hipEvent_t,
            flags: c_int,
        ) -> hipError_t;

        /// [`hipLaunchKernel`] with all blocks resident at once, so that they can wait for each
        /// other. Since 6.4.
        #[per_thread(hipLaunchCooperativeKernel_spt)]
        pub fn hipLaunchCooperativeKernel(
            f: *const c_void,
            gridDim: dim3,
            blockDimX: dim3,
            kernelParams: *mut *mut c_void,
            sharedMemBytes: c_uint,
            stream: hipStream_t,
        ) -> hipError_t;

        /// [`hipLaunchCooperativeKernel`] across devices, with one entry each. Since 6.4.
        pub fn hipLaunchCooperativeKernelMultiDevice(
            launchParamsList: *mut hipLaunchParams,
            numDevices: c_int,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues one kernel on each of several devices, with no other work between. Since 6.4.
        pub fn hipExtLaunchMultiKernelMultiDevice(
            launchParamsList: *mut hipLaunchParams,
            numDevices: c_int,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues a host function, which the stream's later work waits for. Since 6.4.
        #[per_thread(hipLaunchHostFunc_spt)]
        pub fn hipLaunchHostFunc(
            stream: hipStream_t,
            fn_: hipHostFn_t,
            userData: *mut c_void,
        ) -> hipError_t;

        /// Begins a launch in three steps, by storing its shape for this thread. Since 6.4.
        pub fn hipConfigureCall(
            gridDim: dim3,
            blockDim: dim3,
            sharedMem: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies one argument to `offset` in the launch that [`hipConfigureCall`] began.
        /// Since 6.4.
        pub fn hipSetupArgument(arg: *const c_void, size: usize, offset: usize) -> hipError_t;

        /// Ends the launch that [`hipConfigureCall`] began, by naming the host stub. Since 6.4.
        pub fn hipLaunchByPtr(func: *const c_void) -> hipError_t;

        /// Stores what C++ writes between `<<<` and `>>>`, for a host stub to fetch. Since 6.4.
        pub fn __hipPushCallConfiguration(
            gridDim: dim3,
            blockDim: dim3,
            sharedMem: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Takes back what [`__hipPushCallConfiguration`] stored on this thread. Since 6.4.
        pub fn __hipPopCallConfiguration(
            gridDim: *mut dim3,
            blockDim: *mut dim3,
            sharedMem: *mut usize,
            stream: *mut hipStream_t,
        ) -> hipError_t;
    }
);
