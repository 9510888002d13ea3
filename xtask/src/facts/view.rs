//! Questions about one SDK on one target.

use std::ops::Bound;

use super::{Fact, Facts};
use crate::ctype::Type;
use crate::target::Target;
use crate::version::Version;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub facts: &'a Facts,
    pub sdk: usize,
    pub target: Target,
}

/// A field of a C record.
pub struct Member<'a> {
    /// `Record.field`.
    pub path: &'a str,
    pub name: &'a str,
    pub type_: &'a Type,
    pub first_bit: usize,
    /// Only for a bit-field.
    pub width: Option<usize>,
}

impl Member<'_> {
    /// Whether C gives the member no name, so that its own members are the parent's.
    pub fn is_anonymous(&self) -> bool {
        self.name
            .strip_prefix('_')
            .is_some_and(|number| number.parse::<u32>().is_ok())
    }
}

/// Whether `name` stands for a record that has no name in C.
pub fn is_nameless(name: &str) -> bool {
    name.contains("::")
}

/// Whether a field only holds space, which later SDKs hand out.
pub fn is_reserved(name: &str) -> bool {
    let name = name.trim_matches(|letter: char| letter == '_' || letter.is_ascii_digit());
    [
        "reserved",
        "hipReserved",
        "pad",
        "padding",
        "internal_padding",
        "oversize",
    ]
    .contains(&name)
}

impl<'a> View<'a> {
    pub fn version(self) -> Version {
        self.facts.sdks[self.sdk]
    }

    pub fn on(self, target: Target) -> Self {
        Self { target, ..self }
    }

    pub fn in_sdk(self, sdk: usize) -> Self {
        Self { sdk, ..self }
    }

    pub fn about(self, name: &str) -> impl Iterator<Item = &'a Fact> + use<'a> {
        let entries = self.facts.by_name.get(name).into_iter().flatten();
        entries
            .filter(move |entry| entry.targets_in(self.sdk).contains(self.target))
            .map(|entry| &entry.fact)
    }

    /// Every fact, by name.
    pub fn all(self) -> impl Iterator<Item = (&'a str, &'a Fact)> {
        self.facts.by_name.iter().flat_map(move |(name, entries)| {
            let holding = entries
                .iter()
                .filter(move |entry| entry.targets_in(self.sdk).contains(self.target));
            holding.map(move |entry| (name.as_str(), &entry.fact))
        })
    }

    /// Every item of this SDK, with the view to read it through. Our declarations exist on every
    /// target, so an item that C has only on others is seen through one of those.
    pub fn items(self) -> impl Iterator<Item = (&'a str, &'a Fact, Self)> {
        self.facts.by_name.iter().flat_map(move |(name, entries)| {
            let items = entries.iter().filter(|entry| entry.fact.is_item());
            let targets = items
                .clone()
                .flat_map(move |entry| entry.targets_in(self.sdk).iter());
            let target = targets
                .min_by_key(|target| *target != self.target)
                .unwrap_or(self.target);
            let holding = items.filter(move |entry| entry.targets_in(self.sdk).contains(target));
            holding.map(move |entry| (name.as_str(), &entry.fact, self.on(target)))
        })
    }

    /// A record's size and alignment.
    pub fn layout(self, record: &str) -> Option<(usize, usize)> {
        self.about(record).find_map(|fact| match fact {
            Fact::Layout { size, align } => Some((*size, *align)),
            _ => None,
        })
    }

    pub fn typedef(self, name: &str) -> Option<&'a Type> {
        self.about(name).find_map(|fact| match fact {
            Fact::Typedef(type_) => Some(type_),
            _ => None,
        })
    }

    pub fn section(self, name: &str) -> Option<&'a str> {
        self.about(name).find_map(|fact| match fact {
            Fact::Section(section) => Some(section.as_str()),
            Fact::Enumerator { of, .. } => self.section(of),
            _ => None,
        })
    }

    /// `type_` with every typedef replaced by what it stands for.
    pub fn resolve(self, type_: &Type) -> Type {
        type_.map_names(&mut |name| {
            self.typedef(name)
                .map_or_else(|| Type::named(name), |inner| self.resolve(inner))
        })
    }

    /// A record's fields, by offset.
    pub fn members(self, record: &str) -> Vec<Member<'a>> {
        let prefix = format!("{record}.");
        let paths = self
            .facts
            .by_name
            .range::<str, _>((Bound::Included(prefix.as_str()), Bound::Unbounded));
        let mut members: Vec<_> = paths
            .map_while(|(path, _)| Some((path.as_str(), path.strip_prefix(&prefix)?)))
            .filter_map(|(path, name)| {
                let (mut type_, mut first_bit, mut width) = (None, 0, None);
                for fact in self.about(path) {
                    match fact {
                        Fact::Field(field) => type_ = Some(field),
                        Fact::Offset(bytes) => first_bit = bytes * 8,
                        Fact::Bits { first, width: bits } => {
                            (first_bit, width) = (*first, Some(*bits))
                        }
                        _ => {}
                    }
                }
                Some(Member {
                    path,
                    name,
                    type_: type_?,
                    first_bit,
                    width,
                })
            })
            .collect();
        members.sort_by_key(|member| member.first_bit);
        members
    }
}
