//! Paths, built on the stack.

use core::ffi::CStr;
use core::fmt;

use super::os;
use crate::loader::error::{PATH_CAPACITY, Refusal};

/// A path that is being put together.
pub struct PathBuffer {
    bytes: [u8; PATH_CAPACITY],
    len: usize,
}

impl PathBuffer {
    pub fn new() -> Self {
        Self {
            bytes: [0; PATH_CAPACITY],
            len: 0,
        }
    }

    /// Replaces the path with `parts`, with a separator after each that needs one.
    #[inline(never)]
    pub fn set(&mut self, parts: &[&[u8]]) -> Result<&CStr, Refusal> {
        self.len = 0;
        for part in parts {
            let last = self.bytes.get(self.len.wrapping_sub(1));
            if last.is_some_and(|&byte| !is_separator(byte)) {
                self.push(&[os::SEPARATOR])?;
            }
            self.push(part)?;
        }
        self.finish()
    }

    /// Replaces the path with one from the application, which may hold anything.
    pub fn set_checked(&mut self, path: &[u8]) -> Result<&CStr, Refusal> {
        if path.is_empty() {
            Err(Refusal::EmptyPath)
        } else if path.len() >= PATH_CAPACITY {
            Err(Refusal::LongPath)
        } else if path.contains(&0) {
            Err(Refusal::NulInPath)
        } else if cfg!(windows) && core::str::from_utf8(path).is_err() {
            Err(Refusal::NotUnicode)
        } else {
            self.set(&[path])
        }
    }

    /// The path so far.
    pub fn finish(&mut self) -> Result<&CStr, Refusal> {
        *self.bytes.get_mut(self.len).ok_or(Refusal::LongPath)? = 0;
        // SAFETY: a NUL was just written, and the result borrows `self`.
        Ok(unsafe { CStr::from_ptr(self.bytes.as_ptr().cast()) })
    }

    fn push(&mut self, part: &[u8]) -> Result<(), Refusal> {
        for &byte in part {
            *self.bytes.get_mut(self.len).ok_or(Refusal::LongPath)? = byte;
            self.len += 1;
        }
        Ok(())
    }
}

impl fmt::Write for PathBuffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

pub fn is_separator(byte: u8) -> bool {
    byte == b'/' || byte == os::SEPARATOR
}

/// What follows the last separator.
pub fn file_name(mut path: &[u8]) -> &[u8] {
    let mut rest = path;
    while let [first, tail @ ..] = rest {
        if is_separator(*first) {
            path = tail;
        }
        rest = tail;
    }
    path
}

/// Writes bytes that should be UTF-8, with U+FFFD for those that are not.
pub fn write_lossy(bytes: &[u8], f: &mut dyn fmt::Write) -> fmt::Result {
    for chunk in bytes.utf8_chunks() {
        f.write_str(chunk.valid())?;
        if !chunk.invalid().is_empty() {
            f.write_str("\u{fffd}")?;
        }
    }
    Ok(())
}
