//! Calls, launches and copies, which the program in `xtask/bench` times.

use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;
use crate::sdk::{Family, Pins};
use crate::workspace::Workspace;

/// Runs the program, or with `bundle` puts it in that folder for another machine.
pub fn run(workspace: &Workspace, bundle: Option<&Path>) -> Result<()> {
    let pins = Pins::read(workspace)?;
    let mut include_dirs = Vec::new();
    for family in [Family::Cuda, Family::OpenCl] {
        let newest = pins
            .sdks(family)
            .pop()
            .with_context(|| format!("no {family} SDK is pinned"))?;
        include_dirs.extend(newest.fetch(workspace)?.include_dirs);
    }
    let target = workspace.scratch("bench").join("calls");
    let mut cargo = workspace.cargo();
    cargo
        .current_dir(workspace.data("bench"))
        .args(["build", "--release", "--target-dir"])
        .arg(&target);
    // As for the C side: where a loop starts must not decide the result.
    cargo
        .env("BENCH_INCLUDE", env::join_paths(include_dirs)?)
        .env("RUSTFLAGS", "-Cllvm-args=-align-loops=64");
    process::read(&mut cargo, "install Rust")?;
    let program = target.join("release/call-bench");
    let Some(folder) = bundle else {
        return process::run(&mut Command::new(program), "it was just built");
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    fs::copy(program, folder.join("call-bench"))?;
    println!(
        "Run {} on the machine to measure.",
        folder.join("call-bench").display()
    );
    Ok(())
}
