//! Copies.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Copies a box between pitched volumes or arrays. Since 11.8.
        #[alias(cuMemcpy3D)]
        #[per_thread(cuMemcpy3D_v2_ptds)]
        pub fn cuMemcpy3D_v2(pCopy: *const CUDA_MEMCPY3D) -> CUresult;
    }
);
