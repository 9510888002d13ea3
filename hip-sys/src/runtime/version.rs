//! Versions.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives the version, as 10,000,000 × major + 100,000 × minor + a build number. Since 6.4.
        pub fn hipRuntimeGetVersion(runtimeVersion: *mut c_int) -> hipError_t;
    }
);
