//! `dlopen` and its kin.

use core::ffi::{CStr, c_char, c_int, c_void};
use core::fmt;
use core::mem::MaybeUninit;
use core::ptr::NonNull;

use super::path;
use crate::loader::error::Refusal;

pub const SEPARATOR: u8 = b'/';

/// Whether a bare file name may go to the system's search. On macOS that includes the current
/// directory.
pub const SEARCHES_BY_NAME: bool = !cfg!(target_os = "macos");

/// An open library, which is never closed.
#[derive(Clone, Copy, PartialEq)]
pub struct Handle(NonNull<c_void>);

impl Handle {
    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle is open, and the name is a C string.
        NonNull::new(unsafe { libc::dlsym(self.0.as_ptr(), name.as_ptr()) })
    }
}

/// # Safety
/// The file's initialisers run.
pub unsafe fn open(path: &CStr) -> Option<Handle> {
    // SAFETY: the caller's promise.
    unsafe { dlopen(path, 0) }
}

pub fn already_open(path: &CStr) -> Option<Handle> {
    // SAFETY: nothing is loaded, so no code of the file runs.
    unsafe { dlopen(path, libc::RTLD_NOLOAD) }
}

unsafe fn dlopen(path: &CStr, flags: c_int) -> Option<Handle> {
    let flags = flags | libc::RTLD_LAZY | libc::RTLD_LOCAL;
    // SAFETY: the path is a C string, and the caller answers for the file.
    NonNull::new(unsafe { libc::dlopen(path.as_ptr(), flags) }).map(Handle)
}

/// The path of the loaded library that holds `address`, or nothing.
pub fn path_of(address: NonNull<c_void>, _: &mut [u8]) -> &[u8] {
    let mut info = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: zero bytes are a valid `Dl_info`, and its name lasts as long as the library.
    unsafe {
        libc::dladdr(address.as_ptr(), info.as_mut_ptr());
        bytes(info.assume_init().dli_fname)
    }
}

pub fn exists(path: &CStr) -> bool {
    // SAFETY: the path is a C string.
    unsafe { libc::access(path.as_ptr(), libc::F_OK) == 0 }
}

pub fn is_absolute(path: &[u8]) -> bool {
    matches!(path, [b'/', ..])
}

/// Why the last [`open`] of this thread failed. It lasts until the thread's next use of the
/// system's loader.
pub struct Cause(*const c_char);

impl Cause {
    pub fn last() -> Self {
        // SAFETY: the message belongs to the calling thread.
        Self(unsafe { libc::dlerror() })
    }

    pub fn write(self, path: &CStr, f: &mut dyn fmt::Write) -> fmt::Result {
        // SAFETY: the message is null or a C string, and the loader has not been used since.
        let message = unsafe { bytes(self.0) };
        let own = message.strip_prefix(path.to_bytes());
        match own.and_then(|rest| rest.strip_prefix(b": ")) {
            // glibc says this of a file for another processor, too.
            Some(b"cannot open shared object file: No such file or directory") => {
                let present = path.to_bytes().contains(&SEPARATOR) && exists(path);
                f.write_str(if present {
                    "built for another architecture"
                } else {
                    "not found"
                })
            }
            reason => path::write_lossy(reason.unwrap_or(message), f),
        }
    }
}

/// Reads environment variables. Here they need no room of their own.
pub struct VariableBuffer;

impl VariableBuffer {
    pub fn new() -> Self {
        Self
    }

    /// The value, which is empty if the variable is not set.
    pub fn read(&mut self, name: &CStr) -> Result<&[u8], Refusal> {
        if is_privileged() {
            return Err(Refusal::Privileged);
        }
        // SAFETY: the value is null or a C string. Whoever changes the environment must make sure
        // that no other thread reads it.
        Ok(unsafe { bytes(libc::getenv(name.as_ptr())) })
    }
}

/// Whether the process has rights that whoever set its environment may lack.
fn is_privileged() -> bool {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    // SAFETY: it has no preconditions.
    return unsafe { libc::getauxval(libc::AT_SECURE) != 0 };
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    // SAFETY: it has no preconditions.
    return unsafe { libc::issetugid() != 0 };
}

/// # Safety
/// `text` must be null, or a C string that lasts for `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> &'a [u8] {
    if text.is_null() {
        return &[];
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_bytes()
}
