//! Libraries installed with their dependencies, so that tests can run them.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;

use super::package::{Client, Package};
use super::{apt, cache, conda};
use crate::workspace::Workspace;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runtime {
    pub name: String,
    packages: Vec<Package>,
}

impl Runtime {
    /// Returns the folder that the packages are installed in, installing them first if need be.
    pub fn install(&self, workspace: &Workspace) -> Result<PathBuf> {
        let (downloads, packages) = (workspace.downloads(), self.packages.as_slice());
        // Installed conda packages hold their own absolute path, so a moved cache starts afresh.
        let pins = packages.iter().map(Package::identity).join("\n");
        let name = cache::name(&self.name, &format!("{}\n{pins}", downloads.display()));
        let description = format!("{} and its dependencies", self.name);
        cache::get_or_fill(
            &downloads,
            &name,
            &description,
            |work, folder| match packages.iter().map(|each| &each.client).all_equal_value() {
                Ok(Client::Conda) => {
                    conda::install(packages, &downloads, folder, &downloads.join(&name))
                }
                Ok(Client::Apt) => apt::install(packages, &downloads, work, folder),
                _ => bail!("a runtime's packages must be all `conda` or all `apt`"),
            },
        )
        .with_context(|| format!("cannot fetch {}", self.name))
    }
}
