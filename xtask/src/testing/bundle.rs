//! A folder of built GPU tests and examples, which runs with no Rust and no network.
//!
//! Beside `run.sh` is `gpu-tests/`, with a folder for each API that holds `tests/`, `examples/` and
//! `files/`. The script runs whatever it finds there.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::targets::{self, Member};
use crate::process;
use crate::sdk::{Family, Pins};
use crate::version::Version;
use crate::workspace::Workspace;

const SCRIPT: &str = include_str!("run.sh");
const SCRIPT_START: &str = "#!/bin/sh\n# Written by `cargo xtask test-gpu`.";
const CONTENTS: &str = "gpu-tests";

/// One runtime of each major. Every driver that can run a major runs these releases of it.
const CUDA_RUNTIMES: [Version; 2] = [Version::new(12, 9), Version::new(13, 0)];

/// Writes the bundle for `apis` into `folder`, in place of an earlier one. Returns its script.
pub fn write(workspace: &Workspace, apis: &[Family], folder: &Path) -> Result<PathBuf> {
    let (script, contents) = (folder.join("run.sh"), folder.join(CONTENTS));
    let is_ours = fs::read_to_string(&script).is_ok_and(|text| text.starts_with(SCRIPT_START));
    ensure!(
        is_ours || !(script.exists() || contents.exists()),
        "{} has a run.sh or {CONTENTS} that is not from a bundle: choose another folder",
        folder.display()
    );
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    // Filled aside, so that a failed build cannot leave a part that passes for the whole.
    let staging = tempfile::tempdir_in(folder)?;
    let staged = staging.path().join(CONTENTS);
    fs::create_dir(&staged)?;

    let mut tests = 0;
    for member in targets::members(workspace)? {
        // A package that is not one API's own has programs that use whichever they find.
        let group = member.name.strip_suffix("-sys").unwrap_or("any");
        if group == "any" || apis.iter().any(|api| api.to_string() == group) {
            tests += add_programs(workspace, &member, &staged.join(group))?;
        }
    }
    ensure!(tests > 0, "no test target of these APIs is named gpu_*");
    if apis.contains(&Family::Cuda) {
        add_cuda_runtimes(workspace, &staged.join("cudart"))?;
    }

    fs::write(&script, SCRIPT)?;
    #[cfg(unix)]
    fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    if contents.exists() {
        fs::remove_dir_all(&contents)?;
    }
    fs::rename(staged, contents)?;
    Ok(script)
}

/// The bytes in the bundle in `folder`.
pub fn size(folder: &Path) -> Result<u64> {
    let entries = WalkDir::new(folder.join(CONTENTS)).into_iter();
    entries.map(|entry| Ok(entry?.metadata()?.len())).sum()
}

/// Returns the number of test programs.
fn add_programs(workspace: &Workspace, member: &Member, folder: &Path) -> Result<usize> {
    let tests = member.targets("test", "gpu_");
    let examples = member.targets("example", "");
    for (kind, names, subfolder) in [
        ("test", &tests, "tests"),
        ("example", &examples, "examples"),
    ] {
        for built in member.build(workspace, kind, names)? {
            let (strip, path) = if built.is_program {
                ("--strip-all", folder.join(subfolder).join(&built.name))
            } else {
                let name = built.file.file_name().unwrap_or_default();
                ("--strip-debug", folder.join("files").join(name))
            };
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            let mut command = Command::new("strip");
            command.args([strip, "-o"]).arg(path).arg(&built.file);
            process::read(&mut command, "install binutils")?;
        }
    }
    Ok(tests.len())
}

fn add_cuda_runtimes(workspace: &Workspace, folder: &Path) -> Result<()> {
    let pins = Pins::read(workspace)?;
    for version in CUDA_RUNTIMES {
        let name = format!("libcudart.so.{}", version.major);
        let sdk = pins.sdk(Family::Cuda, version)?;
        let library = sdk.fetch_library(workspace, "runtime", &name)?;
        let folder = folder.join(version.to_string());
        fs::create_dir_all(&folder)?;
        fs::copy(library, folder.join(name))?;
    }
    Ok(())
}
