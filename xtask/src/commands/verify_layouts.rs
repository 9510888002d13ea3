//! `cargo xtask verify-layouts`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::api::Api;
use crate::extract::with_installed_sdk;
use crate::facts::Facts;
use crate::target::{Target, Targets};
use crate::toolchain;
use crate::verify::{self, Report};
use crate::workspace::Workspace;

/// Prove every declaration against the vendors' headers, for each installed target.
#[derive(clap::Args)]
pub struct Args {
    /// Only this API or family: cuda, cuda-driver, cuda-runtime, nvrtc, hip, hip-runtime, hiprtc, opencl.
    #[arg(long)]
    api: Vec<String>,
    /// Only this target. One that is not installed is built from the standard library's source.
    #[arg(long, conflicts_with = "all_targets")]
    target: Vec<Target>,
    /// All nine targets; fail if one is unavailable.
    #[arg(long)]
    all_targets: bool,
    /// Read the headers of the SDK installed here with clang, in place of the committed facts.
    #[arg(long, value_name = "DIR")]
    sdk: Option<PathBuf>,
    /// Also list what is not declared, by header section.
    #[arg(long)]
    missing: bool,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let apis = Api::select(&args.api)?;
    let (targets, unchecked) = choose_targets(args)?;
    let facts = match &args.sdk {
        Some(folder) => with_installed_sdk(workspace, folder, &apis)?,
        None => verify::in_parallel(&apis, |&api| Ok((api, Facts::read(workspace, api)?)))?,
    };
    let report = Report {
        unchecked_targets: unchecked.iter().collect(),
        ..verify::verify(workspace, &facts, args.sdk.is_some(), targets)?
    };
    let text = match (args.json, args.missing) {
        (true, _) => serde_json::to_string_pretty(&report)? + "\n",
        (false, true) => format!("{}\n{}", report.missing_text(), report.text()),
        (false, false) => report.text(),
    };
    io::stdout().write_all(text.as_bytes())?;
    if let Some(error) = report.build_error {
        bail!(error);
    }
    ensure!(
        report.ok,
        "mismatches with the headers: {}",
        report.mismatch_count()
    );
    eprintln!("Every declaration matches the headers.");
    Ok(())
}

/// The targets to check, and those that are left out only because they are not installed.
fn choose_targets(args: &Args) -> Result<(Targets, Targets)> {
    let asked: Targets = if args.target.is_empty() {
        Targets::ALL
    } else {
        args.target.iter().copied().collect()
    };
    let (installed, absent): (Vec<_>, Vec<_>) = asked
        .iter()
        .partition(|target| toolchain::is_installed(target.triple()));
    let advice = format!("rustup target add {}", absent.iter().join(" "));
    if args.all_targets || !args.target.is_empty() {
        if !absent.is_empty() {
            toolchain::library_source().with_context(|| {
                format!("some targets are unavailable; add them with `{advice}`")
            })?;
        }
        return Ok((asked, Targets::default()));
    }
    ensure!(
        !installed.is_empty(),
        "none of the verified targets is installed; add at least one of them with `{advice}`"
    );
    Ok((
        installed.into_iter().collect(),
        absent.into_iter().collect(),
    ))
}
