//! Finds the HIP runtime.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, hipError_t> {
    common_types::loader::resolve(&[c"libamdhip64.so.7"], slot, symbol).map_err(|absent| {
        match absent {
            Absent::Library => hipError_t::hipErrorSharedObjectInitFailed,
            Absent::Symbol => hipError_t::hipErrorSharedObjectSymbolNotFound,
        }
    })
}
