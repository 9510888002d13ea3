//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What a runtime call returns. Since 12.0.
    #[alias(cudaError)]
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum cudaError_t {
        cudaSuccess = 0,
        /// Also what this crate returns when the runtime lacks the function.
        cudaErrorSharedObjectSymbolNotFound = 302,
        /// Also what this crate returns when it finds no runtime.
        cudaErrorSharedObjectInitFailed = 303,
        /// Also what this crate returns for a function of the other major version.
        cudaErrorNotSupported = 801,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// The enumerator's name for a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_name(error))]
        pub fn cudaGetErrorName(error: cudaError_t) -> *const c_char;

        /// A description of a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_text(error))]
        pub fn cudaGetErrorString(error: cudaError_t) -> *const c_char;
    }
);
