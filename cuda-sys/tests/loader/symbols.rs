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
