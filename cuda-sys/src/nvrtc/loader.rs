//! Finds NVRTC.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, nvrtcResult> {
    common_types::loader::resolve(&[c"libnvrtc.so.13", c"libnvrtc.so.12"], slot, symbol).map_err(
        |absent| match absent {
            Absent::Library => nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR,
            Absent::Symbol => nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR,
        },
    )
}

/// Stands in for the library's description of a code.
pub(crate) fn error_text(_: nvrtcResult) -> *const c_char {
    c"NVRTC is not loaded".as_ptr()
}
