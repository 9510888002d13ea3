//! `load_with`.

use std::sync::Mutex;

use super::*;

extern "system" fn version_12_4(out: &mut c_int) -> u32 {
    *out = 12040;
    0
}

extern "system" fn echo(flags: u32) -> u32 {
    flags
}

fn runtime_12_4(name: &CStr) -> *mut c_void {
    if name == c"cudaRuntimeGetVersion" {
        version_12_4 as *mut c_void
    } else {
        null_mut()
    }
}

#[test]
fn each_symbol_is_asked_for_once_even_if_missing() {
    static ASKED: Mutex<Vec<String>> = Mutex::new(Vec::new());
    fn only_init(name: &CStr) -> *mut c_void {
        ASKED
            .lock()
            .unwrap()
            .push(name.to_str().unwrap().to_owned());
        if name == c"cuInit" {
            echo as *mut c_void
        } else {
            null_mut()
        }
    }
    on_new_machine(|_| unsafe {
        driver::load_with(only_init).unwrap();
        for _ in 0..3 {
            assert_eq!(driver::cuInit(77), CUresult(77));
            let missing = driver::cuMemAlloc(null_mut(), 1);
            assert_eq!(missing, CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND);
        }
        assert_eq!(
            *ASKED.lock().unwrap(),
            ["cuDriverGetVersion", "cuInit", "cuMemAlloc_v2"]
        );
        let loaded = driver::loaded().unwrap();
        assert!(loaded.path().is_none() && loaded.version().is_none());
    });
}

#[test]
fn a_resolver_still_works_after_every_kind_of_failure() {
    on_new_machine(|_| unsafe {
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        let nothing = runtime::load_with(|_| null_mut()).unwrap_err();
        assert_eq!(nothing.kind(), LoadErrorKind::UnsupportedVersion);
        assert_eq!(
            v13::load_with(runtime_12_4).unwrap_err().kind(),
            LoadErrorKind::OtherMajor
        );

        let resolver: fn(&CStr) -> *mut c_void = runtime_12_4;
        v12::load_with(resolver).unwrap();
        runtime::load_with(resolver).unwrap();
        runtime::load().unwrap();
        assert_eq!(runtime_version(), Ok(12040));
        let other = runtime::load_with(|_| null_mut()).unwrap_err();
        assert_eq!(other.kind(), LoadErrorKind::AlreadyLoaded);
    });
}

#[test]
fn a_resolver_may_call_back_in() {
    fn nosy(name: &CStr) -> *mut c_void {
        if runtime::loaded().is_none() {
            assert_eq!(runtime_version(), Err(NO_RUNTIME));
        } else if name == c"cudaMemcpy3D" {
            assert_eq!(runtime_version(), Ok(12040));
        }
        runtime_12_4(name)
    }
    on_new_machine(|_| {
        unsafe { runtime::load_with(nosy) }.unwrap();
        assert!(!runtime::is_available("cudaMemcpy3D"));
        assert_eq!(runtime_version(), Ok(12040));
    });
}
