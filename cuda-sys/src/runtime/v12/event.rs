//! Events.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Like `cudaEventElapsedTime`, but it may miss a failure of pending work, as the plain
        /// name does in 13. Since 12.9.
        pub fn cudaEventElapsedTime_v2(
            ms: *mut f32,
            start: cudaEvent_t,
            end: cudaEvent_t,
        ) -> cudaError_t;
    }
);
