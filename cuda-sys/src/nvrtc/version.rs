//! The compiler's version.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives the CUDA version that the compiler belongs to. Since 12.0.
        pub fn nvrtcVersion(major: *mut c_int, minor: *mut c_int) -> nvrtcResult;
    }
);
