//! Loading the CUDA runtime.

use core::ffi::{CStr, c_char};

use common_types::loader::{Absent, Answer, Api, Library, Source};

use super::cudaError_t;
use crate::loader::{DRIVER, TOOLKIT, decode};

static API: Api = Api {
    title: "the CUDA runtime",
    files: if cfg!(windows) {
        &[("cudart64_13.dll", Some(13)), ("cudart64_12.dll", Some(12))]
    } else {
        &[("libcudart.so.13", Some(13)), ("libcudart.so.12", Some(12))]
    },
    last_resorts: if cfg!(windows) {
        &[("cudart64_110.dll", Some(11))]
    } else {
        &[("libcudart.so", None), ("libcudart.so.11.0", Some(11))]
    },
    folders: TOOLKIT,
    marks: &[c"cudaRuntimeGetVersion"],
    majors: 12..=13,
    ask,
    newest_usable: || DRIVER.peek_major(),
};

// SAFETY: these are NVIDIA's own names for the runtime.
pub(super) static RUNTIME: Library = unsafe { Library::new(&API) };

common_types::entry_points!(library = RUNTIME, error = cudaError_t, code = code);

unsafe fn ask(source: &Source) -> Answer {
    // SAFETY: that is its signature in every version.
    match unsafe { source.ask_number(c"cudaRuntimeGetVersion", true) } {
        Some(Ok(version)) => decode(version),
        _ => Answer::Failed,
    }
}

pub(super) fn code(absent: Absent) -> cudaError_t {
    match absent {
        Absent::Library | Absent::Stub => cudaError_t::cudaErrorSharedObjectInitFailed,
        Absent::Major => cudaError_t::cudaErrorNotSupported,
        Absent::Symbol => cudaError_t::cudaErrorSharedObjectSymbolNotFound,
    }
}

/// Stands in for the library's name of a code, for the codes that arise without a library.
#[inline]
pub(crate) fn error_name(code: cudaError_t) -> *const c_char {
    describe(code).0.as_ptr()
}

/// Stands in for the library's description of a code.
#[inline]
pub(crate) fn error_text(code: cudaError_t) -> *const c_char {
    describe(code).1.as_ptr()
}

#[inline]
fn describe(code: cudaError_t) -> (&'static CStr, &'static CStr) {
    match code {
        cudaError_t::cudaSuccess => (c"cudaSuccess", c"success"),
        cudaError_t::cudaErrorSharedObjectInitFailed => (
            c"cudaErrorSharedObjectInitFailed",
            c"no supported CUDA runtime was found",
        ),
        cudaError_t::cudaErrorSharedObjectSymbolNotFound => (
            c"cudaErrorSharedObjectSymbolNotFound",
            c"the CUDA runtime lacks this function",
        ),
        _ => (
            c"unnamed error",
            c"the CUDA runtime is not there to describe this error",
        ),
    }
}
