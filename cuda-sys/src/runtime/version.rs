//! Versions.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Gives the newest CUDA that the driver runs, as 1000 × major + 10 × minor, or 0 with no
        /// driver. Since 12.0.
        pub fn cudaDriverGetVersion(driverVersion: *mut c_int) -> cudaError_t;

        /// Gives the version of the runtime, as 1000 × major + 10 × minor. Since 12.0.
        pub fn cudaRuntimeGetVersion(runtimeVersion: *mut c_int) -> cudaError_t;
    }
);
