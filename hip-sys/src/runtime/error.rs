//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What a HIP call returns. Since 6.4.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum hipError_t {
        hipSuccess = 0,
        /// Also what this crate returns when the runtime lacks the function.
        hipErrorSharedObjectSymbolNotFound = 302,
        /// Also what this crate returns when it finds no runtime.
        hipErrorSharedObjectInitFailed = 303,
        /// Also what this crate returns for a function of the other major version.
        hipErrorNotSupported = 801,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The enumerator's name for a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_name(hip_error))]
        pub fn hipGetErrorName(hip_error: hipError_t) -> *const c_char;

        /// A description of a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_text(hipError))]
        pub fn hipGetErrorString(hipError: hipError_t) -> *const c_char;

        /// Gives the enumerator's name for a code, and fails for an unknown one. Since 6.4.
        #[missing(|code| loader::give_text(errorString, loader::error_name(hipError), code))]
        pub fn hipDrvGetErrorName(
            hipError: hipError_t,
            errorString: *mut *const c_char,
        ) -> hipError_t;

        /// Gives a description of a code, and fails for an unknown one. Since 6.4.
        #[missing(|code| loader::give_text(errorString, loader::error_text(hipError), code))]
        pub fn hipDrvGetErrorString(
            hipError: hipError_t,
            errorString: *mut *const c_char,
        ) -> hipError_t;
    }
);
