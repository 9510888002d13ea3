//! Loading the CUDA driver.

use core::ffi::{CStr, c_char};

use common_types::loader::Absent;

use super::CUresult;
use crate::loader::DRIVER;

common_types::entry_points!(library = DRIVER, error = CUresult, code = code);

fn code(absent: Absent) -> CUresult {
    match absent {
        Absent::Library | Absent::Major => CUresult::CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
        Absent::Stub => CUresult::CUDA_ERROR_STUB_LIBRARY,
        Absent::Symbol => CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
    }
}

/// Stands in for the library's name of a code, for the codes that arise without a library.
#[inline]
pub(crate) fn error_name(code: CUresult) -> *const c_char {
    describe(code).0.as_ptr()
}

/// Stands in for the library's description of a code.
#[inline]
pub(crate) fn error_text(code: CUresult) -> *const c_char {
    describe(code).1.as_ptr()
}

#[inline]
fn describe(code: CUresult) -> (&'static CStr, &'static CStr) {
    match code {
        CUresult::CUDA_SUCCESS => (c"CUDA_SUCCESS", c"success"),
        CUresult::CUDA_ERROR_SHARED_OBJECT_INIT_FAILED => (
            c"CUDA_ERROR_SHARED_OBJECT_INIT_FAILED",
            c"no CUDA driver was found",
        ),
        CUresult::CUDA_ERROR_STUB_LIBRARY => (
            c"CUDA_ERROR_STUB_LIBRARY",
            c"only the toolkit's stub of the CUDA driver was found",
        ),
        CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND => (
            c"CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND",
            c"the CUDA driver lacks this function",
        ),
        _ => (
            c"unnamed error",
            c"the CUDA driver is not there to describe this error",
        ),
    }
}

/// Stores `text` through `target`, which is null or writable, and passes `code` on.
#[inline]
pub(crate) unsafe fn give_text(
    target: *mut *const c_char,
    text: *const c_char,
    code: CUresult,
) -> CUresult {
    if !target.is_null() {
        // SAFETY: the caller's promise.
        unsafe { target.write(text) };
    }
    code
}
