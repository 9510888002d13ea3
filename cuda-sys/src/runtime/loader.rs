//! Finds the CUDA runtime.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use super::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, cudaError_t> {
    common_types::loader::resolve(&[c"libcudart.so.13", c"libcudart.so.12"], slot, symbol).map_err(
        |absent| match absent {
            Absent::Library => cudaError_t::cudaErrorSharedObjectInitFailed,
            Absent::Symbol => cudaError_t::cudaErrorSharedObjectSymbolNotFound,
        },
    )
}

/// Stands in for the library's name of a code.
pub(crate) fn error_name(_: cudaError_t) -> *const c_char {
    c"the CUDA runtime is not loaded".as_ptr()
}

/// Stands in for the library's description of a code.
pub(crate) fn error_text(_: cudaError_t) -> *const c_char {
    c"the CUDA runtime is not loaded".as_ptr()
}
