//! Libraries as files that the operating system loads.

mod module;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod path;
mod report;
mod search;

pub use module::Module;
use path::PathBuffer;
use report::Report;
use search::{Major, Search};

use super::error::Refusal;
use super::{Api, LoadError, Loaded};

/// Searches, trying the major `preferred` first. It links none of the code that explains.
///
/// # Safety
/// Whatever is installed under the names in `api` must be safe to load and to ask.
pub(super) unsafe fn find(api: &Api, preferred: Option<u32>) -> Result<Loaded, Refusal> {
    // SAFETY: the caller's promise.
    unsafe { Search::new(api, Major::Prefer(preferred), None) }.run()
}

/// Searches for the major `required`, or for any, and keeps what was tried.
///
/// # Safety
/// As for [`find`].
pub(super) unsafe fn find_or_explain(
    api: &'static Api,
    required: Option<u32>,
) -> Result<Loaded, LoadError> {
    let mut report = Report::new(api);
    // SAFETY: the caller's promise.
    let outcome = unsafe { Search::new(api, Major::Require(required), Some(&mut report)) }.run();
    outcome.map_err(|refusal| report.into_error(refusal))
}

/// Opens one file.
///
/// # Safety
/// The file must be safe to load and to ask.
pub(super) unsafe fn open(
    api: &'static Api,
    path: &[u8],
    required: Option<u32>,
) -> Result<Loaded, LoadError> {
    let mut buffer = PathBuffer::new();
    let path = buffer.set_checked(path);
    let path = path.map_err(|refusal| LoadError::new(api, refusal))?;
    let mut report = Report::new(api);
    // SAFETY: the caller's promise.
    let search = unsafe { Search::new(api, Major::Require(required), Some(&mut report)) };
    let outcome = search.only(path, major_in_name(api, path::file_name(path.to_bytes())));
    outcome.map_err(|refusal| report.into_error(refusal))
}

/// The major that a file name promises, also in its long form, as in `libcudart.so.12.4.127`.
fn major_in_name(api: &Api, name: &[u8]) -> Option<u32> {
    for &(known, major) in api.files.iter().chain(api.last_resorts) {
        if let (Some((start, [] | [b'.', ..])), Some(_)) =
            (name.split_at_checked(known.len()), major)
        {
            if start.eq_ignore_ascii_case(known.as_bytes()) {
                return major;
            }
        }
    }
    None
}
