//! Which function a call reaches. The numbers are those that `fake.c` returns.

use super::*;

const MISSING: CUresult = CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND;

/// The fake's `cuGetProcAddress` aborts, so this also shows that nothing resolves through it.
#[test]
fn a_plain_name_reaches_the_current_symbol_not_the_legacy_one() {
    on_new_machine(|machine| unsafe {
        machine.install(SYSTEM, DRIVER, Fake::version(12040));
        assert_eq!(driver::cuMemAlloc(null_mut(), 1), CUresult(2002));
        assert_eq!(driver::cuMemcpy3D(null()), CUresult(2004));
        assert_eq!(driver::cuMemcpy3D_v2_ptds(null()), CUresult(2005));
    });
}

#[test]
fn a_missing_symbol_fails_alone_and_has_no_substitute() {
    on_new_machine(|machine| unsafe {
        let without = &["cuMemAlloc_v2", "cuMemcpy3D_v2_ptds"];
        machine.install(
            SYSTEM,
            DRIVER,
            Fake {
                without,
                ..Fake::version(12040)
            },
        );
        for _ in 0..2 {
            assert_eq!(driver::cuMemAlloc(null_mut(), 1), MISSING);
            assert_eq!(driver::cuMemcpy3D_v2_ptds(null()), MISSING);
            assert_eq!(driver::cuMemcpy3D(null()), CUresult(2004));
        }
    });
}

#[test]
fn is_available_takes_exact_names_and_survives_any_other() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, DRIVER, Fake::version(12040));
        assert!(driver::is_available("cuMemAlloc_v2"));
        let long = "cu".repeat(1000);
        for name in [
            "cuMemAlloc_v3",
            "",
            "cuInit\0",
            "cuInit\0x",
            &long[..127],
            &long[..128],
            &long,
        ] {
            assert!(!driver::is_available(name), "{name:?}");
        }
    });
}

#[test]
fn a_code_newer_than_any_header_prints_as_its_number() {
    on_new_machine(|machine| {
        machine.install(
            SYSTEM,
            DRIVER,
            Fake {
                status: 12345,
                ..Fake::default()
            },
        );
        assert_eq!(unsafe { driver::cuInit(0) }.to_string(), "CUresult(12345)");
    });
}

#[test]
fn each_suffix_is_a_function_of_its_own() {
    on_new_machine(|machine| unsafe {
        machine.install(
            SYSTEM,
            DRIVER,
            Fake {
                without: &["cuCtxCreate_v4"],
                ..Fake::version(12040)
            },
        );
        assert_eq!(driver::cuCtxCreate_v2(null_mut(), 0, 0), CUresult(2006));
        assert_eq!(
            driver::cuCtxCreate_v3(null_mut(), null_mut(), 0, 0, 0),
            CUresult(2007)
        );
        assert_eq!(
            driver::cuCtxCreate_v4(null_mut(), null_mut(), 0, 0),
            MISSING
        );
    });
}

/// What the calls of 12 and of 13 return. The fake has the symbols of both, whatever its version.
fn calls_of_both_majors() -> [[cudaError_t; 2]; 2] {
    unsafe {
        [
            [
                v12::cudaMemPrefetchAsync(null(), 0, 0, null_mut()),
                v12::cudaGetDeviceProperties(null_mut(), 0),
            ],
            [
                v13::cudaMemPrefetchAsync(null(), 0, Default::default(), 0, null_mut()),
                v13::cudaGetDeviceProperties(null_mut(), 0),
            ],
        ]
    }
}

const OTHER_MAJOR: [cudaError_t; 2] = [cudaError_t::cudaErrorNotSupported; 2];

#[test]
fn calls_of_13_never_reach_a_runtime_of_12() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, RUNTIME_12, Fake::version(12090));
        let expected = [[cudaError_t(2102), cudaError_t(2104)], OTHER_MAJOR];
        assert_eq!(
            [calls_of_both_majors(), calls_of_both_majors()],
            [expected; 2]
        );
    });
}

#[test]
fn calls_of_12_never_reach_a_runtime_of_13() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, RUNTIME_13, Fake::version(13000));
        let expected = [OTHER_MAJOR, [cudaError_t(2102), cudaError_t(2103)]];
        assert_eq!(
            [calls_of_both_majors(), calls_of_both_majors()],
            [expected; 2]
        );
    });
}
