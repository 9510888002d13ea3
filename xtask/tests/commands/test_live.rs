use crate::checkout::{Checkout, fails, succeeds};

/// A checkout that has the HIP 6 headers, and no other library.
fn checkout(test: &str) -> Checkout {
    let checkout = Checkout::new(&["hip-sys"]);
    let sha256 = checkout.write_wheel("served", &[("include/hip/api.h", b"")]);
    let pins = format!(
        "[[sdk]]\nfamily = 'hip'\nversion = '6.4'\n\
         packages = [{{ pip = 'hip==1', platform = 'any', sha256 = '{sha256}' }}]\n"
    );
    checkout.write("xtask/sdks.toml", pins);
    checkout.write_program(
        "pip",
        r#"to=$(after --dest "$@"); mkdir "$to"; cp "$ROOT/served" "$to""#,
    );
    checkout.write("hip-sys/tests/live_stand_in.rs", test);
    checkout
}

#[test]
fn a_run_goes_on_after_a_failure_and_fails_when_no_test_ran() {
    let checkout = checkout(
        r#"#[test] #[ignore] fn finds_the_headers() {
            let include = std::env::var("LIVE_HIP_INCLUDE").unwrap();
            assert!(std::path::Path::new(&include).join("hip/api.h").is_file());
        }
        #[test] #[ignore] fn is_broken() { panic!() }"#,
    );
    let run = |under, filter| checkout.xtask(&["test-live", "--under", under, "--", filter]);
    succeeds(&mut run("hip6-headers", "finds"));
    fails(
        &mut run("hip6-headers", "broken"),
        &["FAILED  hip-stand-in under hip6-headers"],
    );
    fails(&mut run("hip6-headers", "nothing"), &["no test ran"]);
    fails(
        &mut run("pocl7-and-intel", "finds"),
        &["has a space", "XTASK_CACHE"],
    );
    fails(
        &mut run("hip6,hip6-headers", "finds"),
        &[
            "FAILED  hip-runtime under hip6:",
            "ok      hip-stand-in under hip6-headers: 1 passed",
        ],
    );
}
