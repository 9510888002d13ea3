//! Has rustc judge the claims: writes them into crates, runs `cargo check` and reads the errors.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use fs4::fs_std::FileExt;
use itertools::Itertools;

use super::finding::Aspect;
use crate::api::Api;
use crate::facts::Value;
use crate::inventory::SiteId;
use crate::target::{Target, Targets};
use crate::toolchain;
use crate::workspace::Workspace;

/// Few enough for a failure's message to fit the prelude's buffer.
const CLAIMS_PER_ITEM: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Claim {
    /// A constant expression has this value.
    Equals {
        expression: String,
        value: i128,
        is_float: bool,
    },
    /// A statement type-checks. `header` is what to show if it does not.
    Compiles { statement: String, header: String },
}

impl Claim {
    pub fn equals(expression: String, value: i128) -> Self {
        Self::Equals {
            expression,
            value,
            is_float: false,
        }
    }

    /// The header's side of the claim.
    pub fn header(&self) -> String {
        match self {
            Self::Equals { value, .. } => self.show(*value),
            Self::Compiles { header, .. } => header.clone(),
        }
    }

    fn show(&self, value: i128) -> String {
        match self {
            Self::Equals { is_float: true, .. } => Value::Float(value as u64).to_string(),
            _ if value > 255 => format!("{value} ({value:#x})"),
            _ => value.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Question {
    pub claim: Claim,
    pub site: SiteId,
    pub item: String,
    pub aspect: Aspect,
    /// The exception that expects the claim to be false.
    pub exception: Option<usize>,
}

/// One generated crate. The claims that should fail get their own, so that cargo can cache the rest.
pub struct Probe<'a> {
    pub api: &'static Api,
    pub name: String,
    pub claims: BTreeMap<Target, BTreeSet<&'a Claim>>,
}

/// For each false claim, by probe and target, what rustc found on our side.
pub type Verdicts<'a> = BTreeMap<(String, Target, &'a Claim), String>;

/// The claims of each generated file, by line.
type Lines<'a> = BTreeMap<(String, Target), BTreeMap<usize, &'a Claim>>;

pub fn judge<'a>(
    workspace: &Workspace,
    probes: &[Probe<'a>],
    targets: Targets,
) -> Result<Verdicts<'a>> {
    let folder = workspace.scratch("verify-layouts");
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock_exclusive()?;
    let mut verdicts = Verdicts::new();
    // A value that does not compile hides the others in its item, so the rest is judged again.
    loop {
        let lines = write_workspace(workspace, &folder, probes, &verdicts)?;
        let mut is_masking = false;
        for (probe, target, error) in check(workspace, &folder, probes, targets)? {
            let on_line = |line: usize| lines.get(&(probe.clone(), target))?.get(&line).copied();
            let unexpected = || {
                format!(
                    "the probe {probe} does not compile for {target}:\n{}",
                    error.rendered.as_deref().unwrap_or_default()
                )
            };
            if let Some(values) = reported_values(&error) {
                for (line, ours) in values {
                    let claim = on_line(line as usize).with_context(unexpected)?;
                    verdicts.insert((probe.clone(), target, claim), claim.show(ours));
                }
            } else {
                let claim = error
                    .spans
                    .iter()
                    .find_map(|span| on_line(span.line_start))
                    .with_context(unexpected)?;
                is_masking |= matches!(claim, Claim::Equals { .. });
                verdicts
                    .entry((probe.clone(), target, claim))
                    .or_insert_with(|| describe(&error));
            }
        }
        if !is_masking {
            return Ok(verdicts);
        }
    }
}

/// The line numbers and values in a failure of the prelude's `compare`.
fn reported_values(error: &Diagnostic) -> Option<Vec<(i128, i128)>> {
    let mut texts = error
        .spans
        .iter()
        .filter_map(|span| span.label.as_ref())
        .chain([&error.message]);
    let (_, numbers) = texts.find_map(|text| text.split_once("ours: "))?;
    let numbers = numbers
        .split([' ', '\''])
        .map_while(|digits| u128::from_str_radix(digits, 16).ok());
    Some(numbers.map(|number| number as i128).tuples().collect())
}

/// Our side of a type error.
fn describe(error: &Diagnostic) -> String {
    let label = error
        .spans
        .iter()
        .find(|span| span.is_primary)
        .and_then(|span| span.label.as_ref());
    let note = error
        .children
        .iter()
        .map(|child| &child.message)
        .find(|note| note.starts_with("expected "));
    let text = note
        .or(label)
        .unwrap_or(&error.message)
        .split_whitespace()
        .join(" ");
    // The probe looks at a type through one more pointer.
    format!("rustc: {}", text.replace("raw pointer `*const ", "`"))
}

