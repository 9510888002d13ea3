//! `cargo xtask doctor`

use anyhow::{Context, Result, ensure};

use crate::workspace::Workspace;

/// Show which GPU libraries and devices this machine has, or where each was looked for.
#[derive(clap::Args)]
pub struct Args {
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

/// The report is a program of its own, so that the verifier builds even when the crates do not.
pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let mut cargo = workspace.cargo();
    cargo
        .args([
            "run",
            "--quiet",
            "--package",
            "xtask",
            "--example",
            "doctor",
            "--",
        ])
        .args(args.json.then_some("--json"));
    let status = cargo.status().context("cannot run cargo")?;
    ensure!(status.success(), "the report ended with {status}");
    Ok(())
}
