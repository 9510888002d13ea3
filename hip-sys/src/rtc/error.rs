//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What a hipRTC call returns. Since 6.4.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum hiprtcResult {
        HIPRTC_SUCCESS = 0,
        /// Also what this crate returns when it finds no hipRTC, or one that lacks the function.
        HIPRTC_ERROR_INTERNAL_ERROR = 11,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The enumerator's name for a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_text(result))]
        pub fn hiprtcGetErrorString(result: hiprtcResult) -> *const c_char;
    }
);
