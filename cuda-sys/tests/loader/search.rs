//! Where libraries are looked for, and in which order.

use super::*;

#[test]
fn the_versioned_name_is_enough() {
    on_new_machine(|machine| {
        let path = machine.install(SYSTEM, DRIVER, Fake::version(12040));
        assert!(driver::loaded().is_none());
        assert_eq!(driver_version(), Ok(12040));
        let loaded = driver::loaded().unwrap();
        assert_eq!(loaded.path().unwrap().to_string(), path);
        assert_eq!(loaded.version().unwrap().to_string(), "12.4");
        driver::load().unwrap();
    });
}

#[test]
fn a_copy_in_the_process_beats_a_newer_file() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, RUNTIME_13, Fake::version(13000));
        machine.install(SYSTEM, RUNTIME_12, Fake::version(12090));
        machine.preload(&machine.install("wheel", RUNTIME_12, Fake::version(12010)));
        assert_eq!(runtime_version(), Ok(12010));
        assert!(!machine.is_in_process(RUNTIME_13));
    });
}

#[test]
fn a_driver_in_the_process_beats_the_systems() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, DRIVER, Fake::version(12020));
        machine.preload(&machine.install("compat", DRIVER, Fake::version(13000)));
        assert_eq!(driver_version(), Ok(13000));
    });
}

#[test]
fn the_systems_search_beats_the_variables() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, RUNTIME_12, Fake::version(12010));
        machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, Fake::version(12090));
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        assert_eq!(runtime_version(), Ok(12010));
    });
}

#[test]
fn a_variable_may_end_in_a_slash_and_a_carriage_return() {
    on_new_machine(|machine| {
        let path = machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, Fake::version(12090));
        machine.install("usr/local/cuda/lib64", RUNTIME_12, Fake::version(12010));
        machine.set_variable("CUDA_PATH", &machine.path("removed"));
        machine.set_variable("CUDA_HOME", &format!("{}/\r", machine.path("toolkit")));
        assert_eq!(runtime_version(), Ok(12090));
        assert_eq!(runtime::loaded().unwrap().path().unwrap().to_string(), path);
    });
}

#[test]
fn the_current_directory_is_never_searched() {
    on_new_machine(|machine| {
        for folder in ["", "lib64", "bin", TOOLKIT_LIBRARIES] {
            machine.install(
                &format!("{CURRENT}/{folder}"),
                RUNTIME_12,
                Fake::version(12090),
            );
        }
        machine.set_variable("PATH", ";.;bin;;");
        for value in ["", ".", "toolkit", " ", "\"\""] {
            machine.set_variable("CUDA_PATH", value);
            let error = runtime::load().unwrap_err();
            let expected = if value.trim().is_empty() {
                "not set"
            } else {
                "not an absolute path"
            };
            assert!(reason(&error, "CUDA_PATH").ends_with(expected), "{error}");
        }
        assert!(unsafe { runtime::load_from(RUNTIME_12) }.is_err());
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
    });
}

#[test]
fn nvrtc_finds_its_builtins_outside_the_systems_search() {
    on_new_machine(|machine| {
        let builtins = native("libnvrtc-builtins.so.12.9", "nvrtc-builtins64_129.dll");
        machine.install(TOOLKIT_LIBRARIES, NVRTC_12, Fake::version(12090));
        machine.install(TOOLKIT_LIBRARIES, builtins, Fake::default());
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        assert!(!machine.is_in_process(builtins));
        nvrtc::load().unwrap();
        assert!(machine.is_in_process(builtins));
    });
}

#[cfg(unix)]
mod linux {
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    const STUB: Fake = Fake {
        version: 0,
        status: 34,
        on_load: None,
        without: &[],
        soname: Some(DRIVER),
        foreign: false,
    };

    #[test]
    fn the_driver_of_wsl_beats_a_stub_on_the_search_path() {
        on_new_machine(|machine| {
            machine.install(SYSTEM, "libcuda.so", STUB);
            machine.install("usr/lib/wsl/lib", DRIVER, Fake::version(12080));
            assert_eq!(driver_version(), Ok(12080));
        });
    }

    #[test]
    fn a_stub_under_the_drivers_own_name_is_passed_over() {
        on_new_machine(|machine| {
            machine.install(SYSTEM, DRIVER, STUB);
            machine.install("run/opengl-driver/lib", DRIVER, Fake::version(12080));
            assert_eq!(driver_version(), Ok(12080));
        });
    }

    #[test]
    fn a_stub_alone_is_named_as_such() {
        on_new_machine(|machine| {
            let stub = machine.install(SYSTEM, "libcuda.so", STUB);
            for _ in 0..2 {
                let code = unsafe { driver::cuMemAlloc(null_mut(), 1) };
                assert_eq!(code, CUresult::CUDA_ERROR_STUB_LIBRARY);
            }
            let error = driver::load().unwrap_err();
            assert_eq!(error.kind(), LoadErrorKind::Stub);
            assert!(reason(&error, &stub).contains("stub"), "{error}");
            assert!(driver::loaded().is_none());
        });
    }

    #[test]
    fn the_plain_name_is_the_last_resort() {
        on_new_machine(|machine| {
            machine.install(SYSTEM, "libcuda.so", Fake::version(12080));
            assert_eq!(driver_version(), Ok(12080));
        });
    }

    #[test]
    fn a_set_uid_process_ignores_the_variables() {
        on_new_machine(|machine| {
            machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, Fake::version(12090));
            machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
            machine::sandbox::SET_UID.store(true, SeqCst);
            let error = runtime::load().unwrap_err();
            assert!(reason(&error, "CUDA_PATH").contains("set-uid"), "{error}");

            machine.install("usr/local/cuda/lib64", RUNTIME_12, Fake::version(12010));
            runtime::load().unwrap();
            assert_eq!(runtime_version(), Ok(12010));
        });
    }

    #[test]
    fn the_first_call_opens_the_driver_and_nothing_else() {
        on_new_machine(|machine| {
            machine.install(SYSTEM, DRIVER, Fake::version(12040));
            let before = machine::sandbox::OPENS.load(SeqCst);
            assert_eq!(driver_version(), Ok(12040));
            assert_eq!(unsafe { driver::cuInit(0) }, CUresult::CUDA_SUCCESS);
            assert_eq!(machine::sandbox::OPENS.load(SeqCst), before + 1);
        });
    }
}

#[cfg(windows)]
mod windows {
    use super::*;

    #[test]
    fn the_dlls_of_13_are_in_bin_x64() {
        on_new_machine(|machine| {
            machine.install("toolkit/bin/x64", RUNTIME_13, Fake::version(13000));
            machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
            assert_eq!(runtime_version(), Ok(13000));
        });
    }

    #[test]
    fn the_absolute_folders_of_path_are_searched() {
        on_new_machine(|machine| {
            machine.install("conda", RUNTIME_12, Fake::version(12040));
            let others = r"C:\no such folder;".repeat(500);
            machine.set_variable("PATH", &format!("{others}.;\"{}\"", machine.path("conda")));
            assert_eq!(runtime_version(), Ok(12040));
        });
    }
}
