//! Finding and building the workspace's tests and examples, through cargo's JSON.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::process;
use crate::workspace::Workspace;

/// A member of the workspace.
#[derive(Deserialize)]
pub struct Member {
    pub name: String,
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A test or example that cargo has built.
pub struct Built {
    pub name: String,
    /// The program, or the archive of an example that is a static library.
    pub file: PathBuf,
    pub is_program: bool,
}

pub fn members(workspace: &Workspace) -> Result<Vec<Member>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Member>,
    }
    let mut cargo = workspace.cargo();
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Metadata = serde_json::from_str(&process::read(&mut cargo, "install Rust")?)?;
    Ok(metadata.packages)
}

impl Member {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// The names of the targets of `kind` (`test` or `example`) that start with `prefix`.
    pub fn targets(&self, kind: &str, prefix: &str) -> Vec<&str> {
        self.targets
            .iter()
            .filter(|target| target.kind == [kind] && target.name.starts_with(prefix))
            .map(|target| target.name.as_str())
            .collect()
    }

    /// Builds the named targets of `kind`, with all features.
    ///
    /// Use an example before building another member's: cargo gives equal names the same path.
    pub fn build(&self, workspace: &Workspace, kind: &str, names: &[&str]) -> Result<Vec<Built>> {
        #[derive(Deserialize)]
        struct Artifact {
            target: Target,
            executable: Option<PathBuf>,
            filenames: Vec<PathBuf>,
        }
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let mut cargo = workspace.cargo();
        cargo
            .args(["build", "--package", &self.name, "--all-features"])
            .args(names.iter().map(|name| format!("--{kind}={name}")))
            .arg("--message-format=json-render-diagnostics")
            .stderr(Stdio::inherit());
        let output = cargo.output().context("cannot start cargo")?;
        anyhow::ensure!(output.status.success(), "{} does not build", self.name);
        let built = String::from_utf8_lossy(&output.stdout)
            .lines()
            .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
            .filter(|artifact| artifact.target.kind == [kind])
            .filter_map(|artifact| {
                Some(Built {
                    name: artifact.target.name,
                    is_program: artifact.executable.is_some(),
                    file: artifact
                        .executable
                        .or(artifact.filenames.into_iter().next())?,
                })
            })
            .collect();
        Ok(built)
    }
}
