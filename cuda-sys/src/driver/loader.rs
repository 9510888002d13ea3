//! Finds the CUDA driver.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, CUresult> {
    common_types::loader::resolve(&[c"libcuda.so.1"], slot, symbol).map_err(|absent| match absent {
        Absent::Library => CUresult::CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
        Absent::Symbol => CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
    })
}

/// Stands in for the library's name of a code.
pub(crate) fn error_name(_: CUresult) -> *const c_char {
    c"the CUDA driver is not loaded".as_ptr()
}

/// Stands in for the library's description of a code.
pub(crate) fn error_text(_: CUresult) -> *const c_char {
    c"the CUDA driver is not loaded".as_ptr()
}

/// Stores `text` through `target`, which is null or writable, and passes `code` on.
pub(crate) unsafe fn give_text(
    target: *mut *const c_char,
    text: *const c_char,
    code: CUresult,
) -> CUresult {
    // SAFETY: the caller's promise.
    if let Some(target) = unsafe { target.as_mut() } {
        *target = text;
    }
    code
}
