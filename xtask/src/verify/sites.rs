//! Checks of our own names: that C has each of them, and that its doc says since when.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::audit::{Audit, Topic};
use super::finding::Aspect;
use crate::facts::{Fact, is_reserved};
use crate::inventory::{DocRule, Item, SiteId};
use crate::sdk::Family;
use crate::version::Version;

static SINCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\bSince (\d+\.\d+)").expect("a valid pattern"));
static UNTIL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\bUntil|\d, until) (\d+\.\d+)").expect("a valid pattern"));

impl Audit<'_> {
    pub fn check_sites(&mut self) {
        let subject = self.subject;
        // For each item, the first and last SDK whose module has it.
        let mut spans: BTreeMap<SiteId, (usize, usize)> = BTreeMap::new();
        let mut types = HashSet::new();
        for (sdk, namespace) in subject.namespaces.iter().enumerate() {
            for declaration in namespace.declarations() {
                spans.entry(declaration.site).or_insert((sdk, sdk)).1 = sdk;
                if let Item::Record(_) | Item::Enum(_) = declaration.item {
                    types.insert(declaration.site);
                }
            }
        }
        for (site, ours) in subject.inventory.sites.iter().enumerate() {
            let span = match ours.parent {
                Some(parent) => self.sightings[parent].filter(|_| types.contains(&parent)),
                None => spans.get(&site).copied(),
            };
            let Some(span) = span else { continue };
            let item = match ours.parent {
                Some(parent) => format!("{}.{}", subject.inventory.name(parent), ours.name),
                None => ours.name.clone(),
            };
            let topic = Topic {
                view: subject.facts.view(span.1, self.target),
                item: &item,
                site,
            };
            if matches!(ours.doc_rule, DocRule::Required | DocRule::Undated)
                && SINCE
                    .replace(&ours.doc, "")
                    .trim_matches(['.', ' '])
                    .is_empty()
            {
                self.report(
                    topic,
                    Aspect::Doc,
                    "no description",
                    "a function or a type, which needs one",
                );
            }
            match self.sightings[site] {
                None => self.report(
                    topic,
                    Aspect::Unknown,
                    "a declaration",
                    "no such name in any SDK",
                ),
                Some(_)
                    if matches!(ours.doc_rule, DocRule::Generated | DocRule::Undated)
                        || ours.parent.is_some() && is_reserved(&ours.name) => {}
                Some(_) if subject.api.family == Family::OpenCl => self.check_opencl_version(topic),
                Some(seen) => self.check_sdk_versions(topic, seen, span),
            }
        }
    }

    /// `seen` is the first and last SDK that have the topic, and `span` those that could.
    fn check_sdk_versions(&mut self, topic: Topic<'_>, seen: (usize, usize), span: (usize, usize)) {
        let site = &self.subject.inventory.sites[topic.site];
        let sdks = &self.subject.facts.sdks;
        let since = stated(&SINCE, &site.doc);
        // A type that another API shares may be older than this API's oldest SDK.
        if !(seen.0 == 0 && since.is_some_and(|since| since < sdks[0])) {
            let is_needed = site.doc_rule == DocRule::Required || seen.0 > span.0;
            self.compare_version(
                topic,
                "Since",
                since,
                Some(sdks[seen.0]).filter(|_| is_needed || since.is_some()),
            );
        }
        self.compare_version(
            topic,
            "until",
            stated(&UNTIL, &site.doc),
            (seen.1 < span.1).then(|| sdks[seen.1]),
        );
    }

    /// The core API is dated by OpenCL version. An extension is there or not, whatever the version.
    fn check_opencl_version(&mut self, topic: Topic<'_>) {
        let site = &self.subject.inventory.sites[topic.site];
        let since = stated(&SINCE, &site.doc);
        let header = topic.view.about(topic.item).find_map(|fact| match fact {
            Fact::Since(version) => Some(*version),
            _ => None,
        });
        if header.is_some_and(|header| {
            site.doc_rule == DocRule::Required
                || header > self.subject.api.oldest
                || since.is_some()
        }) {
            self.compare_version(topic, "Since", since, header);
        }
    }

    fn compare_version(
        &mut self,
        topic: Topic<'_>,
        word: &str,
        ours: Option<Version>,
        header: Option<Version>,
    ) {
        let text = |version: Option<Version>| {
            version.map_or(format!("no \"{word}\""), |version| {
                format!("{word} {version}")
            })
        };
        self.compare(topic, Aspect::Since, &text(ours), &text(header));
    }
}

fn stated(pattern: &Regex, doc: &str) -> Option<Version> {
    pattern.captures(doc)?[1].parse().ok()
}
