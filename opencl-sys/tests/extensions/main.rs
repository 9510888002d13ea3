//! The rules by which extension tables load, against a mock.

#![cfg(any(feature = "dynamic", feature = "linked"))]
// Every handle is the mock's, and its functions follow no pointer but those of their results.
#![allow(clippy::undocumented_unsafe_blocks)]

mod mock;

use std::ffi::c_void;
use std::ptr::{null, null_mut, without_provenance_mut};

use mock::{Driver, Lists};
use opencl_sys::{CL_MAKE_VERSION as revision, *};

const COMMAND_BUFFER: &str = "cl_khr_command_buffer";
const SEMAPHORE: &str = "cl_khr_semaphore";
const FINAL: cl_version = revision(1, 0, 0);

fn device(lists: Lists) -> cl_device_id {
    Driver::with_device(lists).install().1[0]
}

fn device_with(name: &str, revision: cl_version) -> cl_device_id {
    device(Lists::new(&[(name, revision)]))
}

/// A list with `cl_khr_semaphore` after `count` other extensions.
fn long_list(count: usize) -> Lists {
    let mut extensions = vec![("cl_vendor_something_else", FINAL); count];
    extensions.push((SEMAPHORE, FINAL));
    Lists::new(&extensions)
}

#[test]
fn a_pointer_proves_nothing() {
    let error = unsafe { KhrSemaphore::for_device(device_with("cl_khr_fp64", FINAL)) }.unwrap_err();
    assert_eq!(error.kind, ExtensionErrorKind::Absent);
    assert_eq!(
        error.to_string(),
        "cannot use cl_khr_semaphore: the driver does not have it"
    );
}

#[test]
fn only_the_whole_name_matches() {
    for name in [
        "cl_khr_semaphore_2",
        "xcl_khr_semaphore",
        "cl_khr_semaphor",
        "CL_KHR_SEMAPHORE",
    ] {
        for lists in [Lists::old(name), Lists::new(&[(name, FINAL)])] {
            let error = unsafe { KhrSemaphore::for_device(device(lists)) }.unwrap_err();
            assert_eq!(error.kind, ExtensionErrorKind::Absent, "{name}");
        }
    }
    for names in [
        "cl_khr_semaphore",
        "cl_khr_semaphore_2  cl_khr_semaphore ",
        " cl_khr_semaphore b",
    ] {
        let table = unsafe { KhrSemaphore::for_device(device(Lists::old(names))) };
        assert_eq!(table.expect(names).revision, None);
    }
}

#[test]
fn a_name_that_only_the_plain_list_has_counts() {
    let lists = Lists {
        with_revisions: Some(Vec::new()),
        ..Lists::old(SEMAPHORE)
    };
    assert_eq!(
        unsafe { KhrSemaphore::for_device(device(lists)) }
            .unwrap()
            .revision,
        None
    );
}

#[test]
fn each_checked_extension_loads_for_its_revisions_only() {
    macro_rules! check {
        ($Table:ident, $name:expr, accepts $accepts:expr, refuses $refuses:expr) => {
            for (major, minor, patch) in $accepts {
                let found = revision(major, minor, patch);
                let table = unsafe { $Table::for_device(device_with($name, found)) };
                assert_eq!(table.unwrap().revision, Some(found));
            }
            for (major, minor, patch) in $refuses {
                let device = device_with($name, revision(major, minor, patch));
                let error = unsafe { $Table::for_device(device) }
                    .unwrap_err()
                    .to_string();
                let start = format!(
                    "cannot use {}: the driver has revision {major}.{minor}.{patch},",
                    $name
                );
                assert!(error.starts_with(&start), "{error}");
            }
        };
    }
    check!(KhrCommandBuffer, COMMAND_BUFFER,
        accepts [(0, 9, 5), (0, 9, 6), (0, 9, 7), (0, 9, 8), (1, 0, 0), (1, 2, 3)],
        refuses [(0, 0, 0), (0, 9, 4), (0, 9, 9), (0, 10, 5), (2, 0, 0)]);
    check!(KhrCommandBufferMutableDispatch, "cl_khr_command_buffer_mutable_dispatch",
        accepts [(0, 9, 2), (0, 9, 5)],
        refuses [(0, 9, 1), (0, 9, 6), (1, 0, 0)]);
    check!(KhrCommandBufferMultiDevice, "cl_khr_command_buffer_multi_device",
        accepts [(0, 9, 0), (0, 9, 2)],
        refuses [(0, 9, 3)]);
    check!(KhrUnifiedSvm, "cl_khr_unified_svm",
        accepts [(0, 9, 0)],
        refuses [(0, 2, 0), (0, 9, 1)]);
    check!(ExtBufferDeviceAddress, "cl_ext_buffer_device_address",
        accepts [(1, 0, 2), (1, 1, 0)],
        refuses [(0, 1, 0), (1, 0, 1), (2, 0, 0)]);
}

