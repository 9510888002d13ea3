//! Kernels and host functions.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Gives the number of arguments that a kernel takes. Since 13.5.
        pub fn cudaFuncGetParamCount(func: *const c_void, paramCount: *mut usize) -> cudaError_t;

        /// Like `cudaLaunchHostFunc`, with a [`cudaHostTaskSyncMode`]. Since 13.5.
        #[per_thread(cudaLaunchHostFunc_v2_ptsz)]
        pub fn cudaLaunchHostFunc_v2(
            stream: cudaStream_t,
            fn_: cudaHostFn_t,
            userData: *mut c_void,
            syncMode: c_uint,
        ) -> cudaError_t;
    }
);
