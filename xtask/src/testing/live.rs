//! One run of a live suite under one set of libraries.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::harness;
use super::libraries::Environment;
use super::targets::Member;
use crate::process;
use crate::workspace::Workspace;

/// What a suite's function is given.
pub struct Live<'a> {
    pub workspace: &'a Workspace,
    /// Starts programs under the libraries of this run.
    pub environment: Environment,
    /// The user's arguments for the test harness.
    pub harness_args: &'a [String],
    pub members: &'a [Member],
    /// The package and name of each test target that any suite has asked for.
    pub claimed: &'a mut BTreeSet<(String, String)>,
}

impl Live<'_> {
    /// Runs the ignored tests of an integration-test target, and returns how many passed.
    pub fn test(&mut self, package: &str, target: &str) -> Result<usize> {
        self.claimed.insert((package.into(), target.into()));
        let member = self.member(package)?;
        let built = member.build(self.workspace, "test", &[target])?;
        let program = &built.first().context("cargo built no test program")?.file;

        let mut command = self.environment.command(program)?;
        command
            .arg("--ignored")
            .args(self.harness_args)
            .current_dir(member.folder())
            .env("CARGO_MANIFEST_DIR", member.folder());
        harness::run(&mut command)
    }

    /// Runs each example of a package, and returns how many there are.
    pub fn examples(&self, package: &str) -> Result<usize> {
        let member = self.member(package)?;
        let built = member.build(self.workspace, "example", &member.targets("example", ""))?;
        for example in &built {
            process::run(
                &mut self.environment.command(&example.file)?,
                "build it again",
            )?;
        }
        Ok(built.len())
    }

    fn member(&self, package: &str) -> Result<&Member> {
        let member = self.members.iter().find(|member| member.name == package);
        member.with_context(|| format!("the workspace has no package {package}"))
    }
}
