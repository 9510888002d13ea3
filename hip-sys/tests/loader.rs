//! What is particular to loading HIP and hipRTC, against small C libraries.

#![cfg(all(feature = "dynamic", feature = "runtime", feature = "rtc"))]
#![cfg(any(windows, all(target_os = "linux", target_env = "gnu")))]
// Every call goes to `fake.c`, which follows no pointer but those of its version functions.
#![allow(clippy::undocumented_unsafe_blocks)]

#[path = "../../common-types/tests/support/machine/mod.rs"]
mod machine;

use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

use hip_sys::rtc::{self, hiprtcResult};
use hip_sys::{LoadErrorKind, hipError_t, v6, v7};
use machine::{Fake, MUST_NOT_BE_ASKED, SYSTEM, native, on_new_machine};

const HIP_6: &str = native("libamdhip64.so.6", "amdhip64_6.dll");
const HIP_7: &str = native("libamdhip64.so.7", "amdhip64_7.dll");
const RTC_6: &str = native("libhiprtc.so.6", "hiprtc0604.dll");
const RTC_7: &str = native("libhiprtc.so.7", "hiprtc0701.dll");

fn version() -> Result<c_int, hipError_t> {
    let mut version = 0;
    unsafe { hip_sys::hipRuntimeGetVersion(&mut version) }.result()?;
    Ok(version)
}

#[test]
fn the_versioned_name_is_enough_and_the_newest_wins() {
    on_new_machine(|machine| {
        // The older release has the larger build number.
        machine.install(SYSTEM, HIP_6, Fake::version(60_499_999));
        machine.install(SYSTEM, HIP_7, Fake::version(71_400_001));
        assert_eq!(version(), Ok(71_400_001));
        assert_eq!(
            hip_sys::loaded().unwrap().version().unwrap().to_string(),
            "7.14"
        );
        assert_eq!(unsafe { hip_sys::hipMemcpy3D(null()) }, hipError_t(2201));
        assert!(v7::is_available("hipMemcpy3D") && !v6::is_available("hipMemcpy3D"));
        assert_eq!(v6::load().unwrap_err().kind(), LoadErrorKind::OtherMajor);
    });
}

#[test]
fn the_plain_name_reaches_the_struct_of_rocm_6_not_that_of_5() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, HIP_6, Fake::version(60_443_484));
        assert_eq!(
            unsafe { hip_sys::hipGetDeviceProperties(null_mut(), 0) },
            hipError_t(2203)
        );
    });
}

#[test]
fn a_call_of_the_other_major_never_reaches_the_library() {
    on_new_machine(|machine| unsafe {
        machine.install(SYSTEM, HIP_7, Fake::version(70_253_211));
        for _ in 0..2 {
            assert_eq!(
                v6::hipCtxGetApiVersion(null_mut(), null_mut()),
                hipError_t::hipErrorNotSupported
            );
            assert_eq!(
                v7::hipCtxGetApiVersion(null_mut(), null_mut()),
                hipError_t(2204)
            );
        }
    });
}

#[test]
fn rocms_variables_are_followed() {
    on_new_machine(|machine| {
        machine.install(
            native("rocm/lib", "rocm/bin"),
            HIP_6,
            Fake::version(60_443_484),
        );
        machine.install(native("hip/lib", "hip/bin"), RTC_6, Fake::default());
        machine.set_variable("ROCM_PATH", &machine.path("rocm"));
        machine.set_variable("HIP_PATH", &machine.path("hip"));
        v6::load().unwrap();
        assert_eq!(version(), Ok(60_443_484));
        rtc::load().unwrap();
    });
}

#[test]
fn rocm_5_under_the_plain_name_is_refused() {
    on_new_machine(|machine| {
        let name = native("libamdhip64.so", "amdhip64.dll");
        let path = machine.install(SYSTEM, name, Fake::version(50_731_921));
        let code = unsafe { hip_sys::hipMemcpy3D(null()) };
        assert_eq!(code, hipError_t::hipErrorSharedObjectInitFailed);
        let error = hip_sys::load().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::UnsupportedVersion);
        let line = format!("{path}: version 5.7 is not supported, only 6 to 7");
        assert!(error.to_string().contains(&line), "{error}");

        machine.install(SYSTEM, HIP_6, Fake::version(60_443_484));
        hip_sys::load().unwrap();
        assert_eq!(version(), Ok(60_443_484));
    });
}

#[test]
fn rocm_5_under_its_own_names_is_refused_unasked() {
    on_new_machine(|machine| {
        let old = Fake {
            status: MUST_NOT_BE_ASKED,
            ..Fake::default()
        };
        machine.install(SYSTEM, native("libhiprtc.so.5", "hiprtc0507.dll"), old);
        assert_eq!(
            rtc::load().unwrap_err().kind(),
            LoadErrorKind::UnsupportedVersion
        );
        if cfg!(unix) {
            machine.install("opt/rocm/lib", "libamdhip64.so.5", old);
            let error = hip_sys::load().unwrap_err().to_string();
            assert!(
                error.starts_with("cannot load ROCm's HIP runtime: version 5 is not"),
                "{error}"
            );
        }
    });
}

#[test]
fn hiprtc_matches_the_runtime_in_use() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, HIP_6, Fake::version(60_443_484));
        machine.install(SYSTEM, RTC_7, Fake::default());
        let path = machine.install(SYSTEM, RTC_6, Fake::default());
        hip_sys::load().unwrap();
        assert!(rtc::is_available("hiprtcVersion"));
        assert_eq!(
            rtc::loaded().unwrap().to_string(),
            format!("{path} (version 6)")
        );
    });
}

#[test]
fn with_no_library_the_error_names_still_come() {
    on_new_machine(|_| unsafe {
        let code = version().unwrap_err();
        let name = c"hipErrorSharedObjectInitFailed";
        assert_eq!(CStr::from_ptr(hip_sys::hipGetErrorName(code)), name);
        assert_eq!(
            CStr::from_ptr(hip_sys::hipGetErrorString(code)),
            c"no supported HIP runtime was found"
        );
        let mut string = null();
        assert_eq!(hip_sys::hipDrvGetErrorName(code, &mut string), code);
        assert_eq!(CStr::from_ptr(string), name);

        let code = rtc::hiprtcVersion(null_mut(), null_mut());
        assert_eq!(code, hiprtcResult::HIPRTC_ERROR_INTERNAL_ERROR);
        let name = CStr::from_ptr(rtc::hiprtcGetErrorString(code));
        assert!(name.to_bytes().ends_with(b"no supported hipRTC was found"));
    });
}
