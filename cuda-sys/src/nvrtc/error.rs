//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What an NVRTC call returns. Since 12.0.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum nvrtcResult {
        NVRTC_SUCCESS = 0,
        NVRTC_ERROR_OUT_OF_MEMORY = 1,
        NVRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
        NVRTC_ERROR_INVALID_INPUT = 3,
        NVRTC_ERROR_INVALID_PROGRAM = 4,
        /// The program's log names the option.
        NVRTC_ERROR_INVALID_OPTION = 5,
        /// The program's log has the compiler's messages.
        NVRTC_ERROR_COMPILATION = 6,
        /// Usually the `nvrtc-builtins` library of the same release is missing.
        NVRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
        NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
        /// Also what this crate returns when it finds no NVRTC, or one that lacks the function.
        NVRTC_ERROR_INTERNAL_ERROR = 11,
        /// Of the file given with `--time`. Since 12.4.
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED = 12,
        /// Since 12.9.
        NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED = 13,
        /// [`nvrtcGetPCHHeapSizeRequired`] tells how much would do. Since 12.9.
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED = 14,
        /// Since 12.9.
        NVRTC_ERROR_PCH_CREATE = 15,
        /// By the callback of [`nvrtcSetFlowCallback`]. Since 12.9.
        NVRTC_ERROR_CANCELLED = 16,
        /// Of the file given with `--fdevice-time-trace`. Since 13.0.
        NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED = 17,
        /// Someone else is installing the bundled headers in that folder. Since 13.5.
        NVRTC_ERROR_BUSY = 18,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The enumerator's name for a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_text(result))]
        pub fn nvrtcGetErrorString(result: nvrtcResult) -> *const c_char;
    }
);
