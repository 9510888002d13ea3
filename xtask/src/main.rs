//! The development commands of this workspace.

mod abi_diff;
mod api;
mod bench;
mod commands;
mod ctype;
mod extract;
mod facts;
mod inventory;
mod process;
mod sdk;
mod target;
mod testing;
mod toolchain;
mod verify;
mod version;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// The development commands of this workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    VerifyLayouts(commands::verify_layouts::Args),
    Doctor(commands::doctor::Args),
    AbiDiff(commands::abi_diff::Args),
    Facts(commands::facts::Args),
    Fetch(commands::fetch::Args),
    TestLive(commands::test_live::Args),
    TestGpu(commands::test_gpu::Args),
    TestCross(commands::test_cross::Args),
    Bench(commands::bench::Args),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Not Debug, whose backtrace would bury the message wherever RUST_BACKTRACE is set.
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    let workspace = Workspace::locate()?;
    match command {
        Command::VerifyLayouts(args) => commands::verify_layouts::run(&workspace, &args),
        Command::Doctor(args) => commands::doctor::run(&workspace, &args),
        Command::AbiDiff(args) => commands::abi_diff::run(&workspace, &args),
        Command::Facts(args) => commands::facts::run(&workspace, &args),
        Command::Fetch(args) => commands::fetch::run(&workspace, &args),
        Command::TestLive(args) => commands::test_live::run(&workspace, &args),
        Command::TestGpu(args) => commands::test_gpu::run(&workspace, &args),
        Command::TestCross(args) => commands::test_cross::run(&workspace, &args),
        Command::Bench(args) => commands::bench::run(&workspace, &args),
    }
}
