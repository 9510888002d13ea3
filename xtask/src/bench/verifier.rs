//! `verify-layouts`, warm.

use std::env;
use std::fs::File;
use std::process::Command;
use std::time::SystemTime;

use anyhow::Result;

use super::{median, time};
use crate::api::APIS;
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, runs: usize) -> Result<()> {
    for (targets, arguments) in [
        ("installed targets", &[][..]),
        ("all targets", &["--all-targets"]),
    ] {
        let mut verify = Command::new(env::current_exe()?);
        verify.arg("verify-layouts").args(arguments);
        time(&mut verify)?;
        let unchanged = (0..runs)
            .map(|_| time(&mut verify))
            .collect::<Result<_>>()?;
        let edited = (0..runs)
            .map(|_| touch_crates(workspace).and_then(|()| time(&mut verify)))
            .collect::<Result<_>>()?;
        let what = format!("verify-layouts, {targets}");
        println!(
            "{what:<40} unchanged {:.1} s, after an edit to every crate {:.1} s",
            median(unchanged),
            median(edited)
        );
    }
    Ok(())
}

fn touch_crates(workspace: &Workspace) -> Result<()> {
    for api in &APIS {
        let root = File::options()
            .append(true)
            .open(workspace.root.join(api.package).join("src/lib.rs"))?;
        root.set_modified(SystemTime::now())?;
    }
    Ok(())
}
