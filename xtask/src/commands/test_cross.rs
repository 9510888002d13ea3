//! `cargo xtask test-cross`.

use anyhow::Result;
use clap::ValueEnum;

use crate::testing::cross::Platform;
use crate::testing::summary::Summary;
use crate::workspace::Workspace;

/// Run the libraries' ordinary tests on other platforms
#[derive(clap::Args)]
pub struct Args {
    /// Only these platforms
    platforms: Vec<Platform>,
    /// Arguments for the test harness, such as a name filter or --nocapture
    #[arg(last = true)]
    harness_args: Vec<String>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let platforms = match args.platforms.as_slice() {
        [] => Platform::value_variants(),
        chosen => chosen,
    };
    let mut summary = Summary::default();
    for platform in platforms {
        summary.record(platform.triple().to_owned(), || {
            platform.test(workspace, &args.harness_args)
        });
    }
    summary.finish()
}
