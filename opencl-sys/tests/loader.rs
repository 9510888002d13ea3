//! What is particular to loading OpenCL, against small C libraries.

#![cfg(feature = "dynamic")]
#![cfg(any(windows, all(target_os = "linux", target_env = "gnu")))]
// Every call goes to `fake.c`, which follows no pointer but those of its results.
#![allow(clippy::undocumented_unsafe_blocks)]

#[path = "../../common-types/tests/support/machine/mod.rs"]
mod machine;

use std::ptr::{null, null_mut, without_provenance_mut};

use machine::{Fake, SYSTEM, native, on_new_machine};
use opencl_sys::*;

const OPENCL: &str = native("libOpenCL.so.1", "OpenCL.dll");

/// The code and the count.
fn count_platforms() -> (cl_int, cl_uint) {
    let mut count = 0;
    (
        unsafe { clGetPlatformIDs(0, null_mut(), &mut count) },
        count,
    )
}

/// The fake gives `user_data`, which is 8, as the context.
fn create_context(errcode_ret: *mut cl_int) -> usize {
    unsafe {
        clCreateContext(
            null(),
            0,
            null(),
            None,
            without_provenance_mut(8),
            errcode_ret,
        )
    }
    .addr()
}

#[test]
fn the_versioned_name_is_enough() {
    on_new_machine(|machine| {
        let path = machine.install(SYSTEM, OPENCL, Fake::version(3));
        assert_eq!(count_platforms(), (CL_SUCCESS, 3));
        let mut code = 0;
        assert_eq!((create_context(&mut code), code), (8, 2301));
        assert_eq!(loaded().unwrap().to_string(), path);
    });
}

#[test]
fn with_no_library_there_is_no_platform() {
    on_new_machine(|machine| {
        // It shadows a real library in System32.
        machine.write(SYSTEM, OPENCL, b"no library");
        assert_eq!(count_platforms().0, CL_PLATFORM_NOT_FOUND_KHR);
        let mut code = 0;
        assert_eq!(
            (create_context(&mut code), code),
            (0, CL_PLATFORM_NOT_FOUND_KHR)
        );
        assert_eq!(create_context(null_mut()), 0);
        assert_eq!(load().unwrap_err().kind(), LoadErrorKind::NotFound);
    });
}

#[test]
fn a_missing_creator_gives_null_and_a_code() {
    on_new_machine(|machine| {
        machine.install(
            SYSTEM,
            OPENCL,
            Fake {
                without: &["clCreateContext"],
                ..Fake::version(1)
            },
        );
        let mut code = 0;
        assert_eq!((create_context(&mut code), code), (0, CL_INVALID_OPERATION));
        assert!(!is_available("clCreateContext") && is_available("clGetPlatformIDs"));
    });
}
