//! Clean builds, with their dependencies.

use anyhow::Result;

use super::{CUDARC, Project, median, ours};
use crate::workspace::Workspace;

/// A cargo command to time, and the one that comes before it, untimed.
struct Step {
    title: &'static str,
    timed: &'static [&'static str],
    before: Option<&'static [&'static str]>,
}

const DEBUG: Step = Step {
    title: "debug",
    timed: &["build"],
    before: None,
};
const RELEASE: Step = Step {
    title: "release",
    timed: &["build", "--release"],
    before: None,
};
const CHECK: Step = Step {
    title: "check, libc built",
    timed: &["check"],
    before: Some(&["check", "--package", "libc"]),
};

const OPENCL_SYS: &str = r#"opencl-sys = "=0.6.5""#;

/// Our package, whether it has its default features, the peer's manifest line, and the steps.
const CASES: [(&str, bool, &str, &[Step]); 6] = [
    ("cuda-sys", true, CUDARC, &[DEBUG, RELEASE, CHECK]),
    (
        "hip-sys",
        true,
        r#"cubecl-hip-sys = "=7.14.6085002""#,
        &[DEBUG, RELEASE],
    ),
    ("opencl-sys", true, r#"cl3 = "=0.13.2""#, &[DEBUG, RELEASE]),
    ("cuda-sys", false, OPENCL_SYS, &[DEBUG, RELEASE]),
    ("hip-sys", false, OPENCL_SYS, &[DEBUG, RELEASE]),
    ("opencl-sys", false, OPENCL_SYS, &[DEBUG, RELEASE]),
];

pub fn run(workspace: &Workspace, runs: usize) -> Result<()> {
    for (package, default_features, peer_line, steps) in CASES {
        let peer = peer_line.split(' ').next().unwrap_or_default();
        let features = if default_features {
            "defaults"
        } else {
            "no-features"
        };
        let sides = [
            (
                Project::new(
                    workspace,
                    &format!("our-{package}-{features}"),
                    &ours(package, default_features),
                    "fn main() {}",
                )?,
                package,
            ),
            (
                Project::new(
                    workspace,
                    &format!("peer-{peer}"),
                    peer_line,
                    "fn main() {}",
                )?,
                peer,
            ),
        ];
        for step in steps {
            let mut samples = [Vec::new(), Vec::new()];
            for run in 0..runs {
                for side in [run % 2, 1 - run % 2] {
                    let (project, package) = &sides[side];
                    samples[side].push(step.time(project, package)?);
                }
            }
            let [own, other] = samples.map(median);
            let what = format!("{package}, {features}, {}", step.title);
            println!(
                "{what:<40} ours {own:5.2} s  {peer:>14} {other:5.2} s  {:.2}x",
                other / own
            );
        }
    }
    Ok(())
}

impl Step {
    fn time(&self, project: &Project<'_>, package: &str) -> Result<f64> {
        project.cargo(&["clean"])?;
        let has_libc =
            std::fs::read_to_string(project.folder.join("Cargo.lock"))?.contains("name = \"libc\"");
        if let Some(before) = self.before.filter(|_| has_libc) {
            project.cargo(before)?;
        }
        project.cargo(&[self.timed, &["--offline", "--package", package]].concat())
    }
}
