//! Launches with attributes.

use super::prelude::*;

common_types::records!(
    /// The shape, stream and attributes of a launch of a compiled-in kernel. Since 7.2.
    #[alias(hipLaunchConfig_st)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct hipLaunchConfig_t {
        pub gridDim: dim3,
        pub blockDim: dim3,
        /// For each block.
        pub dynamicSmemBytes: usize,
        pub stream: hipStream_t,
        pub attrs: *mut hipLaunchAttribute,
        pub numAttrs: c_uint,
    }

    /// The shape, stream and attributes of a launch of a module's kernel. Since 7.2.
    #[alias(HIP_LAUNCH_CONFIG_st)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct HIP_LAUNCH_CONFIG {
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        /// Dynamic shared memory, for each block.
        pub sharedMemBytes: c_uint,
        pub hStream: hipStream_t,
        pub attrs: *mut hipLaunchAttribute,
        pub numAttrs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// [`hipLaunchKernel`] with a list of attributes. Since 7.2.
        pub fn hipLaunchKernelExC(
            config: *const hipLaunchConfig_t,
            fPtr: *const c_void,
            args: *mut *mut c_void,
        ) -> hipError_t;

        /// [`hipModuleLaunchKernel`] with a list of attributes. Since 7.2.
        pub fn hipDrvLaunchKernelEx(
            config: *const HIP_LAUNCH_CONFIG,
            f: hipFunction_t,
            params: *mut *mut c_void,
            extra: *mut *mut c_void,
        ) -> hipError_t;
    }
);
