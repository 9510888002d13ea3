//! Allocating memory.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Allocates device memory in the current context, without clearing it. Since 11.8.
        #[alias(cuMemAlloc)]
        pub fn cuMemAlloc_v2(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult;
    }
);
