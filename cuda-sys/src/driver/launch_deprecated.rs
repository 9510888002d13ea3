//! Launches that keep their shape and arguments in the kernel, and launches on several devices.

use super::prelude::*;

/// The only `texunit` that [`cuParamSetTexRef`] takes. Since 11.8.
pub const CU_PARAM_TR_DEFAULT: c_int = -1;

/// Each device's kernel waits for its own stream alone before it starts. Since 11.8.
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: c_uint = 0x1;
/// Later work in each stream waits for that stream's kernel alone. Since 11.8.
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: c_uint = 0x2;

common_types::records!(
    /// One device's part of [`cuLaunchCooperativeKernelMultiDevice`]. Since 11.8.
    #[alias(CUDA_LAUNCH_PARAMS_st, CUDA_LAUNCH_PARAMS_v1)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct CUDA_LAUNCH_PARAMS {
        pub function: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        /// Not a default stream.
        pub hStream: CUstream,
        pub kernelParams: *mut *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues the same kernel on several devices, as one grid that can wait for itself.
        /// Deprecated, with no replacement. Since 11.8.
        pub fn cuLaunchCooperativeKernelMultiDevice(
            launchParamsList: *mut CUDA_LAUNCH_PARAMS,
            numDevices: c_uint,
            flags: c_uint,
        ) -> CUresult;

        /// Stores a block's shape in the kernel. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuFuncSetBlockShape(hfunc: CUfunction, x: c_int, y: c_int, z: c_int) -> CUresult;

        /// Stores a block's dynamic shared memory. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuFuncSetSharedSize(hfunc: CUfunction, bytes: c_uint) -> CUresult;

        /// Stores the length of all arguments. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuParamSetSize(hfunc: CUfunction, numbytes: c_uint) -> CUresult;

        /// Stores an integer argument at a byte offset. Deprecated: use [`cuLaunchKernel`].
        /// Since 11.8.
        pub fn cuParamSeti(hfunc: CUfunction, offset: c_int, value: c_uint) -> CUresult;

        /// Stores a float argument at a byte offset. Deprecated: use [`cuLaunchKernel`].
        /// Since 11.8.
        pub fn cuParamSetf(hfunc: CUfunction, offset: c_int, value: c_float) -> CUresult;

        /// Stores any bytes among the arguments. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuParamSetv(
            hfunc: CUfunction,
            offset: c_int,
            ptr: *mut c_void,
            numbytes: c_uint,
        ) -> CUresult;

        /// Lets a kernel use a texture reference. Deprecated: use texture objects. Since 11.8.
        pub fn cuParamSetTexRef(hfunc: CUfunction, texunit: c_int, hTexRef: CUtexref) -> CUresult;

        /// Runs one block with what was stored. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuLaunch(f: CUfunction) -> CUresult;

        /// Runs a 2D grid with what was stored. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuLaunchGrid(f: CUfunction, grid_width: c_int, grid_height: c_int) -> CUresult;

        /// [`cuLaunchGrid`] in a stream. Deprecated: use [`cuLaunchKernel`]. Since 11.8.
        pub fn cuLaunchGridAsync(
            f: CUfunction,
            grid_width: c_int,
            grid_height: c_int,
            hStream: CUstream,
        ) -> CUresult;
    }
);