fn write_workspace<'a>(
    workspace: &Workspace,
    folder: &Path,
    probes: &[Probe<'a>],
    known: &Verdicts<'a>,
) -> Result<Lines<'a>> {
    let members = probes.iter().map(|probe| probe.name.as_str()).collect_vec();
    write_if_changed(
        folder.join("Cargo.toml"),
        &toml::toml! { [workspace] resolver = "3" members = members }.to_string(),
    )?;
    fs::copy(workspace.root.join("Cargo.lock"), folder.join("Cargo.lock"))
        .context("cannot copy Cargo.lock")?;
    let mut lines = Lines::new();
    for probe in probes {
        let Api {
            package, features, ..
        } = probe.api;
        let manifest = format!(
            "[package]\nname = \"{}\"\nedition = \"2024\"\n\n[dependencies.{package}]\npath = \"../../../{package}\"\n\
             default-features = false\nfeatures = {:?}\n",
            probe.name,
            [features, &["linked"][..]].concat()
        );
        write_if_changed(folder.join(&probe.name).join("Cargo.toml"), &manifest)?;
        let sources = folder.join(&probe.name).join("src");
        let mut root = include_str!("../../probe/prelude.rs").to_owned();
        for target in Target::all() {
            writeln!(
                root,
                "#[cfg(all({}))]\ninclude!(\"{target}.rs\");",
                target.cfg()
            )?;
        }
        write_if_changed(sources.join("lib.rs"), &root)?;
        for (&target, claims) in &probe.claims {
            let open = claims
                .iter()
                .copied()
                .filter(|&claim| !known.contains_key(&(probe.name.clone(), target, claim)));
            let (source, by_line) = source_of(open);
            write_if_changed(sources.join(format!("{target}.rs")), &source)?;
            lines.insert((probe.name.clone(), target), by_line);
        }
    }
    Ok(lines)
}

/// One claim a line, many to an item: rustc's cost is mostly for each item.
fn source_of<'a>(claims: impl Iterator<Item = &'a Claim>) -> (String, BTreeMap<usize, &'a Claim>) {
    let (values, statements): (Vec<_>, Vec<_>) =
        claims.partition(|claim| matches!(claim, Claim::Equals { .. }));
    let mut source = Vec::new();
    let mut by_line = BTreeMap::new();
    for (claims, open, close) in [
        (values, "const _: () = unsafe { compare(&[", "]) };"),
        (statements, "const _: fn() = || unsafe {", "};"),
    ] {
        for chunk in claims.chunks(CLAIMS_PER_ITEM) {
            source.push(open.to_owned());
            for &claim in chunk {
                let line = source.len() + 1;
                by_line.insert(line, claim);
                source.push(match claim {
                    Claim::Equals {
                        expression, value, ..
                    } => format!("({line}, ({expression}) as i128, {value}),"),
                    Claim::Compiles { statement, .. } => format!("{{ {statement} }}"),
                });
            }
            source.push(close.to_owned());
        }
    }
    (source.join("\n"), by_line)
}

/// Leaves an unchanged file alone, so that cargo finds it fresh.
fn write_if_changed(path: PathBuf, text: &str) -> Result<()> {
    if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Runs `cargo check`, and returns each error with its probe and target.
fn check(
    workspace: &Workspace,
    folder: &Path,
    probes: &[Probe<'_>],
    targets: Targets,
) -> Result<Vec<(String, Target, Diagnostic)>> {
    let mut errors = Vec::new();
    for (is_installed, targets) in targets
        .iter()
        .into_group_map_by(|target| toolchain::is_installed(target.triple()))
    {
        let mut cargo = workspace.cargo();
        cargo.current_dir(folder).args([
            "check",
            "--workspace",
            "--keep-going",
            "--message-format=json",
        ]);
        // RUSTC_BOOTSTRAP would make the two runs rebuild each other's build scripts.
        cargo.arg("--target-dir").arg(if is_installed {
            "installed"
        } else {
            "from-source"
        });
        cargo
            .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=verify_layouts")
            .env("CARGO_INCREMENTAL", "0");
        cargo.args(targets.iter().map(|target| format!("--target={target}")));
        if !is_installed {
            toolchain::build_std(&mut cargo, "core")?;
        }
        let output = cargo.output().context("cannot run cargo")?;
        let errors_before = errors.len();
        let mut elsewhere = BTreeSet::new();
        for message in Message::parse_stream(output.stdout.as_slice()) {
            let Message::CompilerMessage(message) = message? else {
                continue;
            };
            let error = message.message;
            if !matches!(error.level, DiagnosticLevel::Error | DiagnosticLevel::Ice) {
                continue;
            }
            let probe = probes
                .iter()
                .find(|probe| probe.name.replace('-', "_") == message.target.name);
            match probe.zip(target_of(&error)) {
                Some((probe, target)) => errors.push((probe.name.clone(), target, error)),
                None => elsewhere.extend(error.rendered),
            }
        }
        // Each failed probe is one "could not compile"; any further failure must not pass for success.
        let stderr = String::from_utf8_lossy(&output.stderr);
        let failed_probes = errors[errors_before..]
            .iter()
            .map(|(probe, target, _)| (probe, target))
            .unique()
            .count();
        let failures = stderr
            .lines()
            .filter(|line| line.starts_with("error"))
            .count();
        if !elsewhere.is_empty()
            || failures > failed_probes
            || output.status.success() != (failed_probes == 0)
        {
            bail!(
                "the crates do not compile:\n{}",
                if elsewhere.is_empty() {
                    stderr.into_owned()
                } else {
                    elsewhere.iter().join("")
                }
            );
        }
    }
    Ok(errors)
}

/// The target whose file an error points into.
fn target_of(error: &Diagnostic) -> Option<Target> {
    let spans = error
        .spans
        .iter()
        .chain(error.children.iter().flat_map(|child| &child.spans));
    spans
        .filter_map(|span| {
            Path::new(&span.file_name)
                .file_stem()?
                .to_str()?
                .parse()
                .ok()
        })
        .next()
}
