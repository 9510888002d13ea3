//! Which major is loaded, and what calls of the other one do.

use machine::{MUST_NOT_BE_ASKED, Machine};

use super::*;

/// Installs both majors of the runtime and of NVRTC, and a driver.
fn install_both(machine: &Machine, driver: i64) {
    machine.install(SYSTEM, DRIVER, Fake::version(driver));
    for (name, version) in [
        (RUNTIME_12, 12090),
        (RUNTIME_13, 13000),
        (NVRTC_12, 12090),
        (NVRTC_13, 13000),
    ] {
        machine.install(SYSTEM, name, Fake::version(version));
    }
}

fn nvrtc_major() -> u32 {
    nvrtc::load().unwrap();
    nvrtc::loaded().unwrap().version().unwrap().major
}

#[test]
fn a_new_driver_gets_the_newest_runtime() {
    on_new_machine(|machine| {
        install_both(machine, 14000);
        assert_eq!((runtime_version(), nvrtc_major()), (Ok(13000), 13));
        assert!(
            driver::loaded().is_none(),
            "asking the driver must not choose it"
        );
    });
}

#[test]
fn an_older_driver_gets_the_major_that_it_can_run() {
    on_new_machine(|machine| {
        install_both(machine, 12020);
        // Even a question about 13 does not pick one that cannot work.
        assert!(!v13::is_available("cudaMemcpy3D"));
        assert_eq!((runtime_version(), nvrtc_major()), (Ok(12090), 12));
        assert!(!machine.is_in_process(RUNTIME_13));
    });
}

#[test]
fn a_runtime_that_can_run_beats_one_in_a_better_place() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, DRIVER, Fake::version(12020));
        machine.install(SYSTEM, RUNTIME_13, Fake::version(13000));
        machine.install(TOOLKIT_LIBRARIES, RUNTIME_12, Fake::version(12090));
        machine.set_variable("CUDA_PATH", &machine.path("toolkit"));
        assert_eq!(runtime_version(), Ok(12090));
    });
}

#[test]
fn a_runtime_too_new_for_the_driver_is_left_to_say_so_itself() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, DRIVER, Fake::version(12020));
        machine.install(SYSTEM, RUNTIME_13, Fake::version(13000));
        assert_eq!(runtime_version(), Ok(13000));
    });
}

#[test]
fn a_version_module_insists_on_its_major() {
    on_new_machine(|machine| {
        install_both(machine, 13000);
        v12::load().unwrap();
        assert_eq!(runtime_version(), Ok(12090));
        let error = v13::load().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::OtherMajor);
        assert!(
            error.to_string().contains("12.9 is not the required 13"),
            "{error}"
        );
        assert!(v12::is_available("cudaMemcpy3D") && runtime::is_available("cudaMemcpy3D"));
        assert!(!v13::is_available("cudaMemcpy3D"));
    });
}

#[test]
fn a_first_use_of_a_version_module_prefers_its_major() {
    on_new_machine(|machine| {
        install_both(machine, 13000);
        assert!(v12::is_available("cudaMemcpy3D"));
        assert_eq!(runtime_version(), Ok(12090));
    });
}

#[test]
fn failing_to_find_one_major_leaves_the_other_usable() {
    on_new_machine(|machine| {
        let path = machine.install(SYSTEM, RUNTIME_13, Fake::version(13000));
        assert_eq!(v12::load().unwrap_err().kind(), LoadErrorKind::NotFound);
        assert_eq!(
            unsafe { v12::load_from(path) }.unwrap_err().kind(),
            LoadErrorKind::OtherMajor
        );
        assert_eq!(runtime_version(), Ok(13000));
    });
}

#[test]
fn the_librarys_answer_beats_its_name() {
    on_new_machine(|machine| {
        let path = machine.install(SYSTEM, RUNTIME_13, Fake::version(14000));
        let error = runtime::load().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::UnsupportedVersion);
        assert_eq!(
            reason(&error, &path),
            "version 14.0 is not supported, only 12 to 13"
        );
        assert_eq!(runtime_version(), Err(NO_RUNTIME));
    });
}

#[test]
fn an_old_major_is_named_in_the_error() {
    on_new_machine(|machine| {
        let name = native("libcudart.so.11.0", "cudart64_110.dll");
        let path = machine.install(
            SYSTEM,
            name,
            Fake {
                status: MUST_NOT_BE_ASKED,
                ..Fake::default()
            },
        );
        let error = runtime::load().unwrap_err();
        assert_eq!(
            reason(&error, &path),
            "version 11 is not supported, only 12 to 13"
        );
    });
}

#[test]
fn where_the_version_call_fails_the_name_decides() {
    on_new_machine(|machine| {
        let driverless = Fake {
            status: 35,
            ..Fake::default()
        };
        let nameless = machine.install("elsewhere", "runtime.lib", driverless);
        let error = unsafe { runtime::load_from(nameless) }.unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::UnsupportedVersion);

        machine.install(SYSTEM, RUNTIME_12, driverless);
        assert_eq!(runtime_version(), Err(cudaError_t(35)));
        let version = runtime::loaded().unwrap().version().unwrap();
        assert_eq!((version.major, version.minor), (12, None));
    });
}

#[test]
fn the_name_in_a_path_decides_too() {
    on_new_machine(|machine| {
        let name = native("libcudart.so.12.4.127", "CUDART64_12.DLL");
        let path = machine.install(
            "elsewhere",
            name,
            Fake {
                status: 35,
                ..Fake::default()
            },
        );
        assert_eq!(
            unsafe { v13::load_from(&path) }.unwrap_err().kind(),
            LoadErrorKind::OtherMajor
        );
        unsafe { v12::load_from(&path) }.unwrap();
    });
}
