//! Loading the HIP runtime.

use core::ffi::{CStr, c_char};

use common_types::loader::{Absent, Answer, Api, Library, Source};

use super::hipError_t;
use crate::loader::ROCM;

static API: Api = Api {
    title: "ROCm's HIP runtime",
    files: if cfg!(windows) {
        &[("amdhip64_7.dll", Some(7)), ("amdhip64_6.dll", Some(6))]
    } else {
        &[("libamdhip64.so.7", Some(7)), ("libamdhip64.so.6", Some(6))]
    },
    last_resorts: if cfg!(windows) {
        // Drivers still put ROCm 5's runtime in System32 under this name.
        &[("amdhip64.dll", None)]
    } else {
        &[
            ("libamdhip64.so", None),
            ("libamdhip64.so.5", Some(5)),
            ("libamdhip64.so.4", Some(4)),
        ]
    },
    folders: ROCM,
    marks: &[c"hipRuntimeGetVersion"],
    majors: 6..=7,
    ask,
    newest_usable: || None,
};

// SAFETY: these are AMD's own names for the runtime.
pub(super) static RUNTIME: Library = unsafe { Library::new(&API) };

common_types::entry_points!(library = RUNTIME, error = hipError_t, code = code);

unsafe fn ask(source: &Source) -> Answer {
    // SAFETY: that is its signature in every version.
    match unsafe { source.ask_number(c"hipRuntimeGetVersion", false) } {
        // The last five digits are a build number, which says nothing about age.
        Some(Ok(version)) => Answer::version(version / 10_000_000, version / 100_000 % 100),
        _ => Answer::Failed,
    }
}

pub(super) fn code(absent: Absent) -> hipError_t {
    match absent {
        Absent::Library | Absent::Stub => hipError_t::hipErrorSharedObjectInitFailed,
        Absent::Major => hipError_t::hipErrorNotSupported,
        Absent::Symbol => hipError_t::hipErrorSharedObjectSymbolNotFound,
    }
}

/// Stands in for the library's name of a code, for the codes that arise without a library.
#[inline]
pub(crate) fn error_name(code: hipError_t) -> *const c_char {
    describe(code).0.as_ptr()
}

/// Stands in for the library's description of a code.
#[inline]
pub(crate) fn error_text(code: hipError_t) -> *const c_char {
    describe(code).1.as_ptr()
}

#[inline]
fn describe(code: hipError_t) -> (&'static CStr, &'static CStr) {
    match code {
        hipError_t::hipSuccess => (c"hipSuccess", c"success"),
        hipError_t::hipErrorSharedObjectInitFailed => (
            c"hipErrorSharedObjectInitFailed",
            c"no supported HIP runtime was found",
        ),
        hipError_t::hipErrorSharedObjectSymbolNotFound => (
            c"hipErrorSharedObjectSymbolNotFound",
            c"the HIP runtime lacks this function",
        ),
        _ => (
            c"unnamed error",
            c"the HIP runtime is not there to describe this error",
        ),
    }
}

/// Stores `text` through `target`, which is null or writable, and passes `code` on.
#[inline]
pub(crate) unsafe fn give_text(
    target: *mut *const c_char,
    text: *const c_char,
    code: hipError_t,
) -> hipError_t {
    if !target.is_null() {
        // SAFETY: the caller's promise.
        unsafe { target.write(text) };
    }
    code
}
