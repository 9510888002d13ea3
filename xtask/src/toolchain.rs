//! Getting a standard library for another target: the installed one, or one built from source.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process;

/// Whether the compiler has a prebuilt standard library for `triple`.
pub fn is_installed(triple: &str) -> bool {
    rustc_print(&["target-libdir", "--target", triple]).is_ok_and(|folder| folder.is_dir())
}

/// Makes a cargo command build `crates` (such as `core`) from the standard library's source.
///
/// Call it after adding the subcommand, and before any `--`.
pub fn build_std(command: &mut Command, crates: &str) -> Result<()> {
    command
        .arg(format!("-Zbuild-std={crates}"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", library_source()?);
    Ok(())
}

/// The standard library's source: `RUST_SRC_PATH`, or the `rust-src` component.
pub fn library_source() -> Result<PathBuf> {
    let holds_source = |folder: &Path| folder.join("core/Cargo.toml").is_file();
    if let Some(folder) = env::var_os("RUST_SRC_PATH").filter(|folder| !folder.is_empty()) {
        let folder = std::path::absolute(folder)?;
        ensure!(
            holds_source(&folder),
            "RUST_SRC_PATH is {}, which has no core/Cargo.toml: set it to the `library` folder of \
             this compiler's rust-src",
            folder.display()
        );
        return Ok(folder);
    }
    let folder = rustc_print(&["sysroot"])?.join("lib/rustlib/src/rust/library");
    ensure!(
        holds_source(&folder),
        "there is no standard library source to build from: run `rustup component add rust-src`, \
         or set RUST_SRC_PATH to the `library` folder of this compiler's rust-src"
    );
    Ok(folder)
}

fn rustc_print(request: &[&str]) -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let printed = process::read(rustc.arg("--print").args(request), "install Rust")?;
    Ok(printed.trim_end().into())
}
