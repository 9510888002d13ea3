//! NVRTC 12 and 13, which compile CUDA C++ to PTX or machine code while the program runs.
//! <span class="stab portability">feature `nvrtc`</span>
//!
//! It needs neither a GPU nor a driver. Give the result to the driver's `cuModuleLoadData`, or to
//! the runtime's `cudaLibraryLoadData`.
//!
//! ```no_run
//! # #[cfg(feature = "dynamic")]
//! # fn main() -> Result<(), cuda_sys::nvrtc::nvrtcResult> {
//! use core::ptr::{null, null_mut};
//! use cuda_sys::nvrtc::*;
//!
//! let source = c"extern \"C\" __global__ void one(int *out) { *out = 1; }";
//! let options = [c"--gpu-architecture=compute_80".as_ptr()];
//! let (mut program, mut size) = (null_mut(), 0);
//! // SAFETY: each pointer is to a live local or a C string, and `ptx` has the size asked for.
//! unsafe {
//!     nvrtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null()).result()?;
//!     nvrtcCompileProgram(program, 1, options.as_ptr()).result()?;
//!     nvrtcGetPTXSize(program, &mut size).result()?;
//!     let mut ptx = vec![0_u8; size];
//!     nvrtcGetPTX(program, ptx.as_mut_ptr().cast()).result()?;
//!     nvrtcDestroyProgram(&mut program).result()
//! }
//! # }
//! # #[cfg(not(feature = "dynamic"))]
//! # fn main() {}
//! ```
//!
//! | topic | main items |
//! |---|---|
//! | errors | [`nvrtcResult`], [`nvrtcGetErrorString`] |
//! | versions | [`nvrtcVersion`], [`nvrtcGetSupportedArchs`] |
//! | compiling | [`nvrtcCreateProgram`], [`nvrtcCompileProgram`], [`nvrtcGetLoweredName`] |
//! | outputs | [`nvrtcGetPTX`], [`nvrtcGetCUBIN`], [`nvrtcGetLTOIR`], [`nvrtcGetProgramLog`] |
//! | precompiled headers | [`nvrtcGetPCHCreateStatus`], [`nvrtcSetPCHHeapSize`] |
//! | bundled headers | [`nvrtcInstallBundledHeaders`] |
//!
//! # Versions
//!
//! "Since" names the oldest SDK that has an item, of those checked: 12.0, 12.4, 12.9, 13.0 and
//! 13.5. A function that the loaded library lacks returns
//! [`NVRTC_ERROR_INTERNAL_ERROR`](nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR).
//!
//! No signature or layout differs between the majors, so there are no version modules. But 13 has
//! no [`nvrtcGetNVVM`], and [`nvrtcCompileProgram`] has other architectures there.

use common_types::scalars::*;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod bundled_headers;
mod error;
mod output;
mod precompiled_headers;
mod program;
mod version;

common_types::topics!(
    bundled_headers,
    error,
    output,
    precompiled_headers,
    program,
    version
);
