//! A file that the system has loaded.

use core::ffi::{CStr, c_void};
use core::fmt::{self, Write};
use core::ptr::NonNull;

use super::os;
use super::path::{self, PathBuffer};
use crate::loader::error::PATH_CAPACITY;

/// A loaded file that exports one of its API's marks. It is never unloaded.
#[derive(Clone, Copy)]
pub struct Module {
    handle: os::Handle,
    /// The address of the mark, by which the system can name the file.
    mark: NonNull<c_void>,
}

// SAFETY: a handle is valid on every thread, and `mark` is never read through.
unsafe impl Send for Module {}
// SAFETY: as above.
unsafe impl Sync for Module {}

impl Module {
    /// The library behind `handle`, if it exports any of `marks`.
    pub(super) fn identify(handle: os::Handle, marks: &[&CStr]) -> Option<Self> {
        let mark = marks.iter().find_map(|mark| handle.symbol(mark))?;
        Some(Self { handle, mark })
    }

    pub(in crate::loader) fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        self.handle.symbol(name)
    }

    /// Whether `path` leads to this very library. Nothing is loaded to find out.
    pub(in crate::loader) fn is_at(self, path: &[u8]) -> bool {
        let mut buffer = PathBuffer::new();
        matches!(buffer.set_checked(path), Ok(path) if os::already_open(path) == Some(self.handle))
    }

    /// # Safety
    /// The initialisers of the file `name` run.
    pub(in crate::loader) unsafe fn load_neighbour(self, name: fmt::Arguments<'_>) {
        let mut own = [0; PATH_CAPACITY];
        let own = os::path_of(self.mark, &mut own);
        let folder = own.strip_suffix(path::file_name(own)).unwrap_or_default();
        let mut neighbour = PathBuffer::new();
        if !folder.is_empty()
            && neighbour.set(&[folder]).is_ok()
            && neighbour.write_fmt(name).is_ok()
        {
            if let Ok(path) = neighbour.finish() {
                // SAFETY: the caller's promise.
                unsafe { os::open(path) };
            }
        }
    }
}

/// The file's path.
impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        path::write_lossy(os::path_of(self.mark, &mut [0; PATH_CAPACITY]), f)
    }
}
