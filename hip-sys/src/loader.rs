//! What the loaders of the HIP runtime and hipRTC share.

use common_types::loader::Folder;

/// Where ROCm keeps its libraries.
pub(crate) const ROCM: &[Folder] = if cfg!(windows) {
    &[
        Folder::Under(c"HIP_PATH", &["bin"]),
        Folder::Under(c"ROCM_PATH", &["bin"]),
    ]
} else {
    &[
        Folder::Under(c"ROCM_PATH", &["lib", "lib64"]),
        Folder::Under(c"HIP_PATH", &["lib", "lib64"]),
        Folder::Fixed("/opt/rocm/lib"),
        // NixOS.
        Folder::Fixed("/run/opengl-driver/lib"),
    ]
};
