//! `cargo xtask abi-diff`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::abi_diff::{Category, Diff};
use crate::api::Api;
use crate::extract::with_installed_sdk;
use crate::facts::Facts;
use crate::target::Target;
use crate::version::Version;
use crate::workspace::Workspace;

/// Show what changed between two SDKs, with the silent breaks first.
#[derive(clap::Args)]
pub struct Args {
    /// An API or a family: cuda, cuda-driver, cuda-runtime, nvrtc, hip, hip-runtime, hiprtc, opencl.
    api: String,
    /// A pinned version, such as 12.9.
    old: Version,
    /// Another pinned version.
    #[arg(required_unless_present = "sdk", conflicts_with = "sdk")]
    new: Option<Version>,
    /// Compare with the SDK that is installed here, read with clang.
    #[arg(long, value_name = "DIR")]
    sdk: Option<PathBuf>,
    #[arg(long, default_value_t = Target::LINUX_64)]
    target: Target,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let apis = Api::select(std::slice::from_ref(&args.api))?;
    let subjects = match &args.sdk {
        Some(folder) => with_installed_sdk(workspace, folder, &apis)?,
        None => apis
            .into_iter()
            .map(|api| anyhow::Ok((api, Facts::read(workspace, api)?)))
            .try_collect()?,
    };
    let mut sections = Vec::new();
    let mut unpinned = Vec::new();
    for (api, facts) in &subjects {
        let installed = args.sdk.as_ref().map(|_| facts.sdks.len() - 1);
        let pinned = &facts.sdks[..installed.unwrap_or(facts.sdks.len())];
        let index_of = |version: Version| pinned.iter().position(|sdk| *sdk == version);
        let Some((old, new)) = index_of(args.old).zip(installed.or_else(|| index_of(args.new?)))
        else {
            unpinned.push(format!(
                "{} has facts for {} only",
                api.name,
                pinned.iter().join(", ")
            ));
            continue;
        };
        let diff = Diff {
            old: facts.view(old, args.target),
            new: facts.view(new, args.target),
        };
        let title = format!("{} {} to {}", api.name, facts.sdks[old], facts.sdks[new]);
        sections.extend(
            diff.changes()
                .into_iter()
                .map(|(category, lines)| (category, title.clone(), lines)),
        );
    }
    if unpinned.len() == subjects.len() {
        bail!("{}", unpinned.join("; "));
    }
    unpinned
        .iter()
        .for_each(|note| eprintln!("Skipped: {note}."));
    let mut out = io::stdout().lock();
    for (category, title, lines) in sections.iter().sorted_by_key(|(category, ..)| *category) {
        writeln!(
            out,
            "{} in {title} ({})\n  {}\n",
            heading(*category),
            lines.len(),
            lines.join("\n  ")
        )?;
    }
    if sections.is_empty() {
        writeln!(out, "No differences.")?;
    }
    Ok(())
}

fn heading(category: Category) -> &'static str {
    match category {
        Category::SilentBreak => "Silent breaks",
        Category::Removed => "Removed",
        Category::Compatible => "Changed, with the same ABI,",
        Category::Added => "Added",
    }
}
