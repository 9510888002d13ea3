//! `cargo xtask fetch`.

use anyhow::Result;
use clap::ValueEnum;

use crate::sdk::{Family, Pins, Sdk};
use crate::version::Version;
use crate::workspace::Workspace;

/// Download the pinned SDKs and print where their headers and libraries are
#[derive(clap::Args)]
pub struct Args {
    /// Only the SDKs of this family
    family: Option<Family>,
    /// Only this release, such as 12.9
    version: Option<Version>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let pins = Pins::read(workspace)?;
    let sdks: Vec<&Sdk> = match (args.family, args.version) {
        (Some(family), Some(version)) => vec![pins.sdk(family, version)?],
        (Some(family), None) => pins.sdks(family),
        (None, _) => Family::value_variants()
            .iter()
            .flat_map(|&family| pins.sdks(family))
            .collect(),
    };
    for sdk in sdks {
        let unpacked = sdk.fetch(workspace)?;
        println!("{sdk}");
        for folder in &unpacked.include_dirs {
            println!("  include {}", folder.display());
        }
        for library in &unpacked.libraries {
            println!("  library {}", library.display());
        }
    }
    Ok(())
}
