//! One pinned file: where it comes from, its hash, and which parts of it are unpacked.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wildmatch::WildMatch;

use super::{apt, cache, conda, pip};

const LIBRARY_NAMES: [&str; 4] = ["*.so", "*.so.*", "*.dll", "*.lib"];

#[derive(Deserialize)]
#[serde(try_from = "Entry")]
pub struct Package {
    pub client: Client,
    /// The name and version, in the client's own syntax.
    pub spec: String,
    sha256: String,
    only: Option<WildMatch>,
}

#[derive(PartialEq, Eq)]
pub enum Client {
    Pip { platform: String },
    Conda,
    Apt,
}

impl Package {
    pub fn name(&self) -> &str {
        self.spec.split('=').next().unwrap_or_default()
    }

    /// Returns the folder in `downloads` that holds this package's headers and libraries.
    pub fn fetch(&self, downloads: &Path) -> Result<PathBuf> {
        let name = cache::name(self.name(), &self.identity());
        cache::get_or_fill(downloads, &name, &self.spec, |work, folder| {
            let everything = work.join("everything");
            match &self.client {
                Client::Pip { platform } => return pip::unpack(self, platform, work, folder),
                Client::Conda => conda::unpack(self, downloads, &everything)?,
                Client::Apt => apt::unpack(self, downloads, work, &everything)?,
            }
            self.copy_kept(&everything, folder)
        })
    }

    /// Changes whenever the unpacked files could.
    pub fn identity(&self) -> String {
        let only = self.only.as_ref().map(WildMatch::pattern);
        format!("{} {} {}", self.spec, self.sha256, only.unwrap_or_default())
    }

    /// Fails unless `file` is the pinned one.
    pub fn check_hash(&self, file: &Path) -> Result<()> {
        let mut hasher = Sha256::new();
        File::open(file)
            .and_then(|mut opened| io::copy(&mut opened, &mut hasher))
            .with_context(|| format!("cannot read {}", file.display()))?;
        let actual = hex::encode(hasher.finalize());
        ensure!(
            actual.eq_ignore_ascii_case(&self.sha256),
            "wrong hash: {self} has SHA-256 {actual}, but xtask/sdks.toml pins {}. It was not \
             used. If the pin is new, correct it; if not, check which mirror served the file",
            self.sha256
        );
        Ok(())
    }

    /// Whether to unpack the file at `path`, which is relative to the package.
    pub fn keeps(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_header = path.iter().any(|part| part == "include");
        let is_library = LIBRARY_NAMES
            .iter()
            .any(|pattern| WildMatch::new(pattern).matches(&name));
        let slashed = path.to_string_lossy().replace('\\', "/");
        (is_header || is_library) && self.only.as_ref().is_none_or(|only| only.matches(&slashed))
    }

    fn copy_kept(&self, everything: &Path, folder: &Path) -> Result<()> {
        for entry in WalkDir::new(everything) {
            let entry = entry?;
            let path = entry.path().strip_prefix(everything)?;
            if entry.file_type().is_file() && self.keeps(path) {
                io::copy(&mut File::open(entry.path())?, &mut create(folder, path)?)?;
            }
        }
        Ok(())
    }
}

/// Creates the file `path` under `folder`, and the folders on the way to it.
pub fn create(folder: &Path, path: &Path) -> io::Result<File> {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    File::create(path)
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spec)
    }
}

/// A package as `sdks.toml` spells it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    pip: Option<String>,
    platform: Option<String>,
    conda: Option<String>,
    apt: Option<String>,
    sha256: String,
    only: Option<String>,
}

impl TryFrom<Entry> for Package {
    type Error = Error;

    fn try_from(entry: Entry) -> Result<Self> {
        let (client, spec) = match (entry.pip, entry.platform, entry.conda, entry.apt) {
            (Some(spec), Some(platform), None, None) => (Client::Pip { platform }, spec),
            (None, None, Some(spec), None) => (Client::Conda, spec),
            (None, None, None, Some(spec)) => (Client::Apt, spec),
            _ => bail!("a package needs either `pip` and `platform`, or `conda`, or `apt`"),
        };
        ensure!(spec.contains('='), "`{spec}` names no version");
        Ok(Self {
            client,
            spec,
            sha256: entry.sha256,
            only: entry.only.as_deref().map(WildMatch::new),
        })
    }
}
