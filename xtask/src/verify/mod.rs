//! Proves our declarations against the facts.

mod audit;
mod exceptions;
mod finding;
mod functions;
mod namespace;
mod probe;
mod records;
mod report;
mod sites;
mod types;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::thread;

use anyhow::Result;
use itertools::Itertools;

use self::audit::{Audit, Subject};
use self::exceptions::Exceptions;
use self::finding::{Aspect, Finding, Scope};
use self::namespace::Namespace;
use self::probe::{Probe, Question, Verdicts};
use self::report::ApiReport;
pub use self::report::Report;
use crate::api::{APIS, Api};
use crate::facts::Facts;
use crate::inventory::Inventory;
use crate::target::Targets;
use crate::workspace::Workspace;

/// With `is_live`, the last SDK of each API's facts is an installed one, and is checked alone.
pub fn verify(
    workspace: &Workspace,
    inputs: &[(&'static Api, Facts)],
    is_live: bool,
    targets: Targets,
) -> Result<Report> {
    let packages = inputs
        .iter()
        .map(|(api, _)| api.package)
        .dedup()
        .collect_vec();
    let inventories = in_parallel(&packages, |package| {
        Ok((*package, Inventory::read(&workspace.root, package)?))
    })?;
    let inventories = BTreeMap::from_iter(inventories);
    let subjects = inputs
        .iter()
        .map(|(api, facts)| {
            Subject::new(
                api,
                facts,
                facts.sdks.len() - usize::from(is_live),
                &inventories[api.package],
            )
        })
        .collect_vec();
    let audits = in_parallel(&subjects, |subject| {
        Ok(Audit::run(
            subject,
            Exceptions::read(workspace, subject.api)?,
            targets,
        ))
    })?;
    let probes = audits
        .iter()
        .flat_map(|audit| [false, true].map(|excepted| probe_of(audit, excepted, targets)))
        .collect_vec();
    // Where a slip breaks the build, what was found without rustc often names it.
    let verdicts = probe::judge(workspace, &probes, targets);
    let apis = audits.iter().map(|audit| match &verdicts {
        Ok(verdicts) => conclude(audit, verdicts, targets),
        Err(_) => ApiReport::new(audit, audit.findings.clone()),
    });
    Ok(Report::new(
        apis.collect(),
        verdicts.err().map(|error| format!("{error:#}")),
    ))
}

pub fn in_parallel<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    thread::scope(|scope| {
        let threads = items
            .iter()
            .map(|item| scope.spawn(|| work(item)))
            .collect_vec();
        threads
            .into_iter()
            .map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}

fn probe_name(api: &Api, excepted: bool) -> String {
    format!(
        "{}-{}",
        api.name,
        if excepted { "exceptions" } else { "probe" }
    )
}

fn probe_of<'a>(audit: &'a Audit<'_>, excepted: bool, targets: Targets) -> Probe<'a> {
    let claims = targets.iter().map(|target| {
        let questions = audit
            .questions
            .get(&target)
            .into_iter()
            .flat_map(|questions| questions.keys());
        (
            target,
            questions
                .filter(|question| question.exception.is_some() == excepted)
                .map(|question| &question.claim)
                .collect(),
        )
    });
    Probe {
        api: audit.subject.api,
        name: probe_name(audit.subject.api, excepted),
        claims: claims.collect(),
    }
}

/// Joins the audit's own findings with rustc's.
fn conclude(audit: &Audit<'_>, verdicts: &Verdicts<'_>, targets: Targets) -> ApiReport {
    let Subject { api, inventory, .. } = *audit.subject;
    let mut findings = audit.findings.clone();
    let explained: HashSet<&str> = (audit.findings.keys())
        .filter(|finding| matches!(finding.aspect, Aspect::Type | Aspect::Convention))
        .map(|finding| finding.item.as_str())
        .collect();
    for (&target, questions) in &audit.questions {
        for (
            Question {
                claim,
                site,
                item,
                aspect,
                exception,
            },
            versions,
        ) in questions
        {
            let Some(ours) = verdicts.get(&(probe_name(api, exception.is_some()), target, claim))
            else {
                continue;
            };
            if let Some(exception) = exception {
                audit.exceptions.mark_used(*exception);
            } else if *aspect != Aspect::ResolvedType || !explained.contains(item.as_str()) {
                let location = Some(inventory.sites[*site].location.clone());
                let finding = Finding {
                    location,
                    item: item.clone(),
                    aspect: *aspect,
                    ours: ours.clone(),
                    header: claim.header(),
                };
                let scope = findings.entry(finding).or_default();
                versions
                    .iter()
                    .for_each(|version| scope.entry(*version).or_default().add(target));
            }
        }
    }
    if !audit.subject.is_live() {
        let unscoped = audit
            .exceptions
            .stale(targets)
            .chain(unreachable(api, inventory));
        findings.extend(unscoped.map(|finding| (finding, Scope::new())));
    }
    ApiReport::new(audit, findings)
}

/// The declarations that no API's module exports, and so nothing has checked. The first API of
/// each crate answers for them.
fn unreachable(api: &Api, inventory: &Inventory) -> Vec<Finding> {
    let of_crate = APIS
        .iter()
        .filter(|other| other.package == api.package)
        .collect_vec();
    if of_crate[0].name != api.name {
        return Vec::new();
    }
    let modules = of_crate.iter().flat_map(|api| {
        api.majors
            .iter()
            .map(|(_, module)| std::slice::from_ref(module))
            .chain([api.modules])
    });
    let namespaces = modules
        .map(|modules| Namespace::new(inventory, modules))
        .collect_vec();
    let exported: HashSet<_> = namespaces
        .iter()
        .flat_map(Namespace::declarations)
        .map(|declaration| declaration.site)
        .collect();
    let hidden = inventory
        .declarations
        .iter()
        .filter(|declaration| !exported.contains(&declaration.site));
    let findings = hidden
        .map(|declaration| &inventory.sites[declaration.site])
        .map(|site| Finding {
            location: Some(site.location.clone()),
            item: site.name.clone(),
            aspect: Aspect::Placement,
            ours: "no API module exports it, or another item of this name hides it".to_owned(),
            header: "a public name".to_owned(),
        });
    findings.collect()
}
