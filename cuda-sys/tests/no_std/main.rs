//! Builds `program.rs` as a package of its own, and runs it. Had the libraries any use of `std`
//! or `alloc`, it would not link.

#![cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]

use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn a_program_without_std_or_alloc_calls_through_a_resolver() {
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no_std");
    let manifest = format!(
        r#"
        [package]
        name = "program"
        edition = "2024"

        [dependencies]
        cuda-sys = {{ path = {library:?}, default-features = false, features = ["driver", "dynamic"] }}

        [profile.dev]
        panic = "abort"
        debug = false

        [workspace]
        "#
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), include_str!("program.rs")).unwrap();
    fs::copy(library.join("../Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["run", "--offline", "--target-dir", "target"])
        .current_dir(folder)
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(42), "{log}");
}
