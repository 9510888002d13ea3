//! The outcome, as text and as JSON.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;
use serde::Serialize;

use super::audit::{Audit, Coverage};
use super::finding::{Finding, Findings, Scope};
use crate::target::Target;
use crate::version::Version;

#[derive(Serialize)]
pub struct Report {
    pub ok: bool,
    pub apis: Vec<ApiReport>,
    /// Why rustc could not judge the probes.
    pub build_error: Option<String>,
    /// The targets that rustc has no standard library for.
    pub unchecked_targets: Vec<Target>,
}

#[derive(Serialize)]
pub struct ApiReport {
    api: &'static str,
    complete: bool,
    coverage: Vec<Coverage>,
    mismatches: Vec<Mismatch>,
    missing: Vec<Missing>,
}

#[derive(Serialize)]
struct Mismatch {
    #[serde(flatten)]
    finding: Finding,
    scope: Vec<Place>,
}

/// Some SDKs, on the same targets.
#[derive(Serialize)]
struct Place {
    sdks: Vec<Version>,
    targets: Vec<Target>,
}

#[derive(Serialize)]
struct Missing {
    section: String,
    prototype: String,
    sdks: Vec<Version>,
}

fn places(scope: &Scope) -> Vec<Place> {
    let runs = scope.iter().chunk_by(|(_, targets)| **targets);
    runs.into_iter()
        .map(|(targets, run)| Place {
            sdks: run.map(|(sdk, _)| *sdk).collect(),
            targets: targets.iter().collect(),
        })
        .collect()
}

impl ApiReport {
    pub(super) fn new(audit: &Audit<'_>, findings: Findings) -> Self {
        let missing = audit
            .missing
            .iter()
            .map(|((section, prototype), scope)| Missing {
                section: section.clone(),
                prototype: prototype.clone(),
                sdks: scope.keys().copied().collect(),
            });
        Self {
            api: audit.subject.api.name,
            complete: audit.subject.api.complete,
            coverage: audit
                .coverage
                .iter()
                .copied()
                .sorted_by_key(|cell| (cell.sdk, cell.target))
                .collect(),
            mismatches: findings
                .into_iter()
                .map(|(finding, scope)| Mismatch {
                    finding,
                    scope: places(&scope),
                })
                .collect(),
            missing: missing.collect(),
        }
    }
}

impl Report {
    pub(super) fn new(apis: Vec<ApiReport>, build_error: Option<String>) -> Self {
        let ok = build_error.is_none() && apis.iter().all(|api| api.mismatches.is_empty());
        Self {
            ok,
            apis,
            build_error,
            unchecked_targets: Vec::new(),
        }
    }

    pub fn mismatch_count(&self) -> usize {
        self.apis.iter().map(|api| api.mismatches.len()).sum()
    }

    pub fn missing_text(&self) -> String {
        let mut lines = Vec::new();
        for api in &self.apis {
            for (section, items) in &api.missing.iter().chunk_by(|missing| &missing.section) {
                lines.push(format!("\n{}: {section}\n", api.api));
                lines.extend(items.map(|item| {
                    format!("  {}  // {}\n", item.prototype, item.sdks.iter().join(" "))
                }));
            }
        }
        lines.concat()
    }

    pub fn text(&self) -> String {
        let mut parts = self
            .apis
            .iter()
            .flat_map(|api| api.mismatches.iter().map(|mismatch| mismatch.text(api.api)))
            .collect_vec();
        parts.push(format!(
            "Items declared, of those in the headers:\n{}\n",
            self.table()
        ));
        if !self.unchecked_targets.is_empty() {
            let targets = self.unchecked_targets.iter().join(" ");
            parts.push(format!("Some targets are not installed, and were not checked. To add them:\n  rustup target add {targets}\n"));
        }
        parts.join("\n")
    }

    fn table(&self) -> Table {
        let mut table = Table::new();
        let targets = self
            .apis
            .iter()
            .flat_map(|api| &api.coverage)
            .map(|cell| cell.target.short_name())
            .unique();
        table.load_preset(presets::NOTHING).set_header(
            ["API", "SDK"]
                .into_iter()
                .chain(targets)
                .chain(["excepted"]),
        );
        for api in &self.apis {
            for cells in api.coverage.chunk_by(|a, b| a.sdk == b.sdk) {
                let counts = cells
                    .iter()
                    .map(|cell| format!("{}/{}", cell.declared, cell.total));
                let excepted = cells
                    .iter()
                    .map(|cell| cell.excepted)
                    .max()
                    .unwrap_or_default();
                table.add_row(
                    [api.api.to_owned(), cells[0].sdk.to_string()]
                        .into_iter()
                        .chain(counts)
                        .chain([excepted.to_string()]),
                );
            }
        }
        table
            .column_iter_mut()
            .skip(1)
            .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        table
    }
}

impl Mismatch {
    fn text(&self, api: &str) -> String {
        let Finding {
            location,
            item,
            aspect,
            ours,
            header,
        } = &self.finding;
        let location = location
            .as_ref()
            .map_or(api.to_owned(), ToString::to_string);
        let places = self.scope.iter().map(|place| {
            let targets = if place.targets.len() == Target::all().count() {
                "all targets".to_owned()
            } else {
                place.targets.iter().join(", ")
            };
            format!(
                "  in:     {api} {} on {targets}\n",
                place.sdks.iter().join(", ")
            )
        });
        format!(
            "{location}: {item}: {aspect}\n  ours:   {ours}\n  header: {header}\n{}",
            places.format("")
        )
    }
}
