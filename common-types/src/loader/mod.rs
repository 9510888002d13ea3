//! Finds a vendor's library at run time and resolves its symbols.

use core::ffi::{CStr, c_void};
use core::ptr::{NonNull, null_mut};
use core::sync::atomic::{AtomicPtr, Ordering};

/// The cached address of one symbol.
#[derive(Debug, Default)]
pub struct Slot(AtomicPtr<c_void>);

impl Slot {
    /// A slot whose symbol has not been looked up.
    pub const fn new() -> Self {
        Self(AtomicPtr::new(null_mut()))
    }
}

/// Why a call cannot reach the library.
#[derive(Clone, Copy, Debug)]
pub enum Absent {
    /// No library was found.
    Library,
    /// The library lacks the symbol.
    Symbol,
}

/// The address of `symbol` in the first of `files` that opens.
#[inline]
pub fn resolve(files: &[&CStr], slot: &Slot, symbol: &str) -> Result<NonNull<c_void>, Absent> {
    if let Some(address) = NonNull::new(slot.0.load(Ordering::Acquire)) {
        return Ok(address);
    }
    let address = look_up(files, symbol)?;
    slot.0.store(address.as_ptr(), Ordering::Release);
    Ok(address)
}

#[cfg(unix)]
fn look_up(files: &[&CStr], symbol: &str) -> Result<NonNull<c_void>, Absent> {
    let mut name = [0; 128];
    let room = name[..127].get_mut(..symbol.len()).ok_or(Absent::Symbol)?;
    room.copy_from_slice(symbol.as_bytes());
    // SAFETY: the file names are C strings that name the vendor's library.
    let open = |file: &&CStr| NonNull::new(unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_LAZY) });
    let library = files.iter().find_map(open).ok_or(Absent::Library)?;
    // SAFETY: the handle is open, and the name ends in NUL.
    NonNull::new(unsafe { libc::dlsym(library.as_ptr(), name.as_ptr().cast()) })
        .ok_or(Absent::Symbol)
}

#[cfg(not(unix))]
fn look_up(_: &[&CStr], _: &str) -> Result<NonNull<c_void>, Absent> {
    Err(Absent::Library)
}

/// Reserves the names of an API's loading functions, which are not written yet.
#[doc(hidden)]
#[macro_export]
macro_rules! entry_points {
    () => {
        #[doc(hidden)]
        pub mod is_available {}
        #[doc(hidden)]
        pub mod load {}
        #[doc(hidden)]
        pub mod load_from {}
        #[doc(hidden)]
        pub mod load_with {}
    };
}
