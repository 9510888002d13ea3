//! The committed form of the facts.
//!
//! A file starts with the SDK versions and ends with a hash of its lines, which shows damage.
//! Between them, each sorted line is `name kind versions targets value`. The versions are one
//! (`12.4`), a range (`12.0-12.9`) or all from one on (`12.4+`).

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::{Fact, Facts};
use crate::api::Api;
use crate::version::Version;
use crate::workspace::Workspace;

impl Facts {
    pub fn path(workspace: &Workspace, api: &Api) -> PathBuf {
        workspace.data("facts").join(format!("{}.txt", api.name))
    }

    pub fn read(workspace: &Workspace, api: &Api) -> Result<Self> {
        let path = Self::path(workspace, api);
        let facts = fs::read_to_string(&path)
            .map_err(Into::into)
            .and_then(|text| Self::from_text(&text));
        facts.with_context(|| {
            format!(
                "{} is damaged or missing; restore it from git, or run `cargo xtask facts`",
                path.display()
            )
        })
    }

    pub fn to_text(&self) -> String {
        let mut lines = vec![format!("sdks {}", self.sdks.iter().join(" "))];
        for (name, entries) in &self.by_name {
            let mut rows = Vec::new();
            for entry in entries {
                let (kind, value) = entry.fact.to_text();
                for (targets, run) in &(0..self.sdks.len()).chunk_by(|sdk| entry.targets_in(*sdk)) {
                    let run = run.collect_vec();
                    if !targets.is_empty() {
                        rows.push((
                            kind,
                            run[0],
                            targets,
                            self.range_to_text(run[0]..=run[run.len() - 1]),
                            value.clone(),
                        ));
                    }
                }
            }
            lines.extend(
                rows.into_iter()
                    .sorted()
                    .map(|(kind, _, targets, versions, value)| {
                        format!("{name} {kind} {versions} {targets} {value}")
                            .trim_end()
                            .to_owned()
                    }),
            );
        }
        let body = lines.join("\n");
        format!("{body}\n{}\n", hash_line(&body))
    }

    fn from_text(text: &str) -> Result<Self> {
        let mut lines = text.trim_end().lines().collect_vec();
        let hash = lines.pop().context("it is empty")?;
        ensure!(
            hash == hash_line(&lines.join("\n")),
            "its lines do not match the hash at its end"
        );
        let sdks = lines
            .first()
            .and_then(|line| line.strip_prefix("sdks "))
            .context("it names no SDKs")?;
        let mut facts = Self {
            sdks: sdks.split(' ').map(str::parse).try_collect()?,
            ..Self::default()
        };
        for (index, line) in lines.iter().enumerate().skip(1) {
            facts
                .insert_line(line)
                .with_context(|| format!("line {}", index + 1))?;
        }
        Ok(facts)
    }

    fn insert_line(&mut self, line: &str) -> Result<()> {
        let mut columns = line.splitn(5, ' ');
        let (name, kind, versions, targets) = columns.next_tuple().context("too few columns")?;
        let fact = Fact::from_text(kind, columns.next().unwrap_or_default())?;
        let targets = targets.parse()?;
        for sdk in self.range_from_text(versions)? {
            self.insert(name, fact.clone(), sdk, targets);
        }
        Ok(())
    }

    fn range_to_text(&self, range: RangeInclusive<usize>) -> String {
        match (self.sdks[*range.start()], self.sdks[*range.end()]) {
            (first, _) if range.end() + 1 == self.sdks.len() => format!("{first}+"),
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        }
    }

    fn range_from_text(&self, text: &str) -> Result<RangeInclusive<usize>> {
        let index = |text: &str| {
            let version: Version = text.parse()?;
            self.sdks
                .iter()
                .position(|sdk| *sdk == version)
                .with_context(|| format!("{version} is not one of its SDKs"))
        };
        if let Some(first) = text.strip_suffix('+') {
            return Ok(index(first)?..=self.sdks.len() - 1);
        }
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Ok(index(first)?..=index(last)?)
    }
}

fn hash_line(body: &str) -> String {
    format!("sha256 {}", hex::encode(Sha256::digest(body)))
}
