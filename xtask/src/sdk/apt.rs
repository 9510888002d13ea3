//! Debian packages from sid and experimental, fetched with apt. The system's own apt state is
//! neither used nor changed, and nothing is installed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::NoLongerServed;
use super::package::Package;
use crate::process;

const IF_MISSING: &str = "the HIP packages come from Debian, so run this on Debian or in a Debian \
                          container";

/// Read after the system's settings, whose proxies and keys still apply. Its hooks do not: they
/// clean and refresh the system's own caches.
const SETTINGS: &str = r#"
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Architectures;
APT::Architecture "amd64";
APT::Architectures { "amd64"; };
Acquire::Languages "none";
Acquire::IndexTargets::deb::DEP-11::DefaultEnabled "false";
Debug::NoLocking "true";
"#;

/// Downloads `package` into `work` and unpacks it into `folder`.
pub fn unpack(package: &Package, downloads: &Path, work: &Path, folder: &Path) -> Result<()> {
    let apt = Apt::update(downloads)?;
    apt.ensure_served(package)?;
    let mut download = apt.command("apt-get");
    download.args(["download", &package.spec]).current_dir(work);
    process::download(&mut download, IF_MISSING)?;
    let deb = find_deb(package, work)?;
    package.check_hash(&deb)?;
    extract(&deb, folder)
}

/// Downloads `packages` and all that they depend on into `work`, and unpacks them into `folder`.
pub fn install(packages: &[Package], downloads: &Path, work: &Path, folder: &Path) -> Result<()> {
    let apt = Apt::update(downloads)?;
    packages
        .iter()
        .try_for_each(|package| apt.ensure_served(package))?;
    let mut download = apt.command("apt-get");
    download
        .arg(format!("-oDir::Cache::archives={}", work.display()))
        .args(["install", "--download-only", "--no-install-recommends"])
        .args(["--target-release", "experimental"])
        .args(packages.iter().map(|package| &package.spec));
    process::download(&mut download, IF_MISSING)?;
    for package in packages {
        package.check_hash(&find_deb(package, work)?)?;
    }
    for file in fs::read_dir(work)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            extract(&path, folder)?;
        }
    }
    Ok(())
}

/// A private apt state folder with current package lists.
struct Apt {
    state: PathBuf,
}

impl Apt {
    fn update(downloads: &Path) -> Result<Self> {
        let state = downloads.join("apt");
        fs::create_dir_all(state.join("lists/partial"))?;
        fs::create_dir_all(state.join("empty"))?;
        fs::write(state.join("status"), "")?;
        fs::write(state.join("apt.conf"), SETTINGS)?;
        let mirror = mirror()?;
        let sources = format!("deb {mirror} sid main\ndeb {mirror} experimental main\n");
        fs::write(state.join("sources.list"), sources)?;

        let apt = Self { state };
        let mut update = apt.command("apt-get");
        process::download(update.args(["update", "--error-on=any"]), IF_MISSING)?;
        Ok(apt)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (option, path) in [
            ("Dir::Etc::SourceList", "sources.list"),
            ("Dir::Etc::SourceParts", "empty"),
            ("Dir::Etc::PreferencesParts", "empty"),
            ("Dir::State", ""),
            ("Dir::State::status", "status"),
            ("Dir::Cache", ""),
            ("Dir::Cache::pkgcache", "pkgcache.bin"),
            ("Dir::Cache::srcpkgcache", "srcpkgcache.bin"),
        ] {
            command.arg(format!("-o{option}={}", self.state.join(path).display()));
        }
        command.args(["-qq", "-c"]).arg(self.state.join("apt.conf"));
        command
    }

    fn ensure_served(&self, package: &Package) -> Result<()> {
        let mut madison = self.command("apt-cache");
        let table = process::read(madison.args(["madison", package.name()]), IF_MISSING)?;
        let served: Vec<String> = table
            .lines()
            .filter_map(|row| Some(row.split('|').nth(1)?.trim().to_owned()))
            .unique()
            .collect();
        let is_pin = |version: &String| package.spec == format!("{}={version}", package.name());
        if !served.iter().any(is_pin) {
            let package = package.spec.clone();
            bail!(NoLongerServed { package, served });
        }
        Ok(())
    }
}

/// The Debian mirror that this system's apt uses.
fn mirror() -> Result<String> {
    let mut targets = Command::new("apt-get");
    targets.args(["indextargets", "--format", "$(REPO_URI)", "Label: Debian"]);
    let mirrors = process::read(&mut targets, IF_MISSING)?;
    let mirror = mirrors.lines().next().with_context(|| {
        format!("apt knows no Debian mirror: run `apt-get update` first; {IF_MISSING}")
    })?;
    Ok(mirror.to_owned())
}

fn find_deb(package: &Package, folder: &Path) -> Result<PathBuf> {
    let prefix = format!("{}_", package.name());
    let deb = fs::read_dir(folder)?
        .flatten()
        .find(|file| file.file_name().to_string_lossy().starts_with(&prefix))
        .with_context(|| format!("apt-get reported success, but wrote no file for {package}"))?;
    Ok(deb.path())
}

fn extract(deb: &Path, folder: &Path) -> Result<()> {
    let mut dpkg = Command::new("dpkg-deb");
    process::read(dpkg.arg("--extract").arg(deb).arg(folder), IF_MISSING).map(drop)
}
