//! `cargo xtask bench`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::workspace::Workspace;
use crate::{bench, process};

/// Measure build time, binary size and the cost of calls, beside the peers.
#[derive(clap::Args)]
pub struct Args {
    /// What to measure; everything by default.
    parts: Vec<Part>,
    /// How often to time each build. The median is shown.
    #[arg(long, default_value = "5")]
    runs: NonZeroUsize,
    /// Put the program for `calls` in this folder, for a machine with a GPU, and do not run it.
    #[arg(long, value_name = "DIR")]
    bundle: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Builds,
    Size,
    Calls,
    Pitched,
    Verifier,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    for part in if args.parts.is_empty() {
        Part::value_variants()
    } else {
        &args.parts
    } {
        match part {
            Part::Builds => bench::builds::run(workspace, args.runs.get())?,
            Part::Size => bench::size::run(workspace)?,
            Part::Calls => bench::calls::run(workspace, args.bundle.as_deref())?,
            Part::Pitched => {
                let arguments = [
                    "bench",
                    "--quiet",
                    "--package",
                    "gpu-common-types",
                    "--bench",
                    "pitched",
                ];
                process::run(workspace.cargo().args(arguments), "install Rust")?;
            }
            Part::Verifier => bench::verifier::run(workspace, args.runs.get())?,
        }
    }
    Ok(())
}
