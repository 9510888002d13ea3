//! The loader, against small C libraries. What all APIs share is tested here, through CUDA's.

#![cfg(all(
    feature = "dynamic",
    feature = "driver",
    feature = "runtime",
    feature = "nvrtc"
))]
#![cfg(any(windows, all(target_os = "linux", target_env = "gnu")))]
// Every call goes to `fake.c`, which follows no pointer but those of its version functions.
#![allow(clippy::undocumented_unsafe_blocks)]

#[path = "../../../common-types/tests/support/machine/mod.rs"]
mod machine;

mod failures;
mod paths;
mod races;
mod resolvers;
mod search;
mod symbols;
mod versions;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use cuda_sys::driver::{self, CUresult, LoadError, LoadErrorKind};
use cuda_sys::nvrtc::{self, nvrtcResult};
use cuda_sys::runtime::{self, cudaError_t, v12, v13};
use machine::{CURRENT, Fake, SYSTEM, native, on_new_machine};

const DRIVER: &str = native("libcuda.so.1", "nvcuda.dll");
const RUNTIME_12: &str = native("libcudart.so.12", "cudart64_12.dll");
const RUNTIME_13: &str = native("libcudart.so.13", "cudart64_13.dll");
const NVRTC_12: &str = native("libnvrtc.so.12", "nvrtc64_120_0.dll");
const NVRTC_13: &str = native("libnvrtc.so.13", "nvrtc64_130_0.dll");
/// Where a toolkit in the folder `toolkit` keeps its libraries.
const TOOLKIT_LIBRARIES: &str = native("toolkit/lib64", "toolkit/bin");

const NO_RUNTIME: cudaError_t = cudaError_t::cudaErrorSharedObjectInitFailed;

fn driver_version() -> Result<c_int, CUresult> {
    let mut version = 0;
    unsafe { driver::cuDriverGetVersion(&mut version) }.result()?;
    Ok(version)
}

fn runtime_version() -> Result<c_int, cudaError_t> {
    let mut version = 0;
    unsafe { runtime::cudaRuntimeGetVersion(&mut version) }.result()?;
    Ok(version)
}

fn text(string: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(string) }.to_str().unwrap()
}

/// What `error` says about `place`.
#[track_caller]
fn reason(error: &LoadError, place: &str) -> &'static str {
    let attempt = error.attempts().find(|attempt| attempt.place == place);
    attempt
        .unwrap_or_else(|| panic!("{place} is not in: {error}"))
        .reason
}
