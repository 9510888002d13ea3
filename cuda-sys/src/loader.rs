//! What the loaders of the three CUDA APIs share. The runtime and NVRTC need the driver's version
//! even without the `driver` feature.

use common_types::loader::{Answer, Api, Folder, Library, Source};

/// `CUDA_ERROR_STUB_LIBRARY`, which every function of the toolkit's stub returns.
const STUB_LIBRARY: u32 = 34;

/// Where a toolkit keeps its libraries.
#[cfg(any(feature = "runtime", feature = "nvrtc"))]
pub(crate) const TOOLKIT: &[Folder] = if cfg!(windows) {
    // Version 13 moved them: its installer uses the first folder, and its wheels the second.
    const SUBFOLDERS: &[&str] = &[r"bin\x64", r"bin\x86_64", "bin"];
    &[
        Folder::Under(c"CUDA_PATH", SUBFOLDERS),
        Folder::Under(c"CUDA_HOME", SUBFOLDERS),
    ]
} else {
    const SUBFOLDERS: &[&str] = &["lib64", "lib"];
    &[
        Folder::Under(c"CUDA_PATH", SUBFOLDERS),
        Folder::Under(c"CUDA_HOME", SUBFOLDERS),
        Folder::Fixed("/usr/local/cuda/lib64"),
        Folder::Fixed("/opt/cuda/lib64"),
    ]
};

static API: Api = Api {
    title: "the CUDA driver",
    files: &[(
        if cfg!(windows) {
            "nvcuda.dll"
        } else {
            "libcuda.so.1"
        },
        None,
    )],
    last_resorts: if cfg!(windows) {
        &[]
    } else {
        &[("libcuda.so", None)]
    },
    folders: if cfg!(windows) {
        &[]
    } else {
        &[
            // WSL, NixOS, and containers on Kubernetes.
            Folder::Fixed("/usr/lib/wsl/lib"),
            Folder::Fixed("/run/opengl-driver/lib"),
            Folder::Fixed("/usr/local/nvidia/lib64"),
            // The usual places, for when a stub shadows them in the system's search.
            Folder::Fixed(if cfg!(target_arch = "aarch64") {
                "/usr/lib/aarch64-linux-gnu"
            } else {
                "/usr/lib/x86_64-linux-gnu"
            }),
            Folder::Fixed("/usr/lib64"),
        ]
    },
    marks: &[c"cuInit", c"cuDriverGetVersion"],
    // Each symbol keeps its ABI for good.
    majors: 0..=u32::MAX,
    ask,
    newest_usable: || None,
};

// SAFETY: these are NVIDIA's own names for the driver.
pub(crate) static DRIVER: Library = unsafe { Library::new(&API) };

unsafe fn ask(source: &Source) -> Answer {
    // SAFETY: that is its signature. It needs no `cuInit`, and starts nothing.
    match unsafe { source.ask_number(c"cuDriverGetVersion", true) } {
        Some(Ok(version)) => decode(version),
        Some(Err(STUB_LIBRARY)) => Answer::Stub,
        _ => Answer::Unversioned,
    }
}

/// Reads 1000 × major + 10 × minor.
pub(crate) fn decode(version: u32) -> Answer {
    Answer::version(version / 1000, version % 1000 / 10)
}
