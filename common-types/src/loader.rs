//! Finds a vendor's library at run time and resolves its symbols.

use core::ffi::c_void;
use core::sync::atomic::AtomicPtr;

/// The cached address of one symbol.
#[derive(Debug, Default)]
pub struct Slot(pub AtomicPtr<c_void>);

impl Slot {
    /// A slot whose symbol has not been looked up.
    pub const fn new() -> Self {
        Self(AtomicPtr::new(core::ptr::null_mut()))
    }
}
