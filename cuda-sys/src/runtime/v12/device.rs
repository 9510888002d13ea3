//! Devices.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// The old name of `cudaDeviceSynchronize`, which 13 no longer has. Since 12.0.
        pub fn cudaThreadSynchronize() -> cudaError_t;
    }
);
