//! Loading NVRTC.

use core::ffi::{c_char, c_int, c_void};
use core::ptr::NonNull;

use common_types::loader::{Absent, Answer, Api, Library, Source};

use super::nvrtcResult;
use crate::loader::{DRIVER, TOOLKIT};

static API: Api = Api {
    title: "NVRTC",
    files: if cfg!(windows) {
        &[
            ("nvrtc64_130_0.dll", Some(13)),
            ("nvrtc64_120_0.dll", Some(12)),
        ]
    } else {
        &[("libnvrtc.so.13", Some(13)), ("libnvrtc.so.12", Some(12))]
    },
    last_resorts: if cfg!(windows) {
        &[("nvrtc64_112_0.dll", Some(11))]
    } else {
        &[("libnvrtc.so", None), ("libnvrtc.so.11.2", Some(11))]
    },
    folders: TOOLKIT,
    marks: &[c"nvrtcVersion"],
    majors: 12..=13,
    ask,
    // A driver cannot load what a later major compiles.
    newest_usable: || DRIVER.peek_major(),
};

// SAFETY: these are NVIDIA's own names for NVRTC.
static NVRTC: Library = unsafe { Library::new(&API) };

common_types::entry_points!(library = NVRTC, error = nvrtcResult, code = code);

unsafe fn ask(source: &Source) -> Answer {
    type GetVersion = unsafe extern "C" fn(*mut c_int, *mut c_int) -> nvrtcResult;

    let Some(address) = source.symbol(c"nvrtcVersion") else {
        return Answer::Failed;
    };
    let (mut major, mut minor) = (0, 0);
    // SAFETY: that is its signature in every version.
    let code = unsafe {
        core::mem::transmute::<NonNull<c_void>, GetVersion>(address)(&mut major, &mut minor)
    };
    if code != nvrtcResult::NVRTC_SUCCESS {
        return Answer::Failed;
    }
    // To compile, NVRTC opens this file by its bare name. Outside the system's search, that
    // works on Windows and with 13.0's wheel only if the file is already loaded.
    // SAFETY: the file is part of NVRTC.
    unsafe {
        if cfg!(windows) {
            source.load_neighbour(format_args!("nvrtc-builtins64_{major}{minor}.dll"));
        } else {
            source.load_neighbour(format_args!("libnvrtc-builtins.so.{major}.{minor}"));
        }
    }
    Answer::version(major as u32, minor as u32)
}

fn code(_: Absent) -> nvrtcResult {
    nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR
}

/// Stands in for the library's name of a code, for the codes that arise without a library.
#[inline]
pub(crate) fn error_text(code: nvrtcResult) -> *const c_char {
    let text = match code {
        nvrtcResult::NVRTC_SUCCESS => c"NVRTC_SUCCESS",
        nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR => {
            c"NVRTC_ERROR_INTERNAL_ERROR: no supported NVRTC was found"
        }
        _ => c"NVRTC is not there to name this error",
    };
    text.as_ptr()
}
