//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What an NVRTC call returns. Since 12.0.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum nvrtcResult {
        NVRTC_SUCCESS = 0,
        /// Also what this crate returns when it finds no NVRTC, or one that lacks the function.
        NVRTC_ERROR_INTERNAL_ERROR = 11,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The enumerator's name for a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_text(result))]
        pub fn nvrtcGetErrorString(result: nvrtcResult) -> *const c_char;
    }
);
