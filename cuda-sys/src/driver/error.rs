//! Error codes and their names.

use super::*;

common_types::enums!(
    /// What a driver call returns. Since 11.8.
    #[alias(cudaError_enum)]
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum CUresult {
        CUDA_SUCCESS = 0,
        /// The library is the toolkit's link-time stub, not a driver.
        CUDA_ERROR_STUB_LIBRARY = 34,
        /// Also what this crate returns when the driver lacks the function.
        CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302,
        /// Also what this crate returns when it finds no driver.
        CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the enumerator's name for a code, as a static string. Since 11.8.
        #[missing(|code| loader::give_text(pStr, loader::error_name(error), code))]
        pub fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char) -> CUresult;

        /// Gives a description of a code, as a static string. Since 11.8.
        #[missing(|code| loader::give_text(pStr, loader::error_text(error), code))]
        pub fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    }
);
