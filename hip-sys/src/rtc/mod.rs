//! hipRTC of ROCm 6 and 7, which compiles HIP C++ to a code object while the program runs.
//! <span class="stab portability">feature `rtc`</span>
//!
//! It is a library of its own, and compiles with no GPU when given `--offload-arch`. Give the
//! result to the runtime's `hipModuleLoadData`.
//!
//! ```no_run
//! # #[cfg(feature = "dynamic")]
//! # fn main() -> Result<(), hip_sys::rtc::hiprtcResult> {
//! use core::ptr::{null, null_mut};
//! use hip_sys::rtc::*;
//!
//! let source = c"extern \"C\" __global__ void one(int *out) { *out = 1; }";
//! let options = [c"--offload-arch=gfx90a".as_ptr()];
//! let (mut program, mut size) = (null_mut(), 0);
//! // SAFETY: each pointer is to a live local or a C string, and `code` has the size asked for.
//! unsafe {
//!     hiprtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null()).result()?;
//!     hiprtcCompileProgram(program, 1, options.as_ptr()).result()?;
//!     hiprtcGetCodeSize(program, &mut size).result()?;
//!     let mut code = vec![0_u8; size];
//!     hiprtcGetCode(program, code.as_mut_ptr().cast()).result()?;
//!     hiprtcDestroyProgram(&mut program).result()
//! }
//! # }
//! # #[cfg(not(feature = "dynamic"))]
//! # fn main() {}
//! ```
//!
//! | topic | main items |
//! |---|---|
//! | errors | [`hiprtcResult`], [`hiprtcGetErrorString`] |
//! | versions | [`hiprtcVersion`] |
//! | compiling | [`hiprtcCreateProgram`], [`hiprtcCompileProgram`], [`hiprtcGetLoweredName`] |
//! | outputs | [`hiprtcGetCode`], [`hiprtcGetBitcode`], [`hiprtcGetProgramLog`] |
//! | linking | [`hiprtcLinkCreate`], [`hiprtcLinkAddData`], [`hipJitOption`], [`hipJitInputType`] |
//!
//! # Versions
//!
//! "Since" names the oldest SDK that has an item, of those checked: 6.4 and 7.2. With no library,
//! a call returns [`HIPRTC_ERROR_INTERNAL_ERROR`](hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR).
//!
//! Both majors have the same functions with the same ABI, so there are no version modules. They
//! differ in what a kernel's source may assume: see [`hiprtcCompileProgram`].

use common_types::scalars::*;

pub use crate::base::jit::*;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod error;
mod link;
mod link_names;
mod program;
mod version;

pub use link_names::*;
common_types::topics!(error, link, program, version);
