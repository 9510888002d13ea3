use std::fs;
use std::process::Command;

use crate::checkout::{Checkout, fails, succeeds};

const PASSES: &str = "#[test] #[ignore] fn passes() {}";

#[test]
fn a_run_goes_on_after_a_failure_and_reports_each_program() {
    let checkout = Checkout::new(&["hip-sys", "opencl-sys"]);
    checkout.write(
        "hip-sys/tests/gpu_a.rs",
        "#[test] #[ignore] fn fails() { panic!() }",
    );
    checkout.write("hip-sys/tests/gpu_b.rs", "#[test] fn is_not_ignored() {}");
    checkout.write("hip-sys/tests/ordinary.rs", "does not build");
    checkout.write(
        "hip-sys/examples/query.rs",
        "fn main() { std::process::exit(3) }",
    );
    checkout.write("opencl-sys/tests/gpu_c/main.rs", PASSES);
    checkout.write("opencl-sys/examples/query.rs", "fn main() {}");
    let summary = "\
FAILED  hip gpu_a, 1 in all: exit status 101
FAILED  hip gpu_b: no test ran
FAILED  hip example query: exit status 3
ok      opencl gpu_c, 1 in all
ok      opencl example query
";
    fails(
        &mut checkout.xtask(&["test-gpu", "--api", "hip,opencl"]),
        &[summary],
    );
    let printed = succeeds(&mut checkout.xtask(&["test-gpu", "--api", "opencl"]));
    assert!(!printed.contains("hip gpu_"), "{printed}");
}

#[test]
fn a_moved_bundle_runs_the_runtime_tests_once_with_each_major() {
    let checkout = Checkout::new(&["cuda-sys"]);
    checkout.write("empty.c", "int unused;");
    let mut cc = Command::new("cc");
    succeeds(
        cc.args(["-shared", "-o", "empty.so", "empty.c"])
            .current_dir(checkout.path("")),
    );
    let library = fs::read(checkout.path("empty.so")).unwrap();
    let sha256 = checkout.write_wheel(
        "served",
        &[("libcudart.so.12", &library), ("libcudart.so.13", &library)],
    );
    let pins = ["12.9", "13.0"].map(|version| {
        format!(
            "[[sdk]]\nfamily = 'cuda'\nversion = '{version}'\n\
         packages = [{{ pip = 'runtime==1', platform = 'any', sha256 = '{sha256}' }}]\n"
        )
    });
    checkout.write("xtask/sdks.toml", pins.concat());
    checkout.write_program(
        "pip",
        r#"to=$(after --dest "$@"); mkdir "$to"; cp "$ROOT/served" "$to""#,
    );
    checkout.write("cuda-sys/tests/gpu_driver.rs", PASSES);
    checkout.write(
        "cuda-sys/tests/gpu_runtime.rs",
        r#"#[test] #[ignore] fn has_its_runtime() {
            let version = std::env::var("LIVE_VERSION").unwrap();
            let mapped = std::fs::read_to_string("/proc/self/maps").unwrap();
            assert!(mapped.contains(&format!("{version}/libcudart.so.{}", &version[..2])));
        }"#,
    );

    succeeds(&mut checkout.xtask(&["test-gpu", "--api", "cuda", "--bundle", "out/"]));
    fs::rename(checkout.path("out"), checkout.path("else where")).unwrap();
    fs::remove_dir_all(checkout.path("target")).unwrap();
    let script = checkout.path("else where/run.sh");
    let summary = "\
ok      cuda gpu_driver, 1 in all
ok      cuda gpu_runtime with libcudart 12.9, 1 in all
ok      cuda gpu_runtime with libcudart 13.0, 1 in all
";
    let printed = succeeds(Command::new("sh").arg(&script));
    assert!(printed.ends_with(summary), "{printed}");
    fails(
        Command::new("sh").arg(&script).arg("hip"),
        &["no tests for 'hip'"],
    );
}

#[test]
fn a_bundle_needs_tests_and_overwrites_only_a_bundle() {
    let checkout = Checkout::new(&["hip-sys"]);
    let bundle = || checkout.xtask(&["test-gpu", "--api", "hip", "--bundle", "out"]);
    fails(&mut bundle(), &["gpu_*"]);
    checkout.write("out/run.sh", "mine");
    fails(&mut bundle(), &["choose another folder"]);
    assert_eq!(
        fs::read_to_string(checkout.path("out/run.sh")).unwrap(),
        "mine"
    );
}
