//! The compiler's version.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives the version of the compiler's interface, which is not that of ROCm. Since 6.4.
        pub fn hiprtcVersion(major: *mut c_int, minor: *mut c_int) -> hiprtcResult;
    }
);
