//! A machine whose OpenCL library has no driver, and one with no library at all.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

#[path = "../../common-types/tests/support/machine/mod.rs"]
mod machine;

use std::ptr::{null, null_mut};

use opencl_sys::*;

#[test]
#[ignore = "needs an OpenCL library with no driver"]
fn a_library_with_no_driver_loads_and_finds_no_platform() {
    load().unwrap();
    assert!(is_available("clGetPlatformIDs"));
    let (mut count, mut code) = (7, CL_SUCCESS);
    // SAFETY: each call writes only the number that it is given.
    unsafe {
        assert_eq!(
            clGetPlatformIDs(0, null_mut(), &mut count),
            CL_PLATFORM_NOT_FOUND_KHR
        );
        let context =
            clCreateContextFromType(null(), CL_DEVICE_TYPE_ALL, None, null_mut(), &mut code);
        assert_eq!((count, context, code), (0, null_mut(), CL_INVALID_PLATFORM));
    }
}

#[test]
#[ignore = "belongs with the test of a library with no driver"]
fn with_no_library_the_error_names_it_and_each_kind_of_function_fails_safely() {
    machine::on_new_machine(|_| {
        let error = load().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::NotFound);
        assert!(error.to_string().contains("libOpenCL.so.1"), "{error}");

        let (none, mut code) = (null_mut(), CL_SUCCESS);
        // SAFETY: no call reaches a library, and `code` is the only pointer that is written to.
        unsafe {
            assert_eq!(clFinish(none), CL_PLATFORM_NOT_FOUND_KHR);
            let mapped = clEnqueueMapBuffer(
                none,
                none,
                CL_TRUE,
                0,
                0,
                1,
                0,
                null(),
                null_mut(),
                &mut code,
            );
            assert_eq!((mapped, code), (none, CL_PLATFORM_NOT_FOUND_KHR));
            assert_eq!(clCreateBuffer(none, 0, 1, none, null_mut()), none);
            assert_eq!(clSVMAlloc(none, 0, 1, 0), none);
            assert_eq!(
                clGetExtensionFunctionAddressForPlatform(none, c"clFinish".as_ptr()),
                none
            );
            clSVMFree(none, none);
        }
    });
}
