//! The development commands of this workspace.

mod commands;
mod process;
mod sdk;
mod toolchain;
mod version;
mod workspace;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// The development commands of this workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Fetch(commands::fetch::Args),
}

fn main() -> Result<()> {
    let command = Command::parse();
    let workspace = Workspace::locate()?;
    match command {
        Command::Fetch(args) => commands::fetch::run(&workspace, &args),
    }
}
