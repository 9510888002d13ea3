//! Pairs the facts of one API with our declarations.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::exceptions::Exceptions;
use super::finding::{Aspect, Finding, Findings, Scope};
use super::namespace::{Bound, Namespace};
use super::probe::{Claim, Question};
use crate::api::Api;
use crate::facts::{Fact, Facts, View, is_nameless};
use crate::inventory::{Inventory, Item, SiteId};
use crate::target::{Target, Targets};
use crate::version::Version;

/// What is fixed while one API is checked.
pub struct Subject<'a> {
    pub api: &'static Api,
    pub facts: &'a Facts,
    /// How many of the facts' SDKs are pinned. One more is an installed SDK, and checked alone.
    pub pinned: usize,
    pub inventory: &'a Inventory,
    /// One for each of the facts' SDKs.
    pub namespaces: Vec<Namespace<'a>>,
    pub shared: Namespace<'a>,
}

/// The check of one API: what is already known to be wrong, and what rustc is to judge.
pub struct Audit<'a> {
    pub subject: &'a Subject<'a>,
    pub exceptions: Exceptions,
    /// The target that is being checked. A view may show another, for an item that this one lacks.
    pub target: Target,
    pub findings: Findings,
    pub questions: BTreeMap<Target, HashMap<Question, Vec<Version>>>,
    /// For each site, the first and last pinned SDK that has it.
    pub sightings: Vec<Option<(usize, usize)>>,
    pub coverage: Vec<Coverage>,
    /// The undeclared items: section, prototype and SDKs.
    pub missing: BTreeMap<(String, String), Scope>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Coverage {
    pub sdk: Version,
    pub target: Target,
    pub declared: usize,
    /// Without the excepted items.
    pub total: usize,
    pub excepted: usize,
}

/// What a check is about.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    pub view: View<'a>,
    /// The C name.
    pub item: &'a str,
    pub site: SiteId,
}

impl<'a> Subject<'a> {
    pub fn new(
        api: &'static Api,
        facts: &'a Facts,
        pinned: usize,
        inventory: &'a Inventory,
    ) -> Self {
        let namespaces = facts
            .sdks
            .iter()
            .map(|version| Namespace::new(inventory, api.modules_for(*version)))
            .collect();
        Self {
            api,
            facts,
            pinned,
            inventory,
            namespaces,
            shared: Namespace::shared(inventory, api),
        }
    }

    pub fn is_live(&self) -> bool {
        self.facts.sdks.len() > self.pinned
    }

    /// The pinned SDKs that use the same module as `sdk`.
    pub fn siblings(&self, sdk: usize) -> impl Iterator<Item = usize> {
        let module = move |sdk: usize| self.api.modules_for(self.facts.sdks[sdk])[0].public;
        (0..self.pinned).filter(move |other| module(*other) == module(sdk))
    }
}

impl<'a> Audit<'a> {
    pub fn run(subject: &'a Subject<'a>, exceptions: Exceptions, targets: Targets) -> Self {
        let mut audit = Self {
            subject,
            exceptions,
            target: Target::LINUX_64,
            findings: Findings::new(),
            questions: BTreeMap::new(),
            sightings: vec![None; subject.inventory.sites.len()],
            coverage: Vec::new(),
            missing: BTreeMap::new(),
        };
        // Newest first: a declaration follows the first SDK that sights it, and suits the others.
        let sdks = (0..subject.pinned)
            .rev()
            .chain(subject.pinned..subject.facts.sdks.len());
        for sdk in sdks {
            for target in targets.iter() {
                audit.target = target;
                audit.check_sdk(subject.facts.view(sdk, target));
            }
        }
        if !subject.is_live() {
            audit.check_sites();
            audit.check_exports();
        }
        audit
    }

