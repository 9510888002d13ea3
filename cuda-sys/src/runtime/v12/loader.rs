//! Finds the CUDA runtime.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, cudaError_t> {
    common_types::loader::resolve(&[c"libcudart.so.12"], slot, symbol).map_err(
        |absent| match absent {
            Absent::Library => cudaError_t::cudaErrorSharedObjectInitFailed,
            Absent::Symbol => cudaError_t::cudaErrorSharedObjectSymbolNotFound,
        },
    )
}
