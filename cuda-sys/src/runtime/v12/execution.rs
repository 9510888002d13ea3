//! Ways to launch kernels that 13 dropped.

use super::prelude::*;

/// Each kernel waits for its own stream only, and not for those of the others.
pub const cudaCooperativeLaunchMultiDeviceNoPreSync: c_uint = 0x01;
/// Each stream goes on once its own kernel has ended, and not once all have.
pub const cudaCooperativeLaunchMultiDeviceNoPostSync: c_uint = 0x02;

common_types::records!(
    /// One device's part of a cooperative launch. Only `args` and `stream` may differ. Since 12.0.
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct cudaLaunchParams {
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub args: *mut *mut c_void,
        /// In bytes a block.
        pub sharedMem: usize,
        /// It picks the device, and cannot be a default stream.
        pub stream: cudaStream_t,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues one kernel on several like devices, whose blocks can all wait for each other.
        /// Deprecated, with no successor. Since 12.0.
        pub fn cudaLaunchCooperativeKernelMultiDevice(
            launchParamsList: *mut cudaLaunchParams,
            numDevices: c_uint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Narrows a number in place for a GPU with no `double`, which no supported one is.
        /// Deprecated. Since 12.0.
        pub fn cudaSetDoubleForDevice(d: *mut f64) -> cudaError_t;

        /// Undoes `cudaSetDoubleForDevice`. Deprecated. Since 12.0.
        pub fn cudaSetDoubleForHost(d: *mut f64) -> cudaError_t;
    }
);
