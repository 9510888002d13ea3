//! Finds hipRTC.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, hiprtcResult> {
    common_types::loader::resolve(&[c"libhiprtc.so.7", c"libhiprtc.so.6"], slot, symbol).map_err(
        |absent| match absent {
            Absent::Library => hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR,
            Absent::Symbol => hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR,
        },
    )
}

/// Stands in for the library's description of a code.
pub(crate) fn error_text(_: hiprtcResult) -> *const c_char {
    c"hipRTC is not loaded".as_ptr()
}
