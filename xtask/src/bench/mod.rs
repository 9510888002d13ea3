//! Measures us beside the peers.

pub mod builds;
pub mod calls;
pub mod size;
pub mod verifier;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;

use crate::process;
use crate::workspace::Workspace;

const CUDARC: &str = r#"cudarc = { version = "=0.19.10", default-features = false, features = ["std", "driver", "runtime", "nvrtc", "dynamic-loading", "cuda-13000"] }"#;

/// A scratch package with one dependency.
struct Project<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
}

impl<'a> Project<'a> {
    /// Writes the package and downloads what it needs. `dependency` is a line of its manifest.
    fn new(workspace: &'a Workspace, name: &str, dependency: &str, main: &str) -> Result<Self> {
        let project = Self {
            workspace,
            folder: workspace.scratch("bench").join(name),
        };
        fs::create_dir_all(project.folder.join("src"))?;
        let manifest = format!(
            "[workspace]\n[package]\nname = \"{name}\"\nedition = \"2024\"\n[profile.release]\nstrip = true\n[dependencies]\n{dependency}\n"
        );
        fs::write(project.folder.join("Cargo.toml"), manifest)?;
        fs::write(project.folder.join("src/main.rs"), main)?;
        project.cargo(&["fetch"])?;
        Ok(project)
    }

    /// Runs cargo, and returns the seconds that it took.
    fn cargo(&self, arguments: &[&str]) -> Result<f64> {
        let mut cargo = self.workspace.cargo();
        cargo
            .current_dir(&self.folder)
            .args(arguments)
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", "target");
        // Cargo does this for a git or registry dependency, but ours is here by path.
        cargo.env("RUSTFLAGS", "--cap-lints=allow");
        time(&mut cargo)
    }
}

/// The manifest line for one of our crates, as seen from a project.
fn ours(package: &str, default_features: bool) -> String {
    format!(
        "{package} = {{ path = \"../../../{package}\", default-features = {default_features} }}"
    )
}

fn time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    process::read(command, "install Rust")?;
    Ok(start.elapsed().as_secs_f64())
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