    fn check_sdk(&mut self, view: View<'a>) {
        let mut coverage = Coverage {
            sdk: view.version(),
            target: view.target,
            declared: 0,
            total: 0,
            excepted: 0,
        };
        let subject = self.subject;
        for (name, fact, view) in view
            .items()
            .filter(|(name, fact, view)| subject.wants(*view, name, fact))
        {
            if self.check_item(view, name, fact) {
                coverage.declared += 1;
            } else if self.is_excused(view, name, Aspect::Undeclared) {
                coverage.excepted += 1;
                continue;
            } else {
                self.note_missing(view, name, fact);
            }
            coverage.total += 1;
        }
        if self.reports_on(view) {
            self.coverage.push(coverage);
        }
    }

    /// Checks one item, and returns whether we declare it.
    fn check_item(&mut self, view: View<'a>, name: &'a str, fact: &'a Fact) -> bool {
        let namespace = &self.subject.namespaces[view.sdk];
        if let Fact::Enumerator { of, value } = fact {
            return self.check_enumerator(view, name, of, *value);
        }
        let Some(bound) = namespace.answer_to(name, fact) else {
            return false;
        };
        let Bound { declaration, .. } = bound;
        let topic = Topic {
            view,
            item: name,
            site: declaration.site,
        };
        namespace
            .all(name)
            .for_each(|named| self.sight(view, named.declaration.site));
        self.sight(view, declaration.site);
        match (fact, &declaration.item) {
            (Fact::Record { .. }, Item::Record(record)) => self.check_record(topic, bound, record),
            (Fact::Enum(_), Item::Enum(_)) => self.check_enum(topic, bound),
            (Fact::Opaque, Item::Opaque) => {}
            (
                Fact::Typedef(type_),
                Item::Typedef(_) | Item::Alias(_) | Item::Record(_) | Item::Enum(_) | Item::Opaque,
            ) => {
                self.check_typedef(topic, bound, type_);
            }
            (Fact::Constant { value, type_ }, Item::Constant(_) | Item::Text(_)) => {
                self.check_constant(topic, bound, value, type_.as_ref())
            }
            (Fact::Function(signature), Item::Function(function)) => {
                self.check_function(topic, bound, function, signature)
            }
            (Fact::Inline(signature), Item::Helper(ours)) => {
                self.check_helper(topic, bound, ours, signature)
            }
            (
                Fact::Macro {
                    parameters: Some(count),
                },
                Item::Helper(ours),
            ) => self.compare(topic, Aspect::Type, &ours.parameters.len(), count),
            (Fact::Renamed(symbol), Item::Alias(ours)) => {
                self.compare(topic, Aspect::Symbol, ours, symbol)
            }
            (Fact::Renamed(symbol), Item::Function(_)) => {
                self.report(topic, Aspect::Symbol, name, symbol)
            }
            (Fact::Function(_), Item::Alias(ours)) => {
                self.report(topic, Aspect::Symbol, ours, name)
            }
            _ => self.report(
                topic,
                Aspect::Kind,
                "another kind of item",
                view.prototype(name, fact),
            ),
        }
        true
    }

    fn note_missing(&mut self, view: View<'a>, name: &str, fact: &Fact) {
        if !self.reports_on(view) {
            return;
        }
        let prototype = view.prototype(name, fact);
        // An SDK that we have never seen is bound to have new items.
        if self.subject.api.complete && !self.subject.is_live() {
            let (item, ours) = (name.to_owned(), "nothing".to_owned());
            self.record(
                Finding {
                    location: None,
                    item,
                    aspect: Aspect::Undeclared,
                    ours,
                    header: prototype.clone(),
                },
                view,
                self.target,
            );
        }
        let section = view.section(name).unwrap_or_default().to_owned();
        self.missing
            .entry((section, prototype))
            .or_default()
            .entry(view.version())
            .or_default()
            .add(self.target);
    }

    pub fn sight(&mut self, view: View<'_>, site: SiteId) {
        if view.sdk < self.subject.pinned {
            let (first, last) = self.sightings[site].unwrap_or((view.sdk, view.sdk));
            self.sightings[site] = Some((first.min(view.sdk), last.max(view.sdk)));
        }
    }

