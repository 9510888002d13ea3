//! Runs the tests of a published client, `cl3`, with our `opencl-sys` in place of its own.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, Package};
use walkdir::WalkDir;

use super::harness;
use super::live::Live;
use crate::process;
use crate::workspace::Workspace;

const VERSION: &str = "0.13.2";
const TESTS: usize = 17;
const NO_CARGO: &str = "install Rust";

/// All that is changed in its Rust files.
const EDITS: [(&str, &str); 2] = [
    ("extern \"C\"", "extern \"system\""),
    (", CL_DEVICE_TYPE_GPU)", ", opencl_sys::CL_DEVICE_TYPE_ALL)"),
];

/// `cl3` imports one name that no header has.
const STAND_IN: &str = "pub use ours::*;\npub const CL_KHR_GL_SHARING: cl_int = 1;\n";

pub fn run(live: &mut Live) -> Result<usize> {
    let scratch = live.workspace.scratch("live").join("cl3");
    let client = fetch(live.workspace, &scratch.join("fetch"))?;
    let copy = scratch.join("client");
    copy_with_edits(&client, &copy)?;
    patch(&client, &copy, &live.workspace.root.join("opencl-sys"))?;
    // Its lock file holds the published crate, and cargo only warns of a patch that goes unused.
    let mut update = live.workspace.cargo();
    update.current_dir(&copy).args(["update", "opencl-sys"]);
    process::download(&mut update, NO_CARGO)?;
    let is_published = |package: &Package| package.name == "opencl-sys" && package.source.is_some();
    let is_patched = !packages(live.workspace, &copy)?.iter().any(is_published);
    ensure!(is_patched, "cl3 still depends on the published opencl-sys");

    let cargo = |subcommand: &str| {
        let mut cargo = live.workspace.cargo();
        cargo
            .current_dir(&copy)
            .args([
                subcommand,
                "--config=build.rustflags=['-Awarnings']",
                "--target-dir",
            ])
            .arg(scratch.join("target"));
        cargo
    };
    // Its tests leave out the extensions, which must compile too. `static` would link a library.
    let features = client.features.keys().filter(|name| *name != "static");
    let features = features.map(|name| format!("--features={name}"));
    process::run(cargo("check").args(features), NO_CARGO)?;
    // The compiler is to run on the system's libraries, and only the tests on the suite's.
    process::run(cargo("test").args(["--tests", "--no-run"]), NO_CARGO)?;

    let test = cargo("test");
    let mut command = live.environment.command(test.get_program())?;
    command
        .current_dir(&copy)
        .args(test.get_args())
        .args(["--tests", "--", "--include-ignored"])
        .args(live.harness_args);
    let passed = harness::run(&mut command)?;
    let is_whole = passed == TESTS || !live.harness_args.is_empty();
    ensure!(
        is_whole,
        "{passed} tests ran, and cl3 {VERSION} has {TESTS}"
    );
    Ok(passed)
}

/// Has cargo download `cl3`, as the dependency of an empty package in `folder`.
fn fetch(workspace: &Workspace, folder: &Path) -> Result<Package> {
    let dependency = format!("[dependencies]\ncl3 = '={VERSION}'\n[workspace]\n");
    write_package(folder, "fetch", "0.0.0", &dependency, "")?;
    let found = packages(workspace, folder)?
        .into_iter()
        .find(|package| package.name == "cl3");
    found.context("cargo did not fetch cl3")
}

/// The package in `folder`, and all that it depends on.
fn packages(workspace: &Workspace, folder: &Path) -> Result<Vec<Package>> {
    let mut cargo = workspace.cargo();
    cargo
        .current_dir(folder)
        .args(["metadata", "--format-version=1"]);
    let metadata: Metadata = serde_json::from_str(&process::read(&mut cargo, NO_CARGO)?)?;
    Ok(metadata.packages)
}

fn copy_with_edits(client: &Package, copy: &Path) -> Result<()> {
    let original = PathBuf::from(client.manifest_path.with_file_name(""));
    for entry in WalkDir::new(&original) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(&original)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if target
            .extension()
            .is_some_and(|extension| extension == "rs")
        {
            let source = fs::read_to_string(entry.path())?;
            let edited = EDITS
                .iter()
                .fold(source, |text, (from, to)| text.replace(from, to));
            fs::write(target, edited)?;
        } else {
            fs::write(target, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// Points the copy at a crate that re-exports `ours`, with the version and features that it asks for.
fn patch(client: &Package, copy: &Path, ours: &Path) -> Result<()> {
    let ours = toml::Value::from(ours.to_str().context("the checkout's path is not UTF-8")?);
    let mut tables =
        format!("[dependencies]\nours = {{ package = 'opencl-sys', path = {ours} }}\n[features]\n");
    for enabled in client.features.values().flatten() {
        if let Some(feature) = enabled.strip_prefix("opencl-sys/") {
            writeln!(tables, "{feature} = []")?;
        }
    }
    write_package(
        &copy.join("stand-in"),
        "opencl-sys",
        "0.6.999",
        &tables,
        STAND_IN,
    )?;

    let manifest = fs::read_to_string(&client.manifest_path)?;
    let added = "\n[workspace]\n[patch.crates-io]\nopencl-sys = { path = 'stand-in' }\n";
    Ok(fs::write(copy.join("Cargo.toml"), manifest + added)?)
}

fn write_package(
    folder: &Path,
    name: &str,
    version: &str,
    tables: &str,
    source: &str,
) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    let manifest =
        format!("[package]\nname = '{name}'\nversion = '{version}'\nedition = '2024'\n{tables}");
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(fs::write(folder.join("src/lib.rs"), source)?)
}
