//! The download cache. An entry is a folder that appears whole, by a rename, and never changes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use fs4::fs_std::FileExt;
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};

/// An entry's folder name: readable, and different for each `identity`.
pub fn name(label: &str, identity: &str) -> String {
    format!("{label}-{}", hex::encode(&Sha256::digest(identity)[..6]))
}

/// Returns the entry `name`, making it first if there is none.
///
/// `fill` gets an empty folder to work in, and the path where it must create the entry's contents.
/// Only one process fills at a time, so it may also use the clients' state in `downloads`.
pub fn get_or_fill(
    downloads: &Path,
    name: &str,
    description: &str,
    fill: impl FnOnce(&Path, &Path) -> Result<()>,
) -> Result<PathBuf> {
    let entry = downloads.join(name);
    if entry.is_dir() {
        return Ok(entry);
    }
    let _lock = lock(downloads).with_context(|| {
        let folder = downloads.display();
        format!("cannot write to {folder}: set XTASK_CACHE to another folder")
    })?;
    if entry.is_dir() {
        return Ok(entry);
    }

    // Whatever is here was left by an interrupted run. What cannot be removed does no harm.
    let partial = downloads.join("partial");
    fs::remove_dir_all(&partial).ok();
    fs::create_dir_all(&partial)?;
    let work = tempfile::tempdir_in(&partial)?;
    let contents = work.path().join("contents");

    eprintln!("Fetching {description}");
    let style = ProgressStyle::with_template("  {spinner} {elapsed}")?;
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let filled = fill(work.path(), &contents);
    spinner.finish_and_clear();
    filled?;

    anyhow::ensure!(
        contents.is_dir(),
        "it holds no header or library: check its entry in xtask/sdks.toml"
    );
    fs::rename(&contents, &entry)?;
    Ok(entry)
}

/// Takes the cache's lock, which is released when the file is closed or the process ends.
fn lock(downloads: &Path) -> Result<File> {
    fs::create_dir_all(downloads)?;
    let file = File::create(downloads.join("lock"))?;
    if !file.try_lock_exclusive()? {
        eprintln!("Waiting for another download into {}", downloads.display());
        file.lock_exclusive()?;
    }
    Ok(file)
}
