//! The compiler's version, and the GPUs that it compiles for.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives the CUDA version that the compiler belongs to. Since 12.0.
        pub fn nvrtcVersion(major: *mut c_int, minor: *mut c_int) -> nvrtcResult;

        /// How many numbers [`nvrtcGetSupportedArchs`] will write. Since 12.0.
        pub fn nvrtcGetNumSupportedArchs(numArchs: *mut c_int) -> nvrtcResult;

        /// Lists the compute capabilities that can be targeted, lowest first, with 90 for 9.0. The
        /// array needs room for [`nvrtcGetNumSupportedArchs`] of them. Since 12.0.
        pub fn nvrtcGetSupportedArchs(supportedArchs: *mut c_int) -> nvrtcResult;
    }
);
