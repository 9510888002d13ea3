//! `cargo xtask facts`

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::api::Api;
use crate::extract::Extractor;
use crate::facts::Facts;
use crate::sdk::{NoLongerServed, Pins};
use crate::workspace::Workspace;

/// Download the pinned SDKs, and rewrite the facts from their headers and libraries.
#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the facts would change.
    #[arg(long)]
    check: bool,
    /// Only this API or family.
    #[arg(long)]
    api: Vec<String>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let apis = Api::select(&args.api)?;
    let pins = Pins::read(workspace)?;
    let extractor = Extractor::new(workspace)?;
    // Nothing is written until every SDK has been read.
    let mut changed = Vec::new();
    for api in apis {
        let text = extract(workspace, &extractor, &pins, api)?.to_text();
        let path = Facts::path(workspace, api);
        if !fs::read_to_string(&path).is_ok_and(|committed| committed.lines().eq(text.lines())) {
            changed.push((path, text));
        }
    }
    ensure!(
        !args.check || changed.is_empty(),
        "the SDKs give other facts than {}; run `cargo xtask facts` and review the change",
        changed.iter().map(|(path, _)| path.display()).join(", ")
    );
    for (path, text) in &changed {
        replace(path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("Rewrote {}", path.display());
    }
    println!("The facts are up to date.");
    Ok(())
}

fn extract(workspace: &Workspace, extractor: &Extractor, pins: &Pins, api: &Api) -> Result<Facts> {
    let mut facts = Facts::default();
    for sdk in pins
        .sdks(api.family)
        .into_iter()
        .filter(|sdk| sdk.version >= api.oldest)
    {
        eprintln!("Reading {} {}", api.name, sdk.version);
        match sdk.fetch(workspace) {
            Ok(files) => extractor.add_sdk(&mut facts, api, sdk.version, &files)?,
            Err(error) if error.is::<NoLongerServed>() => {
                let committed = Facts::read(workspace, api)?;
                let Some(index) = committed
                    .sdks
                    .iter()
                    .position(|version| *version == sdk.version)
                else {
                    return Err(error);
                };
                eprintln!(
                    "warning: {error:#}\nThe committed facts of {} {} stand, and were not checked.",
                    api.name, sdk.version
                );
                facts.copy_sdk(&committed, index);
            }
            Err(error) => return Err(error),
        }
    }
    ensure!(
        !facts.sdks.is_empty(),
        "xtask/sdks.toml pins no SDK for {}",
        api.name
    );
    Ok(facts)
}

/// Writes `path` whole or not at all.
fn replace(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file()
        .set_permissions(fs::metadata(folder.with_file_name("Cargo.toml"))?.permissions())?;
    file.persist(path)?;
    Ok(())
}
