//! `xtask/exceptions.toml`: the differences that are meant.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use toml::Spanned;
use wildmatch::WildMatch;

use super::finding::{Aspect, Finding};
use crate::api::{APIS, Api};
use crate::inventory::Location;
use crate::target::{Target, Targets};
use crate::version::Version;
use crate::workspace::Workspace;

const FILE: &str = "xtask/exceptions.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    names: Vec<Spanned<String>>,
    aspects: Vec<Aspect>,
    before: Option<Version>,
    targets: Option<Targets>,
    reason: String,
}

/// One name or pattern of an entry.
pub struct Exception {
    pattern: WildMatch,
    line: usize,
    aspects: Vec<Aspect>,
    before: Option<Version>,
    targets: Targets,
    is_used: Cell<bool>,
}

/// The exceptions of one API.
pub struct Exceptions(Vec<Exception>);

impl Exceptions {
    pub fn read(workspace: &Workspace, api: &Api) -> Result<Self> {
        let parse = || -> Result<Self> {
            let text = fs::read_to_string(workspace.root.join(FILE))?;
            let mut by_api: BTreeMap<String, Vec<Entry>> = toml::from_str(&text)?;
            for name in by_api.keys() {
                ensure!(
                    APIS.iter().any(|api| api.name == name),
                    "there is no API `{name}`"
                );
            }
            let mut exceptions = Vec::new();
            for entry in by_api.remove(api.name).unwrap_or_default() {
                for name in &entry.names {
                    let line = text[..name.span().start].matches('\n').count() + 1;
                    ensure!(
                        !entry.reason.trim().is_empty(),
                        "line {line}: the exception has no reason"
                    );
                    exceptions.push(Exception {
                        pattern: WildMatch::new(name.get_ref()),
                        line,
                        aspects: entry.aspects.clone(),
                        before: entry.before,
                        targets: entry.targets.unwrap_or(Targets::ALL),
                        is_used: Cell::new(false),
                    });
                }
            }
            Ok(Self(exceptions))
        };
        parse().with_context(|| format!("cannot use {FILE}"))
    }

    /// The index of the exception that would excuse such a finding.
    pub fn covering(
        &self,
        item: &str,
        aspect: Aspect,
        version: Version,
        target: Target,
    ) -> Option<usize> {
        self.0.iter().position(|exception| {
            exception.aspects.contains(&aspect)
                && exception.before.is_none_or(|before| version < before)
                && exception.targets.contains(target)
                && exception.pattern.matches(item)
        })
    }

    pub fn mark_used(&self, index: usize) {
        self.0[index].is_used.set(true);
    }

    /// The exceptions that excused nothing, though all of `checked` was looked at.
    pub fn stale(&self, checked: Targets) -> impl Iterator<Item = Finding> {
        let could_apply = move |exception: &Exception| {
            checked
                .iter()
                .any(|target| exception.targets.contains(target))
        };
        self.0
            .iter()
            .filter(move |exception| !exception.is_used.get() && could_apply(exception))
            .map(|exception| Finding {
                location: Some(Location {
                    file: FILE.to_owned(),
                    line: exception.line,
                }),
                item: exception.pattern.pattern(),
                aspect: Aspect::StaleException,
                ours: "an exception".to_owned(),
                header: "nothing that needs it".to_owned(),
            })
    }
}
