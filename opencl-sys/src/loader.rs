//! Loading the OpenCL library, which in turn loads each vendor's driver.

use common_types::loader::{Absent, Answer, Api, Folder, Library};

use crate::{CL_INVALID_OPERATION, CL_PLATFORM_NOT_FOUND_KHR, cl_int};

static API: Api = Api {
    title: "the OpenCL library",
    files: if cfg!(windows) {
        &[("OpenCL.dll", None)]
    } else if cfg!(target_os = "macos") {
        &[("OpenCL", None)]
    } else {
        &[("libOpenCL.so.1", None)]
    },
    // Android has only this name.
    last_resorts: if cfg!(any(windows, target_os = "macos")) {
        &[]
    } else {
        &[("libOpenCL.so", None)]
    },
    folders: if cfg!(windows) {
        &[]
    } else if cfg!(target_os = "macos") {
        &[Folder::Fixed("/System/Library/Frameworks/OpenCL.framework")]
    } else {
        // NixOS, and the copies that ROCm and the CUDA toolkit bring along.
        &[
            Folder::Fixed("/run/opengl-driver/lib"),
            Folder::Fixed("/opt/rocm/lib"),
            Folder::Fixed("/usr/local/cuda/lib64"),
        ]
    },
    marks: &[c"clGetPlatformIDs"],
    // Each platform has its own version, and each symbol keeps its ABI.
    majors: 0..=u32::MAX,
    ask: |_| Answer::Unversioned,
    newest_usable: || None,
};

// SAFETY: these are Khronos's and Apple's own names for the library.
static OPENCL: Library = unsafe { Library::new(&API) };

common_types::entry_points!(library = OPENCL, error = cl_int, code = code);

fn code(absent: Absent) -> cl_int {
    match absent {
        // What a library with no drivers returns, too.
        Absent::Library | Absent::Stub | Absent::Major => CL_PLATFORM_NOT_FOUND_KHR,
        Absent::Symbol => CL_INVALID_OPERATION,
    }
}
