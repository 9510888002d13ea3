//! The six C APIs: where their headers, their libraries and our modules for them are.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::sdk::Family;
use crate::version::Version;

/// One C API with its own library.
pub struct Api {
    pub name: &'static str,
    pub family: Family,
    /// Whether a fact with no declaration is a failure.
    pub complete: bool,
    pub oldest: Version,
    /// The first header must exist. An installed SDK may lack the others.
    pub headers: &'static [&'static str],
    /// Patterns for the included files that are this API's own. Of other files, only the types
    /// that it reaches count.
    pub own_files: &'static [&'static str],
    pub clang_arguments: &'static [&'static str],
    /// The macro that switches the headers to the per-thread-stream symbols.
    pub per_thread_macro: Option<&'static str>,
    /// Patterns for the file names of the libraries that export it.
    pub libraries: &'static [&'static str],
    pub export_prefix: &'static str,
    pub package: &'static str,
    pub features: &'static [&'static str],
    /// Where users find it, in look-up order.
    pub modules: &'static [Module],
    /// The module for each major, where the majors differ. Each re-exports `modules[0]`.
    pub majors: &'static [(u32, Module)],
}

/// A public module of ours.
pub struct Module {
    /// The path that users write.
    pub public: &'static str,
    /// The path of its source below the crate root.
    pub source: &'static str,
}

const fn module(public: &'static str, source: &'static str) -> Module {
    Module { public, source }
}

