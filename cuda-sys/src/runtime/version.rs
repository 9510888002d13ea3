//! Versions.

use super::prelude::*;

common_types::enums!(
    /// The part of its version that a library such as cuBLAS is asked for. Since 12.0.
    #[alias(libraryPropertyType_t)]
    #[repr(u32)]
    pub enum libraryPropertyType {
        MAJOR_VERSION = 0,
        MINOR_VERSION = 1,
        PATCH_LEVEL = 2,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the newest CUDA that the driver runs, as 1000 × major + 10 × minor, or 0 with no
        /// driver. Since 12.0.
        pub fn cudaDriverGetVersion(driverVersion: *mut c_int) -> cudaError_t;

        /// Gives the version of the runtime, as 1000 × major + 10 × minor. Since 12.0.
        pub fn cudaRuntimeGetVersion(runtimeVersion: *mut c_int) -> cudaError_t;
    }
);