#[test]
fn a_final_extension_loads_for_any_revision() {
    for found in [revision(0, 9, 0), FINAL, revision(2, 1, 0)] {
        let table = unsafe { KhrSemaphore::for_device(device_with(SEMAPHORE, found)) };
        assert_eq!(table.unwrap().revision, Some(found));
    }
}

#[test]
fn a_refusal_names_the_extension_and_both_revisions() {
    let refusal = |device| {
        unsafe { KhrCommandBuffer::for_device(device) }
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(device_with(COMMAND_BUFFER, revision(0, 9, 4))),
        "cannot use cl_khr_command_buffer: the driver has revision 0.9.4, \
         and these bindings are for 0.9.5 to 0.9.8 or 1.0.0 to 1.x"
    );
    assert_eq!(
        refusal(device(Lists::old(COMMAND_BUFFER))),
        "cannot use cl_khr_command_buffer: the driver does not report its revision, \
         and these bindings are for 0.9.5 to 0.9.8 or 1.0.0 to 1.x"
    );
    let old = device_with("cl_ext_buffer_device_address", FINAL);
    let error = unsafe { ExtBufferDeviceAddress::for_device(old) }.unwrap_err();
    assert!(error.to_string().ends_with("are for 1.0.2 to 1.x"));
}

#[test]
fn a_device_has_its_own_extensions_and_its_platforms_but_not_its_neighbours() {
    let (platform, devices) = Driver {
        platform: Lists::new(&[("cl_khr_icd", FINAL)]),
        devices: vec![Lists::new(&[]), Lists::new(&[(SEMAPHORE, FINAL)])],
        ..Driver::default()
    }
    .install();
    unsafe {
        assert!(KhrIcd::for_device(devices[0]).is_ok());
        assert!(KhrIcd::for_platform(platform).is_ok());
        assert!(KhrSemaphore::for_device(devices[0]).is_err());
        assert!(KhrSemaphore::for_device(devices[1]).is_ok());
        assert!(KhrSemaphore::for_platform(platform).is_ok());
    }
}

#[test]
fn a_platform_may_have_no_devices() {
    let driver = Driver {
        platform: Lists::old("cl_khr_icd"),
        ..Driver::default()
    };
    assert!(unsafe { KhrIcd::for_platform(driver.install().0) }.is_ok());
}

#[test]
fn a_platform_is_as_old_as_its_oldest_device() {
    let load = |patches: [cl_uint; 3]| {
        let lists = |patch| Lists::new(&[(COMMAND_BUFFER, revision(0, 9, patch))]);
        let driver = Driver {
            platform: lists(8),
            devices: patches.map(lists).into(),
            ..Driver::default()
        };
        unsafe { KhrCommandBuffer::for_platform(driver.install().0) }
    };
    assert_eq!(load([8, 6, 7]).unwrap().revision, Some(revision(0, 9, 6)));
    for patches in [[8, 8, 4], [9, 8, 8]] {
        assert!(matches!(
            load(patches).unwrap_err().kind,
            ExtensionErrorKind::Revision { .. }
        ));
    }
}

#[test]
fn each_platform_has_its_own_functions() {
    extern "system" fn first(object: *mut c_void) -> cl_int {
        object.addr() as cl_int + 1000
    }
    extern "system" fn second(object: *mut c_void) -> cl_int {
        object.addr() as cl_int + 2000
    }
    let tables = [first, second].map(|function| {
        let driver = Driver {
            function: Some(function),
            ..Driver::with_device(Lists::old(SEMAPHORE))
        };
        unsafe { KhrSemaphore::for_device(driver.install().1[0]) }.unwrap()
    });
    let retain =
        |table: KhrSemaphore| unsafe { table.clRetainSemaphoreKHR(without_provenance_mut(7)) };
    // A table can move to another thread.
    let results = std::thread::spawn(move || tables.map(retain)).join();
    assert_eq!(results.unwrap(), [1007, 2007]);
}

#[test]
fn only_the_call_of_a_missing_function_fails() {
    let (platform, _) = Driver {
        lacks: &[
            "clIcdGetFunctionAddressForPlatformKHR",
            "clIcdSetPlatformDispatchDataKHR",
            "clCreateSemaphoreWithPropertiesKHR",
        ],
        ..Driver::with_device(Lists::new(&[("cl_khr_icd", FINAL), (SEMAPHORE, FINAL)]))
    }
    .install();
    unsafe {
        let icd = KhrIcd::for_platform(platform).unwrap();
        assert!(icd.clIcdGetPlatformIDsKHR.is_some());
        assert!(icd.clIcdSetPlatformDispatchDataKHR.is_none());
        assert_eq!(
            icd.clIcdSetPlatformDispatchDataKHR(platform, null_mut()),
            CL_INVALID_OPERATION
        );
        assert!(
            icd.clIcdGetFunctionAddressForPlatformKHR(platform, c"clFinish".as_ptr())
                .is_null()
        );

        let semaphores = KhrSemaphore::for_platform(platform).unwrap();
        let create = |code| semaphores.clCreateSemaphoreWithPropertiesKHR(null_mut(), null(), code);
        let mut code = 0;
        assert!(create(&raw mut code).is_null() && create(null_mut()).is_null());
        assert_eq!(code, CL_INVALID_OPERATION);
    }
}