    /// The newest pinned SDK that has the topic, which is the one that our declaration follows.
    pub fn reference(&self, topic: Topic<'a>) -> View<'a> {
        self.sightings[topic.site].map_or(topic.view, |(_, last)| topic.view.in_sdk(last))
    }

    pub fn is_reference(&self, topic: Topic<'a>) -> bool {
        self.reference(topic).sdk == topic.view.sdk
    }

    /// With an installed SDK, the pinned ones are walked only to find each declaration's reference.
    fn reports_on(&self, view: View<'_>) -> bool {
        !self.subject.is_live() || view.sdk == self.subject.pinned
    }

    pub fn is_excused(&self, view: View<'_>, item: &str, aspect: Aspect) -> bool {
        let exception = self
            .exceptions
            .covering(item, aspect, view.version(), self.target);
        exception
            .inspect(|index| self.exceptions.mark_used(*index))
            .is_some()
    }

    /// Adds a finding, unless an exception covers it.
    pub fn record(&mut self, finding: Finding, view: View<'_>, target: Target) {
        match self
            .exceptions
            .covering(&finding.item, finding.aspect, view.version(), target)
        {
            Some(exception) => self.exceptions.mark_used(exception),
            None if self.reports_on(view) => self
                .findings
                .entry(finding)
                .or_default()
                .entry(view.version())
                .or_default()
                .add(target),
            None => {}
        }
    }

    pub fn finding(
        &self,
        topic: Topic<'_>,
        aspect: Aspect,
        ours: impl ToString,
        header: impl ToString,
    ) -> Finding {
        let location = Some(self.subject.inventory.sites[topic.site].location.clone());
        Finding {
            location,
            item: topic.item.to_owned(),
            aspect,
            ours: ours.to_string(),
            header: header.to_string(),
        }
    }

    pub fn report(
        &mut self,
        topic: Topic<'_>,
        aspect: Aspect,
        ours: impl ToString,
        header: impl ToString,
    ) {
        self.record(
            self.finding(topic, aspect, ours, header),
            topic.view,
            self.target,
        );
    }

    pub fn compare<T: PartialEq + ToString + ?Sized>(
        &mut self,
        topic: Topic<'_>,
        aspect: Aspect,
        ours: &T,
        header: &T,
    ) {
        if ours != header {
            self.report(topic, aspect, ours.to_string(), header.to_string());
        }
    }

    /// Leaves a claim for rustc to judge.
    pub fn ask(&mut self, topic: Topic<'_>, aspect: Aspect, claim: Claim) {
        if self.reports_on(topic.view) {
            let version = topic.view.version();
            // One exception for `type` covers both ways in which a type is checked.
            let excepted_as = if aspect == Aspect::ResolvedType {
                Aspect::Type
            } else {
                aspect
            };
            let exception = self
                .exceptions
                .covering(topic.item, excepted_as, version, self.target);
            let question = Question {
                site: topic.site,
                item: topic.item.to_owned(),
                aspect,
                claim,
                exception,
            };
            self.questions
                .entry(self.target)
                .or_default()
                .entry(question)
                .or_default()
                .push(version);
        }
    }
}

impl Subject<'_> {
    /// Whether the item is one that we should declare.
    fn wants(&self, view: View<'_>, name: &str, fact: &Fact) -> bool {
        match fact {
            Fact::Opaque => !self.api.has_untyped_handles(),
            // A plain name is an alias only where every SDK maps it to the same symbol.
            Fact::Renamed(_) => {
                self.namespaces[view.sdk]
                    .get(name)
                    .is_some_and(|bound| matches!(bound.declaration.item, Item::Alias(_)))
                    || self
                        .siblings(view.sdk)
                        .flat_map(|sdk| view.in_sdk(sdk).about(name))
                        .all(|other| other == fact || !other.is_item())
            }
            _ => !is_nameless(name),
        }
    }
}
