//! conda-forge packages, fetched with micromamba.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::package::Package;
use crate::process;

const IF_MISSING: &str = "install micromamba, the conda-forge client, which is a single program";

/// Installs `package` alone into the new folder `prefix`.
pub fn unpack(package: &Package, downloads: &Path, prefix: &Path) -> Result<()> {
    let mut micromamba = create(downloads, prefix);
    process::download(micromamba.args(["--no-deps", &package.spec]), IF_MISSING)?;
    check_hash(package, downloads)
}

/// Installs `packages` and their dependencies into `prefix`, to be used once that is renamed to `home`.
pub fn install(packages: &[Package], downloads: &Path, prefix: &Path, home: &Path) -> Result<()> {
    let mut micromamba = create(downloads, prefix);
    micromamba
        .arg("--relocate-prefix")
        .arg(home)
        .args(packages.iter().map(|package| &package.spec));
    process::download(&mut micromamba, IF_MISSING)?;
    packages
        .iter()
        .try_for_each(|package| check_hash(package, downloads))
}

fn create(downloads: &Path, prefix: &Path) -> Command {
    let mut micromamba = Command::new("micromamba");
    micromamba
        .args(["create", "--yes", "--quiet", "--platform", "linux-64"])
        .args(["--override-channels", "--channel", "conda-forge"])
        .arg("--root-prefix")
        .arg(downloads.join("conda"))
        .arg("--prefix")
        .arg(prefix)
        .env("CONDA_PKGS_DIRS", archives(downloads));
    micromamba
}

fn archives(downloads: &Path) -> PathBuf {
    downloads.join("conda/pkgs")
}

/// Checks the archive that micromamba installed `package` from.
fn check_hash(package: &Package, downloads: &Path) -> Result<()> {
    let file_name = format!("{}.conda", package.spec.replace('=', "-"));
    let archive = WalkDir::new(archives(downloads))
        .max_depth(6)
        .into_iter()
        .flatten()
        .find(|entry| entry.file_name() == file_name.as_str())
        .with_context(|| format!("micromamba kept no {file_name}: pin it as NAME=VERSION=BUILD"))?;
    package.check_hash(archive.path()).inspect_err(|_| {
        // micromamba would otherwise install from this file again.
        fs::remove_dir_all(archives(downloads)).ok();
    })
}
