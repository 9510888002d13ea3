//! The text of a [`LoadError`]: each place tried, and why it failed.
//!
//! The error must be small, and nothing may allocate. So the text is written on the stack, and
//! then kept for good in a static store, whose pages cost nothing until they are used.

use core::cell::UnsafeCell;
use core::ffi::CStr;
use core::fmt::{self, Write};
use core::sync::atomic::{AtomicU32, Ordering};

use super::search::Listener;
use super::{Module, os, path};
use crate::loader::error::Refusal;
use crate::loader::{Api, LoadError};

/// The room for one error's text is 2 to this power, in bytes.
const REPORT_BITS: u32 = 13;
const REPORT_CAPACITY: usize = 1 << REPORT_BITS;
/// As large as it can be while an offset and a report's length share a `u32`.
const STORE_CAPACITY: usize = 1 << (u32::BITS - REPORT_BITS);

const CUT_SHORT: &str = "further places\0there is no room to list them\0";
const STORE_FULL: &str = "places tried\0not kept, after so many different errors\0";

pub struct Report {
    api: &'static Api,
    /// UTF-8 up to `len`, in the form of [`LoadError::attempts`].
    text: [u8; REPORT_CAPACITY - 1],
    len: usize,
    cut_short: bool,
}

impl Report {
    pub fn new(api: &'static Api) -> Self {
        Self {
            api,
            text: [0; REPORT_CAPACITY - 1],
            len: 0,
            cut_short: false,
        }
    }

    pub fn into_error(mut self, refusal: Refusal) -> LoadError {
        if self.cut_short {
            // `add` left room for it.
            let _ = self.write_str(CUT_SHORT);
        }
        let mut error = LoadError::new(self.api, refusal);
        let kept = STORE.keep(self.text.get(..self.len).unwrap_or_default());
        error.attempts = kept
            .and_then(|text| core::str::from_utf8(text).ok())
            .unwrap_or(STORE_FULL);
        error
    }

    /// Ends the attempt that began at `start`. One that did not fit, or that an earlier round
    /// already listed, is taken back.
    fn add(&mut self, start: usize, written: fmt::Result) {
        let fits = written.and_then(|()| self.write_str("\0")).is_ok()
            && self.len + CUT_SHORT.len() <= self.text.len();
        let text = self.text.get(..self.len).unwrap_or_default();
        let (earlier, attempt) = text.split_at_checked(start).unwrap_or_default();
        let repeats = |at: usize| {
            earlier
                .get(at..)
                .is_some_and(|rest| rest.starts_with(attempt))
        };
        let is_start = |at: usize| matches!(earlier.get(at.wrapping_sub(1)), None | Some(0));
        if !fits || (0..start).any(|at| is_start(at) && repeats(at)) {
            self.len = start;
        }
        self.cut_short |= !fits;
    }
}

impl Listener for Report {
    fn not_opened(&mut self, path: &CStr, optional: bool) {
        // First, before another call of the system replaces it.
        let cause = os::Cause::last();
        if optional && !os::exists(path) {
            return;
        }
        let start = self.len;
        let written = path::write_lossy(path.to_bytes(), self)
            .and_then(|()| self.write_str("\0"))
            .and_then(|()| cause.write(path, self));
        self.add(start, written);
    }

    fn refused(&mut self, place: &[u8], module: Option<Module>, refusal: Refusal) {
        let start = self.len;
        let written = match module {
            Some(module) => write!(self, "{module}"),
            None => path::write_lossy(place, self),
        };
        let written = written
            .and_then(|()| self.write_str("\0"))
            .and_then(|()| refusal.write(self.api, self));
        self.add(start, written);
    }
}

impl Write for Report {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        let room = self.text.get_mut(self.len..end).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}

static STORE: Store = Store {
    bytes: UnsafeCell::new([0; STORE_CAPACITY]),
    used: AtomicU32::new(0),
    recent: [const { AtomicU32::new(0) }; 16],
    count: AtomicU32::new(0),
};

/// Holds texts that are written once and never freed.
struct Store {
    bytes: UnsafeCell<[u8; STORE_CAPACITY]>,
    used: AtomicU32,
    /// The offset and length of the latest texts, so that retrying a load takes no more room.
    recent: [AtomicU32; 16],
    count: AtomicU32,
}

// SAFETY: each range of `bytes` is written by the one thread that reserved it in `used`, before
// any other can learn of it.
unsafe impl Sync for Store {}

impl Store {
    /// A lasting copy of `text`, which is shorter than [`REPORT_CAPACITY`].
    fn keep(&'static self, text: &[u8]) -> Option<&'static [u8]> {
        let bytes = self.bytes.get().cast::<u8>();
        // SAFETY: an entry is zero, or names a range that has been written and never is again.
        let read = |entry: u32| unsafe {
            let start = bytes.add((entry >> REPORT_BITS) as usize);
            core::slice::from_raw_parts(start, entry as usize % REPORT_CAPACITY)
        };
        for entry in &self.recent {
            let kept = read(entry.load(Ordering::Acquire));
            if kept == text {
                return Some(kept);
            }
        }
        let len = text.len() as u32;
        let reserve = |used: u32| Some(used + len).filter(|&end| (end as usize) < STORE_CAPACITY);
        let offset = self
            .used
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, reserve)
            .ok()?;
        // SAFETY: the range lies inside `bytes`, and is this thread's alone.
        unsafe {
            bytes
                .add(offset as usize)
                .copy_from_nonoverlapping(text.as_ptr(), text.len())
        };
        let entry = (offset << REPORT_BITS) | len;
        let oldest = self.count.fetch_add(1, Ordering::Relaxed) as usize % self.recent.len();
        self.recent.get(oldest)?.store(entry, Ordering::Release);
        Some(read(entry))
    }
}