pub const APIS: [Api; 6] = [
    Api {
        name: "cuda-driver",
        family: Family::Cuda,
        complete: true,
        oldest: Version::new(11, 8),
        headers: &[
            "cuda.h",
            "cudaProfiler.h",
            "cudaGL.h",
            "cudaEGL.h",
            "cudaVDPAU.h",
            "cudaD3D11.h",
        ],
        own_files: &["*"],
        // These two headers leave it to the application to include what they build on.
        clang_arguments: &["-include", "vdpau/vdpau.h", "-include", "d3d11.h"],
        per_thread_macro: Some("CUDA_API_PER_THREAD_DEFAULT_STREAM"),
        libraries: &["libcuda.so", "cuda.lib"],
        export_prefix: "cu",
        package: "cuda-sys",
        features: &["driver"],
        modules: &[module("cuda_sys::driver", "driver")],
        majors: &[],
    },
    Api {
        name: "cuda-runtime",
        family: Family::Cuda,
        complete: true,
        oldest: Version::new(12, 0),
        headers: &[
            "cuda_runtime_api.h",
            "driver_functions.h",
            "library_types.h",
            "cuda_profiler_api.h",
            "cuda_gl_interop.h",
            "cuda_egl_interop.h",
            "cuda_vdpau_interop.h",
            "cuda_d3d11_interop.h",
        ],
        own_files: &["*"],
        clang_arguments: &["-include", "GL/gl.h"],
        per_thread_macro: Some("CUDA_API_PER_THREAD_DEFAULT_STREAM"),
        libraries: &["libcudart.so.*", "cudart64_*.dll"],
        export_prefix: "cuda",
        package: "cuda-sys",
        features: &["runtime"],
        modules: &[module("cuda_sys::runtime", "runtime")],
        majors: &[
            (12, module("cuda_sys::runtime::v12", "runtime::v12")),
            (13, module("cuda_sys::runtime::v13", "runtime::v13")),
        ],
    },
    Api {
        name: "nvrtc",
        family: Family::Cuda,
        complete: true,
        oldest: Version::new(12, 0),
        headers: &["nvrtc.h"],
        own_files: &["*"],
        clang_arguments: &[],
        per_thread_macro: None,
        libraries: &["libnvrtc.so.*"],
        export_prefix: "nvrtc",
        package: "cuda-sys",
        features: &["nvrtc"],
        modules: &[module("cuda_sys::nvrtc", "nvrtc")],
        majors: &[],
    },
    Api {
        name: "hip-runtime",
        family: Family::Hip,
        complete: true,
        oldest: Version::new(6, 0),
        headers: &[
            "hip/hip_runtime_api.h",
            "hip/library_types.h",
            "hip/hip_gl_interop.h",
        ],
        own_files: &["*"],
        clang_arguments: &["-D__HIP_PLATFORM_AMD__"],
        per_thread_macro: None,
        libraries: &["libamdhip64.so.*"],
        export_prefix: "hip",
        package: "hip-sys",
        features: &["runtime"],
        modules: &[module("hip_sys", "")],
        majors: &[
            (6, module("hip_sys::v6", "runtime::v6")),
            (7, module("hip_sys::v7", "runtime::v7")),
        ],
    },
    Api {
        name: "hiprtc",
        family: Family::Hip,
        complete: true,
        oldest: Version::new(6, 0),
        headers: &["hip/hiprtc.h"],
        own_files: &["hiprtc.h"],
        clang_arguments: &["-D__HIP_PLATFORM_AMD__"],
        per_thread_macro: None,
        libraries: &["libhiprtc.so.*"],
        export_prefix: "hiprtc",
        package: "hip-sys",
        features: &["rtc"],
        modules: &[module("hip_sys::rtc", "rtc")],
        majors: &[],
    },
    Api {
        name: "opencl",
        family: Family::OpenCl,
        complete: true,
        oldest: Version::new(1, 0),
        headers: &[
            "CL/cl.h",
            "CL/cl_gl.h",
            "CL/cl_ext.h",
            "CL/cl_egl.h",
            "CL/cl_d3d10.h",
            "CL/cl_d3d11.h",
            "CL/cl_dx9_media_sharing.h",
            "CL/cl_va_api_media_sharing_intel.h",
            "CL/cl_function_types.h",
            "CL/cl_icd.h",
            "CL/cl_layer.h",
            "CL/cl_half.h",
        ],
        own_files: &["*"],
        // The DX9 header includes d3d9.h on Windows only. The SIMD members of the vector unions
        // depend on compiler flags and change no layout.
        clang_arguments: &[
            "-DCL_ENABLE_BETA_EXTENSIONS",
            "-DCL_USE_DEPRECATED_OPENCL_1_0_APIS",
            "-included3d9.h",
            "-U__MMX__",
            "-U__SSE__",
            "-U__SSE2__",
        ],
        per_thread_macro: None,
        libraries: &[],
        export_prefix: "cl",
        package: "opencl-sys",
        features: &[],
        modules: &[
            module("opencl_sys", ""),
            module("opencl_sys::cl_egl", "cl_egl"),
            module("opencl_sys::cl_d3d10", "cl_d3d10"),
            module("opencl_sys::cl_d3d11", "cl_d3d11"),
            module("opencl_sys::cl_dx9_media_sharing", "cl_dx9_media_sharing"),
            module(
                "opencl_sys::cl_va_api_media_sharing_intel",
                "cl_va_api_media_sharing_intel",
            ),
            module("opencl_sys::cl_function_types", "cl_function_types"),
            module("opencl_sys::cl_icd", "cl_icd"),
            module("opencl_sys::cl_layer", "cl_layer"),
        ],
        majors: &[],
    },
];

impl Api {
    /// The APIs that `names` select, each an API or a family. No names select all.
    pub fn select(names: &[String]) -> Result<Vec<&'static Self>> {
        for name in names {
            ensure!(
                APIS.iter().any(|api| api.answers_to(name)),
                "there is no API `{name}`; choose from cuda, hip, {}",
                APIS.iter().map(|api| api.name).join(", ")
            );
        }
        Ok(APIS
            .iter()
            .filter(|api| names.is_empty() || names.iter().any(|name| api.answers_to(name)))
            .collect())
    }

    fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.family.to_string() == name
    }

    /// The modules that a user of `version` imports. An unknown major gets the newest one's.
    pub fn modules_for(&self, version: Version) -> &'static [Module] {
        let own = self
            .majors
            .iter()
            .find(|(major, _)| *major == version.major);
        own.or(self.majors.last())
            .map_or(self.modules, |(_, module)| std::slice::from_ref(module))
    }

    /// Whether pointers to incomplete types are plain `*mut c_void`, as OpenCL's clients expect.
    pub fn has_untyped_handles(&self) -> bool {
        self.family == Family::OpenCl
    }
}
