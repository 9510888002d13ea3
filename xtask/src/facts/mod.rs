//! What the vendors' headers and libraries say, for each SDK and target.

mod fact;
mod file;
mod prototype;
mod view;

use std::collections::BTreeMap;

pub use fact::{Fact, Value};
pub use view::{Member, View, is_nameless, is_reserved};

use crate::target::{Target, Targets};
use crate::version::Version;

/// All that is known of one API.
#[derive(Default)]
pub struct Facts {
    /// The SDKs: the pinned ones, oldest first, and then any that was read live.
    pub sdks: Vec<Version>,
    by_name: BTreeMap<String, Vec<Entry>>,
}

/// A fact, and the targets that it holds for in each SDK.
struct Entry {
    fact: Fact,
    targets: Vec<Targets>,
}

impl Entry {
    fn targets_in(&self, sdk: usize) -> Targets {
        self.targets.get(sdk).copied().unwrap_or_default()
    }
}

impl Facts {
    /// Adds an SDK with no facts yet, and returns its index.
    pub fn add_sdk(&mut self, version: Version) -> usize {
        self.sdks.push(version);
        self.sdks.len() - 1
    }

    pub fn insert(&mut self, name: &str, fact: Fact, sdk: usize, targets: Targets) {
        let entries = self.by_name.entry(name.to_owned()).or_default();
        let index = entries
            .iter()
            .position(|entry| entry.fact == fact)
            .unwrap_or_else(|| {
                entries.push(Entry {
                    fact,
                    targets: Vec::new(),
                });
                entries.len() - 1
            });
        entries[index]
            .targets
            .resize(self.sdks.len(), Targets::default());
        entries[index].targets[sdk].add(targets);
    }

    /// Adds the SDK at index `sdk` of `other`, with its facts.
    pub fn copy_sdk(&mut self, other: &Self, sdk: usize) {
        let own = self.add_sdk(other.sdks[sdk]);
        for (name, entries) in &other.by_name {
            for entry in entries
                .iter()
                .filter(|entry| !entry.targets_in(sdk).is_empty())
            {
                self.insert(name, entry.fact.clone(), own, entry.targets_in(sdk));
            }
        }
    }

    pub fn view(&self, sdk: usize, target: Target) -> View<'_> {
        View {
            facts: self,
            sdk,
            target,
        }
    }
}
