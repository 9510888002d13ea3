//! The commands that read headers. `cargo xtask test-live` runs these.

use std::fs;
use std::path::{Path, PathBuf};

use crate::checkout::{Checkout, fails, succeeds};

/// A copy whose `sdk/include` holds the real 13.5 headers that NVRTC's check reads.
fn with_installed_sdk() -> (Checkout, PathBuf) {
    let copy = Checkout::of_this_workspace();
    let mut fetch = std::process::Command::new(env!("CARGO_BIN_EXE_xtask"));
    let fetched = succeeds(fetch.args(["fetch", "cuda", "13.5"]));
    for header in ["cuda.h", "nvrtc.h"] {
        let folders = fetched
            .lines()
            .filter_map(|line| line.find('/').map(|start| Path::new(&line[start..])));
        let real = folders
            .map(|folder| folder.join(header))
            .find(|file| file.is_file())
            .expect(header);
        copy.write(&format!("sdk/include/{header}"), fs::read(real).unwrap());
    }
    let sdk = copy.path("sdk/");
    (copy, sdk)
}

#[test]
#[ignore = "needs libclang and the CUDA headers"]
fn a_version_that_we_have_never_seen_is_checked() {
    let (copy, sdk) = with_installed_sdk();
    let verify = || {
        copy.xtask(&[
            "verify-layouts",
            "--api",
            "cuda-driver",
            "--missing",
            "--sdk",
            sdk.to_str().unwrap(),
        ])
    };
    let edit =
        |anchor: &str, from: &str, to: &str| copy.edit("sdk/include/cuda.h", anchor, from, to);
    edit(
        "#define CUDA_VERSION",
        "13050",
        "14020\nint cuBrandNew(int level);",
    );
    let report = succeeds(&mut verify());
    assert!(
        report.contains("int cuBrandNew(int level);  // 14.2"),
        "{report}"
    );

    edit("CUDA_ERROR_NOT_READY   ", "600", "699");
    edit(
        "typedef struct CUmemAccessDesc_st {",
        "{",
        "{ int inserted;",
    );
    edit("CUDAAPI cuInit(", "unsigned int", "unsigned long long");
    let named = [
        "CUDA_ERROR_NOT_READY: value",
        "CUmemAccessDesc_st: size",
        "CUmemAccessDesc_st.flags: offset",
        "cuInit: resolved-type",
        "cuda-driver 14.2 on",
    ];
    fails(&mut verify(), &named);

    let diff = succeeds(&mut copy.xtask(&[
        "abi-diff",
        "cuda-driver",
        "13.5",
        "--sdk",
        sdk.to_str().unwrap(),
    ]));
    assert!(
        diff.contains("CUDA_ERROR_NOT_READY: was 600, now 699"),
        "{diff}"
    );
}

#[test]
#[ignore = "needs libclang and the CUDA headers"]
fn headers_that_do_not_parse_are_quoted() {
    let (copy, sdk) = with_installed_sdk();
    copy.write("sdk/include/nvrtc.h", "#include <absent.h>\n");
    let mut verify = copy.xtask(&[
        "verify-layouts",
        "--api",
        "nvrtc",
        "--sdk",
        sdk.to_str().unwrap(),
    ]);
    fails(
        &mut verify,
        &[
            "cannot read the nvrtc 13.5 headers",
            "'absent.h' file not found",
        ],
    );
}

#[test]
#[ignore = "needs libclang and the CUDA headers"]
fn facts_are_checked_and_rewritten() {
    let copy = Checkout::of_this_workspace();
    let downloads = std::env::var_os("XTASK_CACHE").unwrap_or("target/sdks".into());
    let facts = |check: &[&str]| {
        let mut command = copy.xtask(&["facts", "--api", "nvrtc"]);
        command.args(check).env(
            "XTASK_CACHE",
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("..")
                .join(&downloads),
        );
        command
    };
    let file = "xtask/facts/nvrtc.txt";
    let committed = copy.read(file);
    copy.write(file, "damaged");
    fails(&mut facts(&["--check"]), &["other facts than", "nvrtc.txt"]);
    assert_eq!(copy.read(file), "damaged");

    // With nothing cached and no pip, nothing is written.
    fails(
        facts(&[]).env("XTASK_CACHE", "empty").env("PATH", ""),
        &["pip"],
    );
    assert_eq!(copy.read(file), "damaged");

    succeeds(&mut facts(&[]));
    assert_eq!(copy.read(file), committed);
}
