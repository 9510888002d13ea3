//! The loader against real libraries that are on no search path.

#![cfg(all(feature = "dynamic", feature = "nvrtc"))]

use std::env;
use std::ptr::{null, null_mut};

use cuda_sys::nvrtc::{self, nvrtcResult};

/// NVRTC compiles only if it can open its builtins, which it looks for by their bare name.
/// The wheel of 13.0 has no run path that would lead it there.
#[test]
#[ignore = "needs NVRTC 13.0: cargo xtask test-live"]
fn nvrtc_compiles_when_loaded_by_its_path() {
    let path = env::var("LIVE_LIBNVRTC_13_0").unwrap();
    let source = c"__global__ void fill(int *out) { out[threadIdx.x] = 1; }";

    let mut program = null_mut();
    // SAFETY: the file is NVIDIA's, the source is a C string, and each list is empty.
    unsafe {
        nvrtc::load_from(&path).unwrap();
        let created =
            nvrtc::nvrtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null());
        created.result().unwrap();
        assert_eq!(
            nvrtc::nvrtcCompileProgram(program, 0, null()),
            nvrtcResult::NVRTC_SUCCESS
        );
        nvrtc::nvrtcDestroyProgram(&mut program).result().unwrap();
    }
    let loaded = nvrtc::loaded().unwrap();
    assert_eq!(loaded.path().unwrap().to_string(), path);
    assert_eq!(loaded.version().unwrap().to_string(), "13.0");
}
