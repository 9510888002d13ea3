//! The vendors' SDKs as pinned in `xtask/sdks.toml`, and their download.

mod apt;
mod cache;
mod conda;
mod package;
mod pip;
mod runtime;

use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;
use walkdir::WalkDir;

use self::package::Package;
use self::runtime::Runtime;
use crate::version::Version;
use crate::workspace::Workspace;

/// A vendor's line of SDKs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Family {
    Cuda,
    Hip,
    OpenCl,
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cuda => "cuda",
            Self::Hip => "hip",
            Self::OpenCl => "opencl",
        })
    }
}

/// The contents of `xtask/sdks.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pins {
    #[serde(default, rename = "sdk")]
    sdks: Vec<Sdk>,
    #[serde(default, rename = "runtime")]
    runtimes: Vec<Runtime>,
}

impl Pins {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let path = workspace.data("sdks.toml");
        let parse = || -> Result<Self> {
            let pins: Self = toml::from_str(&fs::read_to_string(&path)?)?;
            if let Some(sdk) = pins.sdks.iter().map(Sdk::to_string).duplicates().next() {
                bail!("{sdk} is pinned twice");
            }
            Ok(pins)
        };
        parse().with_context(|| format!("cannot read the pins in {}", path.display()))
    }

    /// The pinned SDKs of `family`, oldest first.
    pub fn sdks(&self, family: Family) -> Vec<&Sdk> {
        self.sdks
            .iter()
            .filter(|sdk| sdk.family == family)
            .sorted_by_key(|sdk| sdk.version)
            .collect()
    }

    pub fn sdk(&self, family: Family, version: Version) -> Result<&Sdk> {
        let sdks = self.sdks(family);
        let found = sdks.iter().find(|sdk| sdk.version == version);
        found.copied().with_context(|| {
            let pinned = sdks.iter().map(|sdk| sdk.version).join(", ");
            format!("{family} {version} is not pinned: xtask/sdks.toml has {pinned}")
        })
    }

    pub fn runtime(&self, name: &str) -> Result<&Runtime> {
        let found = self.runtimes.iter().find(|runtime| runtime.name == name);
        found.with_context(|| format!("xtask/sdks.toml has no runtime named {name}"))
    }
}

/// One release of one family.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sdk {
    pub family: Family,
    pub version: Version,
    packages: Vec<Package>,
}

/// An SDK on disk.
#[derive(Default)]
pub struct Unpacked {
    /// The folders to give a C compiler, in search order.
    pub include_dirs: Vec<PathBuf>,
    /// Every shared library and import library. None is a symbolic link.
    pub libraries: Vec<PathBuf>,
}

impl Sdk {
    /// Downloads, checks and unpacks each package that is not in the cache yet.
    ///
    /// The error downcasts to [`NoLongerServed`] when Debian has dropped a pinned package.
    pub fn fetch(&self, workspace: &Workspace) -> Result<Unpacked> {
        self.fetch_packages(workspace, self.packages.iter())
    }

    /// Fetches only the first package whose name contains `part`, and returns its file `name`.
    pub fn fetch_library(&self, workspace: &Workspace, part: &str, name: &str) -> Result<PathBuf> {
        let package = self.packages.iter().find(|each| each.name().contains(part));
        let libraries = self
            .fetch_packages(workspace, package.into_iter())?
            .libraries;
        let found = libraries.into_iter().find(|path| path.ends_with(name));
        found.with_context(|| format!("{self} has no {part} package that holds {name}"))
    }

    fn fetch_packages<'a>(
        &self,
        workspace: &Workspace,
        packages: impl Iterator<Item = &'a Package>,
    ) -> Result<Unpacked> {
        let mut unpacked = Unpacked::default();
        for package in packages {
            let folder = package
                .fetch(&workspace.downloads())
                .with_context(|| format!("cannot fetch {package} for {self}"))?;
            let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter();
            while let Some(entry) = entries.next().transpose()? {
                if entry.file_type().is_file() {
                    unpacked.libraries.push(entry.into_path());
                } else if entry.file_name() == "include" {
                    unpacked.include_dirs.push(entry.into_path());
                    entries.skip_current_dir();
                }
            }
        }
        Ok(unpacked)
    }
}

impl fmt::Display for Sdk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.family, self.version)
    }
}

/// A pinned Debian package that the archive has dropped. It keeps only the newest upload.
#[derive(Debug)]
pub struct NoLongerServed {
    /// The pin, as `NAME=VERSION`.
    pub package: String,
    /// The versions that the archive has now.
    pub served: Vec<String>,
}

impl fmt::Display for NoLongerServed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let served = match self.served.as_slice() {
            [] => "no version of that package".to_owned(),
            versions => versions.join(" and "),
        };
        write!(
            f,
            "Debian no longer serves {}; sid and experimental have {served}. Pin what is served \
             now in xtask/sdks.toml",
            self.package
        )
    }
}

impl std::error::Error for NoLongerServed {}
