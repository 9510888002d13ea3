//! Loading hipRTC.

use core::ffi::c_char;

use common_types::loader::{Absent, Answer, Api, Library};

use super::hiprtcResult;
use crate::loader::ROCM;

static API: Api = Api {
    title: "ROCm's hipRTC",
    files: if cfg!(windows) {
        &[
            ("hiprtc0714.dll", Some(7)),
            ("hiprtc07013.dll", Some(7)),
            ("hiprtc0702.dll", Some(7)),
            ("hiprtc0701.dll", Some(7)),
            ("hiprtc0700.dll", Some(7)),
            ("hiprtc0604.dll", Some(6)),
            ("hiprtc0603.dll", Some(6)),
            ("hiprtc0602.dll", Some(6)),
            ("hiprtc0601.dll", Some(6)),
            ("hiprtc0600.dll", Some(6)),
        ]
    } else {
        &[("libhiprtc.so.7", Some(7)), ("libhiprtc.so.6", Some(6))]
    },
    last_resorts: &[(
        if cfg!(windows) {
            "hiprtc0507.dll"
        } else {
            "libhiprtc.so.5"
        },
        Some(5),
    )],
    folders: ROCM,
    marks: &[c"hiprtcVersion"],
    majors: 6..=7,
    // `hiprtcVersion` does not tell ROCm's version, so only the file name can.
    ask: |_| Answer::Unversioned,
    newest_usable: runtime_major,
};

// SAFETY: these are AMD's own names for hipRTC.
static RTC: Library = unsafe { Library::new(&API) };

common_types::entry_points!(library = RTC, error = hiprtcResult, code = code);

/// The major of the runtime in use, which will have to load what hipRTC compiles.
fn runtime_major() -> Option<u32> {
    #[cfg(feature = "runtime")]
    return Some(crate::loaded()?.version()?.major);
    #[cfg(not(feature = "runtime"))]
    return None;
}

fn code(_: Absent) -> hiprtcResult {
    hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR
}

/// Stands in for the library's name of a code, for the codes that arise without a library.
#[inline]
pub(crate) fn error_text(code: hiprtcResult) -> *const c_char {
    let text = match code {
        hiprtcResult::HIPRTC_SUCCESS => c"HIPRTC_SUCCESS",
        hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR => {
            c"HIPRTC_ERROR_INTERNAL_ERROR: no supported hipRTC was found"
        }
        _ => c"hipRTC is not there to name this error",
    };
    text.as_ptr()
}
