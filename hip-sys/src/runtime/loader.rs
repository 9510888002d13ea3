//! Finds the HIP runtime.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, hipError_t> {
    common_types::loader::resolve(&[c"libamdhip64.so.7", c"libamdhip64.so.6"], slot, symbol)
        .map_err(|absent| match absent {
            Absent::Library => hipError_t::hipErrorSharedObjectInitFailed,
            Absent::Symbol => hipError_t::hipErrorSharedObjectSymbolNotFound,
        })
}

/// Stands in for the library's name of a code.
pub(crate) fn error_name(_: hipError_t) -> *const c_char {
    c"the HIP runtime is not loaded".as_ptr()
}

/// Stands in for the library's description of a code.
pub(crate) fn error_text(_: hipError_t) -> *const c_char {
    c"the HIP runtime is not loaded".as_ptr()
}

/// Stores `text` through `target`, which is null or writable, and passes `code` on.
pub(crate) unsafe fn give_text(
    target: *mut *const c_char,
    text: *const c_char,
    code: hipError_t,
) -> hipError_t {
    // SAFETY: the caller's promise.
    if let Some(target) = unsafe { target.as_mut() } {
        *target = text;
    }
    code
}
