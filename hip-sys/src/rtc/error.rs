//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What a hipRTC call returns. Since 6.4.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum hiprtcResult {
        HIPRTC_SUCCESS = 0,
        HIPRTC_ERROR_OUT_OF_MEMORY = 1,
        /// Also when the linker cannot take an input.
        HIPRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
        HIPRTC_ERROR_INVALID_INPUT = 3,
        HIPRTC_ERROR_INVALID_PROGRAM = 4,
        HIPRTC_ERROR_INVALID_OPTION = 5,
        /// The program's log has the compiler's messages.
        HIPRTC_ERROR_COMPILATION = 6,
        HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
        HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
        HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
        HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
        /// Also what this crate returns when it finds no hipRTC, or one that lacks the function.
        HIPRTC_ERROR_INTERNAL_ERROR = 11,
        HIPRTC_ERROR_LINKING = 100,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The enumerator's name for a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_text(result))]
        pub fn hiprtcGetErrorString(result: hiprtcResult) -> *const c_char;
    }
);
