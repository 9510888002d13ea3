//! The loader against the toolkit's real libcuda stub.

#![cfg(all(feature = "dynamic", feature = "driver"))]

use std::ffi::CStr;

use cuda_sys::driver::{self, CUresult, LoadErrorKind};

#[test]
#[ignore = "needs the libcuda stub and no real driver: cargo xtask test-live"]
fn the_stub_is_named_as_such_and_never_used() {
    let stub = std::env::var("LIVE_LIBCUDA").expect("LIVE_LIBCUDA names the stub");

    let error = driver::load().expect_err("this test needs a machine with no CUDA driver");
    assert_eq!(error.kind(), LoadErrorKind::Stub);
    let attempt = error.attempts().find(|attempt| attempt.place == stub);
    assert!(
        attempt.is_some_and(|attempt| attempt.reason.contains("stub")),
        "{error}"
    );

    let mut name = std::ptr::null();
    // SAFETY: the file is NVIDIA's, and the name is a static C string.
    unsafe {
        assert_eq!(
            driver::load_from(&stub).unwrap_err().kind(),
            LoadErrorKind::Stub
        );
        let code = driver::cuInit(0);
        assert_eq!(code, CUresult::CUDA_ERROR_STUB_LIBRARY);
        assert_eq!(driver::cuGetErrorName(code, &mut name), code);
        assert_eq!(CStr::from_ptr(name), c"CUDA_ERROR_STUB_LIBRARY");
    }
    assert!(driver::loaded().is_none() && !driver::is_available("cuInit"));
}
