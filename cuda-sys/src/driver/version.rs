//! Starting the driver, and its version.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Starts the driver, which nearly every other call needs. `Flags` must be 0. Since 11.8.
        pub fn cuInit(Flags: c_uint) -> CUresult;

        /// Gives the newest CUDA that the driver runs, as 1000 × major + 10 × minor. Since 11.8.
        pub fn cuDriverGetVersion(driverVersion: *mut c_int) -> CUresult;
    }
);
