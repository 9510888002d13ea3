//! `cargo xtask test-live`.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use clap::builder::PossibleValuesParser;

use crate::testing::libraries::Libraries;
use crate::testing::live::Live;
use crate::testing::suites::SUITES;
use crate::testing::summary::Summary;
use crate::testing::targets::{self, Member};
use crate::workspace::Workspace;

/// Fetch the real libraries that work without a GPU, and run the tests that need them
#[derive(clap::Args)]
pub struct Args {
    /// Only these suites
    #[arg(value_parser = PossibleValuesParser::new(SUITES.iter().map(|suite| suite.name)))]
    suites: Vec<String>,
    /// Only the runs under these libraries
    #[arg(long, value_name = "LIBRARIES", value_delimiter = ',')]
    under: Vec<Libraries>,
    /// Arguments for the test harness, such as a name filter or --nocapture
    #[arg(last = true)]
    harness_args: Vec<String>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "the pinned libraries run on x86_64 Linux only"
    );
    let members = targets::members(workspace)?;
    let mut claimed = BTreeSet::new();
    let mut summary = Summary::default();
    for suite in SUITES {
        if !is_chosen(&args.suites, &suite.name.to_owned()) {
            continue;
        }
        for libraries in suite.under.iter().filter(|set| is_chosen(&args.under, set)) {
            summary.record(format!("{} under {libraries}", suite.name), || {
                let mut environment = libraries.prepare(workspace)?;
                for &(name, value) in suite.variables {
                    environment.set(name, value);
                }
                (suite.run)(&mut Live {
                    workspace,
                    environment,
                    harness_args: &args.harness_args,
                    members: &members,
                    claimed: &mut claimed,
                })
            });
        }
    }
    summary.finish()?;
    if args.suites.is_empty() && args.under.is_empty() {
        ensure_all_claimed(&members, &claimed)?;
    }
    Ok(())
}

fn is_chosen<T: PartialEq>(chosen: &[T], item: &T) -> bool {
    chosen.is_empty() || chosen.contains(item)
}

/// A `live_*` target that no suite runs would never run at all.
fn ensure_all_claimed(members: &[Member], claimed: &BTreeSet<(String, String)>) -> Result<()> {
    for member in members {
        for target in member.targets("test", "live_") {
            if !claimed.contains(&(member.name.clone(), target.to_owned())) {
                bail!(
                    "no suite runs {target} of {}: add a row to xtask/src/testing/suites.rs",
                    member.name
                );
            }
        }
    }
    Ok(())
}
