//! Copies.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Copies a box between pitched volumes or arrays. Since 6.4.
        #[per_thread(hipMemcpy3D_spt)]
        pub fn hipMemcpy3D(p: *const hipMemcpy3DParms) -> hipError_t;
    }
);
