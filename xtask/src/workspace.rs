//! Where the workspace and its scratch folders are, and how to run cargo in it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// The checkout that a command works on.
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// Finds the checkout that holds the current directory.
    pub fn locate() -> Result<Self> {
        let current = env::current_dir().context("cannot read the current directory")?;
        let root = current
            .ancestors()
            .find(|folder| folder.join("xtask/Cargo.toml").is_file())
            .context("not inside the workspace: run this from a checkout")?;
        Ok(Self {
            root: root.to_owned(),
        })
    }

    /// A file or folder of the data committed under `xtask/`.
    pub fn data(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join("xtask").join(name)
    }

    /// A folder for generated files, which git ignores.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.root.join("target").join(name)
    }

    /// The folder for downloads: `XTASK_CACHE`, so that checkouts can share one, or `target/sdks`.
    pub fn downloads(&self) -> PathBuf {
        env::var_os("XTASK_CACHE")
            .map_or_else(|| self.scratch("sdks"), |cache| self.root.join(cache))
    }

    /// The cargo that started this program, set to run at the root.
    pub fn cargo(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.current_dir(&self.root);
        command
    }
}