#[test]
fn lists_of_up_to_64_kib_need_no_buffer() {
    for count in [0, 119, 120, 121, 962] {
        assert!(
            unsafe { KhrSemaphore::for_device(device(long_list(count))) }.is_ok(),
            "{count}"
        );
    }
    let names = format!("{}{SEMAPHORE}", "cl_other ".repeat(7000));
    assert!(unsafe { KhrSemaphore::for_device(device(Lists::old(&names))) }.is_ok());
}

#[test]
fn a_longer_list_fits_the_buffer_that_the_error_asks_for() {
    let (platform, devices) = Driver::with_device(long_list(20_000)).install();
    for owner in [
        ExtensionOwner::Platform(platform),
        ExtensionOwner::Device(devices[0]),
    ] {
        let error = unsafe { KhrSemaphore::load(owner, None) }.unwrap_err();
        let ExtensionErrorKind::ListTooLong { needed } = error.kind else {
            panic!("{error}");
        };
        assert!(error.to_string().contains(&format!("{needed} bytes")));
        let mut buffer = vec![0; needed + 8];
        for start in 0..8 {
            let buffer = &mut buffer[start..][..needed];
            assert!(unsafe { KhrSemaphore::load(owner, Some(buffer)) }.is_ok());
        }
    }
}

#[test]
fn a_short_buffer_is_an_error_and_is_not_overrun() {
    let owner = ExtensionOwner::Platform(Driver::with_device(long_list(1)).install().0);
    for len in 0..2 * size_of::<cl_name_version>() {
        let mut buffer = [0xAA; 200];
        let error =
            unsafe { KhrSemaphore::load(owner, Some(&mut buffer[1..][..len])) }.unwrap_err();
        assert!(matches!(error.kind, ExtensionErrorKind::ListTooLong { needed } if needed > len));
        assert!(buffer[1 + len..].iter().all(|&byte| byte == 0xAA));
    }
}

#[test]
fn a_platform_may_have_many_devices() {
    let mut devices: Vec<Lists> = (0..3000).map(|_| Lists::new(&[])).collect();
    devices.push(long_list(0));
    let driver = Driver {
        devices,
        ..Driver::default()
    };
    assert!(unsafe { KhrSemaphore::for_platform(driver.install().0) }.is_ok());
}

#[test]
fn a_failed_query_is_named() {
    mock::load();
    assert_eq!(
        unsafe { KhrSemaphore::for_device(null_mut()) }
            .unwrap_err()
            .to_string(),
        "cannot use cl_khr_semaphore: clGetDeviceInfo failed with error -33"
    );
}

#[test]
fn format_queries_go_by_the_name_that_drivers_list() {
    let device = device(Lists::old("cl_intel_sharing_format_query"));
    assert!(unsafe { IntelSharingFormatQueryGl::for_device(device) }.is_ok());
    assert!(unsafe { cl_d3d11::IntelSharingFormatQueryD3d11::for_device(device) }.is_ok());
}

#[test]
fn the_icd_loader_is_asked_for_its_own_extension() {
    mock::load();
    unsafe {
        let table = LoaderInfo::for_platform(null_mut()).unwrap();
        assert_eq!(
            table.clGetICDLoaderInfoOCLICD(CL_ICDL_NAME, 0, null_mut(), null_mut()),
            103
        );
    }
}

#[test]
fn a_gl_function_that_the_platform_does_not_offer_is_the_librarys_export() {
    let driver = Driver {
        lacks: &["clGetGLObjectInfo", "clGetGLContextInfoKHR"],
        ..Driver::with_device(Lists::old("cl_khr_gl_sharing"))
    };
    unsafe {
        let table = KhrGlSharing::for_platform(driver.install().0).unwrap();
        assert_eq!(
            table.clGetGLObjectInfo(without_provenance_mut(7), null_mut(), null_mut()),
            207
        );
        assert!(table.clGetGLContextInfoKHR.is_none());
    }
}

#[cfg(feature = "dynamic")]
#[test]
fn gl_and_egl_functions_are_plain_functions_too() {
    mock::load();
    let (mut code, none) = (0, null_mut());
    unsafe {
        assert_eq!(
            clGetGLObjectInfo(without_provenance_mut(7), null_mut(), null_mut()),
            207
        );
        assert!(cl_egl::clCreateEventFromEGLSyncKHR(none, none, none, &mut code).is_null());
    }
    assert_eq!(code, CL_INVALID_OPERATION);
}
