//! What happens when no usable library is there.

use super::*;

#[test]
fn with_no_library_a_call_gives_the_apis_own_code() {
    on_new_machine(|_| {
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        assert!(!runtime::is_available("cudaRuntimeGetVersion"));
        let name = unsafe { runtime::cudaGetErrorName(NO_RUNTIME) };
        assert_eq!(text(name), "cudaErrorSharedObjectInitFailed");
        let description = unsafe { runtime::cudaGetErrorString(NO_RUNTIME) };
        assert_eq!(text(description), "no supported CUDA runtime was found");
        assert_eq!(
            text(unsafe { runtime::cudaGetErrorName(cudaError_t(12345)) }),
            "unnamed error"
        );

        let code = unsafe { nvrtc::nvrtcVersion(null_mut(), null_mut()) };
        assert_eq!(code, nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR);
        assert!(text(unsafe { nvrtc::nvrtcGetErrorString(code) }).contains("no supported NVRTC"));
    });
}

#[test]
fn with_no_driver_its_error_names_still_come() {
    on_new_machine(|machine| {
        // It shadows a real driver in System32.
        machine.write(SYSTEM, DRIVER, b"no library");
        let code = driver_version().unwrap_err();
        assert_eq!(code, CUresult::CUDA_ERROR_SHARED_OBJECT_INIT_FAILED);
        let mut string = null();
        assert_eq!(unsafe { driver::cuGetErrorName(code, &mut string) }, code);
        assert_eq!(text(string), format!("{code:?}"));
        assert_eq!(unsafe { driver::cuGetErrorString(code, &mut string) }, code);
        assert_eq!(text(string), "no CUDA driver was found");
        assert_eq!(unsafe { driver::cuGetErrorName(code, null_mut()) }, code);
    });
}

#[test]
fn the_error_lists_each_place_once() {
    on_new_machine(|machine| {
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        let error = runtime::load().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::NotFound);
        let in_toolkit = machine.path(&format!("{TOOLKIT_LIBRARIES}/{RUNTIME_12}"));
        assert_eq!(reason(&error, &in_toolkit), "not found");
        assert_eq!(reason(&error, "CUDA_HOME"), "not set");

        let places: Vec<&str> = error.attempts().map(|attempt| attempt.place).collect();
        assert_eq!(places[..2], [RUNTIME_13, RUNTIME_12]);
        let distinct: std::collections::BTreeSet<_> = places.iter().collect();
        assert_eq!(distinct.len(), places.len(), "{error}");

        let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
        let message = boxed.to_string();
        assert!(message.starts_with("cannot load the CUDA runtime: no file could be opened\n"));
        assert!(
            message.contains(&format!("\n  {in_toolkit}: not found\n")),
            "{message}"
        );
    });
}

#[test]
fn calls_do_not_search_again_but_load_does() {
    on_new_machine(|machine| {
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        machine.install(SYSTEM, RUNTIME_12, Fake::version(12040));
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        assert!(!v12::is_available("cudaMemcpy3D"));
        runtime::load().unwrap();
        assert_eq!(runtime_version(), Ok(12040));
    });
}

#[test]
fn a_file_that_is_no_library_is_passed_over() {
    on_new_machine(|machine| {
        let junk = machine.write(
            TOOLKIT_LIBRARIES,
            RUNTIME_13,
            &b"not a library\n".repeat(100),
        );
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        let error = runtime::load().unwrap_err();
        assert!(
            reason(&error, &junk).contains(native("invalid ELF header", "not a DLL")),
            "{error}"
        );

        machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, Fake::version(12040));
        runtime::load().unwrap();
        assert_eq!(runtime_version(), Ok(12040));
    });
}

#[test]
fn a_library_of_another_architecture_is_named_as_such() {
    on_new_machine(|machine| {
        let foreign = Fake {
            foreign: true,
            ..Fake::version(12040)
        };
        machine.install(SYSTEM, RUNTIME_13, foreign);
        let path = machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, foreign);
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
        let error = runtime::load().unwrap_err();
        assert!(
            reason(&error, &path).contains("another architecture"),
            "{error}"
        );
    });
}

#[test]
fn some_other_library_is_refused() {
    on_new_machine(|machine| {
        let other = Fake {
            without: &["cuInit", "cuDriverGetVersion"],
            ..Fake::default()
        };
        let path = machine.install("elsewhere", "other.lib", other);
        let error = unsafe { driver::load_from(&path) }.unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::OtherLibrary);
        assert!(reason(&error, &path).contains("has no cuInit"), "{error}");
        assert!(driver::loaded().is_none());
    });
}

#[test]
fn an_error_keeps_its_text_whatever_fails_later() {
    on_new_machine(|machine| {
        let absent = |number: usize| machine.path(&format!("{}{number}", "long/".repeat(600)));
        let fail = |number: usize| unsafe { runtime::load_from(absent(number)) }.unwrap_err();
        let first = fail(0);
        let message = first.to_string();
        // Retrying takes no room, but 200 different errors of 3 kB take all of it.
        assert!((0..400).all(|number| fail(number % 2).to_string().contains("long")));
        for number in 2..202 {
            fail(number);
        }
        let last = fail(202);
        assert!(reason(&last, "places tried").starts_with("not kept"));
        assert_eq!(last.kind(), LoadErrorKind::NotFound);
        assert_eq!(first.to_string(), message);
    });
}

#[test]
fn a_list_of_places_that_is_cut_short_says_so() {
    on_new_machine(|machine| {
        machine.set_variable("CUDA_PATH", &machine.path(&"long/".repeat(700)));
        machine.set_variable("CUDA_HOME", &machine.path(&"longer/".repeat(700)));
        let error = runtime::load().unwrap_err();
        assert_eq!(error.attempts().last().unwrap().place, "further places");
        assert!(
            error
                .attempts()
                .any(|attempt| attempt.place.contains("long"))
        );
    });
}
