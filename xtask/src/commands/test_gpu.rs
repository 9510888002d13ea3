//! `cargo xtask test-gpu`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process;
use crate::sdk::Family;
use crate::testing::bundle;
use crate::workspace::Workspace;

/// Run the tests and examples that need a GPU, or bundle them for another machine
#[derive(clap::Args)]
pub struct Args {
    /// Only these APIs
    #[arg(long, value_delimiter = ',')]
    api: Vec<Family>,
    /// Run nothing: write the built programs and a run.sh into this folder
    #[arg(long, value_name = "DIR")]
    bundle: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "this command needs x86_64 Linux; elsewhere, run \
         `cargo test --all-features --package PACKAGE --test 'gpu_*' -- --ignored`"
    );
    let apis = match args.api.as_slice() {
        [] => Family::value_variants(),
        chosen => chosen,
    };
    match &args.bundle {
        Some(folder) => {
            let script = bundle::write(workspace, apis, folder)?;
            let size = indicatif::DecimalBytes(bundle::size(folder)?);
            println!(
                "Wrote {size}. On the machine with the GPU, run {}",
                script.display()
            );
            Ok(())
        }
        None => {
            let script = bundle::write(workspace, apis, &workspace.scratch("gpu-bundle"))?;
            process::run(Command::new("sh").arg(script), "install a POSIX shell")
        }
    }
}
