//! `load_from`.

use std::ffi::CString;
use std::path::Path;

use super::*;

#[test]
fn a_path_may_be_text_bytes_or_a_c_string() {
    on_new_machine(|machine| {
        let path = machine.install("my files", "drïver.lib", Fake::version(12040));
        let c_string = CString::new(path.clone()).unwrap();
        unsafe {
            driver::load_from(path.as_str()).unwrap();
            driver::load_from(&path).unwrap();
            driver::load_from(path.as_bytes()).unwrap();
            driver::load_from(Path::new(&path).as_os_str().as_encoded_bytes()).unwrap();
            driver::load_from(c_string.as_c_str()).unwrap();
            driver::load_from(c_string).unwrap();
            driver::load_from("../my files/drïver.lib").unwrap();
        }
        assert_eq!(driver_version(), Ok(12040));
        assert_eq!(driver::loaded().unwrap().path().unwrap().to_string(), path);
    });
}

#[test]
fn a_relative_path_starts_at_the_current_directory() {
    on_new_machine(|machine| {
        machine.install(CURRENT, DRIVER, Fake::version(12040));
        machine.install(SYSTEM, DRIVER, Fake::version(13000));
        unsafe { driver::load_from(format!("./{DRIVER}")) }.unwrap();
        assert_eq!(driver_version(), Ok(12040));
    });
}

#[test]
fn an_impossible_path_is_refused_with_the_reason() {
    on_new_machine(|machine| {
        let path = machine.install(SYSTEM, DRIVER, Fake::version(12040));
        let mut cases = vec![
            (Vec::new(), "is empty"),
            (format!("{path}\0.old").into_bytes(), "contains a NUL"),
            (vec![b'x'; 4096], "longer than 4095 bytes"),
        ];
        if cfg!(windows) {
            cases.push((vec![0xff], "not valid Unicode"));
        }
        for (path, expected) in cases {
            let error = unsafe { driver::load_from(path) }.unwrap_err();
            assert_eq!(error.kind(), LoadErrorKind::InvalidPath);
            assert!(error.to_string().contains(expected), "{error}");
        }
        let longest = unsafe { driver::load_from([b'x'; 4095]) }.unwrap_err();
        assert_eq!(longest.kind(), LoadErrorKind::NotFound);
        assert_eq!(driver_version(), Ok(12040));
    });
}

#[test]
fn a_path_still_works_after_a_failed_search() {
    on_new_machine(|machine| {
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        let path = machine.install("elsewhere", RUNTIME_12, Fake::version(12040));
        unsafe { runtime::load_from(path) }.unwrap();
        assert_eq!(runtime_version(), Ok(12040));
    });
}

#[test]
fn a_second_library_is_refused_and_not_even_opened() {
    on_new_machine(|machine| {
        let first = machine.install(SYSTEM, RUNTIME_12, Fake::version(12040));
        let second = machine.install("elsewhere", RUNTIME_13, Fake::version(13000));
        let namesake = machine.install("elsewhere", RUNTIME_12, Fake::version(12090));
        assert_eq!(runtime_version(), Ok(12040));
        for other in [second, namesake] {
            let error = unsafe { runtime::load_from(other) }.unwrap_err();
            assert_eq!(error.kind(), LoadErrorKind::AlreadyLoaded);
            assert!(
                error
                    .to_string()
                    .contains(&format!("{first} (version 12.4)")),
                "{error}"
            );
        }
        let error = unsafe { runtime::load_with(|_| null_mut()) }.unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::AlreadyLoaded);
        assert!(!machine.is_in_process(RUNTIME_13));
        unsafe { runtime::load_from(first) }.unwrap();
    });
}
