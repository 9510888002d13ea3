//! The cached address of one symbol.

use core::ffi::c_void;
use core::ptr::{NonNull, null_mut, without_provenance_mut};
use core::sync::atomic::{AtomicPtr, Ordering};

/// Stands for a symbol that the library lacks. It lies next to null, so that one comparison
/// tells both from an address.
const MISSING: usize = 1;

/// The cached address of one symbol.
pub struct Slot(AtomicPtr<c_void>);

impl Slot {
    /// A slot whose symbol has not been looked up.
    #[allow(clippy::new_without_default)]
    #[inline]
    pub const fn new() -> Self {
        Self(AtomicPtr::new(null_mut()))
    }

    /// The symbol's address, once it has been found.
    #[inline(always)]
    pub fn get(&self) -> Option<NonNull<c_void>> {
        let address = self.0.load(Ordering::Acquire);
        // SAFETY: an address above `MISSING` is not null.
        (address.addr() > MISSING).then(|| unsafe { NonNull::new_unchecked(address) })
    }

    pub(super) fn is_missing(&self) -> bool {
        self.0.load(Ordering::Relaxed).addr() == MISSING
    }

    pub(super) fn set(&self, address: Option<NonNull<c_void>>) {
        let address = address.map_or(without_provenance_mut(MISSING), NonNull::as_ptr);
        self.0.store(address, Ordering::Release);
    }
}
