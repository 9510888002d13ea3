//! Copies.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Copies a box between pitched volumes or arrays. Since 12.0.
        #[per_thread(cudaMemcpy3D_ptds)]
        pub fn cudaMemcpy3D(p: *const cudaMemcpy3DParms) -> cudaError_t;
    }
);
