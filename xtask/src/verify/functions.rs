//! Checks of functions and their symbols.

use std::collections::HashSet;

use super::audit::{Audit, Topic};
use super::finding::{Aspect, Finding};
use super::namespace::Bound;
use super::probe::Claim;
use crate::ctype::{Signature, Type};
use crate::facts::{Fact, View};
use crate::inventory::{Function, Item};
use crate::target::Target;

impl<'a> Audit<'a> {
    pub fn check_function(
        &mut self,
        topic: Topic<'a>,
        bound: Bound<'a>,
        ours: &Function,
        header: &Signature,
    ) {
        self.check_signature(topic, &ours.signature, header, ours.twin_of.is_none());
        self.check_pointer(
            topic,
            &format!("{}::linked::{}", bound.module, topic.item),
            header.clone(),
        );
        if let Some(original) = &ours.twin_of {
            if !matches!(
                topic.item.strip_prefix(original.as_str()),
                Some("_ptds" | "_ptsz" | "_spt")
            ) {
                self.report(
                    topic,
                    Aspect::Symbol,
                    format!("a variant of {original}"),
                    "a variant of another function",
                );
            }
        }
        if let Some(extension) = ours
            .extension
            .as_deref()
            .filter(|_| self.is_reference(topic))
        {
            let section = topic.view.section(topic.item).unwrap_or_default();
            self.compare(
                topic,
                Aspect::Placement,
                extension,
                section.rsplit(' ').next().unwrap_or(section),
            );
        }
        self.check_major(topic, bound);
    }

    pub fn check_helper(
        &mut self,
        topic: Topic<'a>,
        bound: Bound<'a>,
        ours: &Signature,
        header: &Signature,
    ) {
        self.check_signature(topic, ours, header, true);
        let header = Signature {
            convention: "Rust".to_owned(),
            ..header.clone()
        };
        self.check_pointer(topic, &format!("{}::{}", bound.module, topic.item), header);
    }

    /// Has rustc prove that the function at `path` coerces to a pointer of the header's type.
    fn check_pointer(&mut self, topic: Topic<'a>, path: &str, header: Signature) {
        let spelled = header.to_string();
        if let Some(Type::Callback(expected)) =
            self.in_probe(topic, &Type::Callback(Box::new(header)))
        {
            let statement = format!("let _: unsafe {expected} = {path};");
            self.ask(
                topic,
                Aspect::ResolvedType,
                Claim::Compiles {
                    statement,
                    header: spelled,
                },
            );
        }
    }

    /// A shared function must exist in every major, and any other must be in its major's module,
    /// whose loader refuses the others. A library may export a symbol that its headers do not
    /// reach, with another signature.
    fn check_major(&mut self, topic: Topic<'a>, bound: Bound<'a>) {
        let subject = self.subject;
        let is_shared = subject
            .shared
            .get(topic.item)
            .is_some_and(|shared| shared.declaration.site == topic.site);
        for (major, module) in subject.api.majors {
            let mut of_major =
                (0..subject.pinned).filter(|sdk| subject.facts.sdks[*sdk].major == *major);
            if is_shared && !of_major.any(|sdk| has_function(topic.view.in_sdk(sdk), topic.item)) {
                self.report(
                    topic,
                    Aspect::Placement,
                    "shared by all majors",
                    format!("absent from {major}"),
                );
            }
            if !is_shared
                && module.public == bound.module
                && !bound.declaration.module.starts_with(module.source)
            {
                self.report(
                    topic,
                    Aspect::Placement,
                    &bound.declaration.module,
                    format!("only for {}", module.source),
                );
            }
        }
    }

    /// Both ways: a library exports what we declare, and we declare what it exports.
    pub fn check_exports(&mut self) {
        let subject = self.subject;
        let views: Vec<View<'a>> = (0..subject.pinned)
            .map(|sdk| subject.facts.view(sdk, self.target))
            .collect();
        let exports: Vec<HashSet<&str>> = views
            .iter()
            .map(|view| {
                view.all()
                    .filter(|(_, fact)| **fact == Fact::Exported)
                    .map(|(name, _)| name)
                    .collect()
            })
            .collect();
        for view in &views {
            // An SDK with no library to be had is judged by the next one's.
            let Some(exported) = exports[view.sdk..]
                .iter()
                .find(|exported| !exported.is_empty())
            else {
                continue;
            };
            for (item, fact, view) in view.items() {
                let ours = subject.namespaces[view.sdk]
                    .get(item)
                    .map(|bound| bound.declaration);
                if let (Fact::Function(_), Some(ours)) = (
                    fact,
                    ours.filter(|ours| matches!(ours.item, Item::Function(_))),
                ) {
                    if !exported.contains(item) {
                        self.report(
                            Topic {
                                view,
                                item,
                                site: ours.site,
                            },
                            Aspect::Unexported,
                            "a function",
                            "no library exports it",
                        );
                    }
                }
            }
            for &symbol in exports[view.sdk]
                .iter()
                .filter(|symbol| !views.iter().any(|view| has_function(*view, symbol)))
            {
                let (ours, header) = (
                    "nothing".to_owned(),
                    "an export that no header declares".to_owned(),
                );
                let finding = Finding {
                    location: None,
                    item: symbol.to_owned(),
                    aspect: Aspect::Unbound,
                    ours,
                    header,
                };
                if !self.is_excused(*view, symbol, Aspect::Unbound) && subject.api.complete {
                    self.record(finding, *view, self.target);
                }
            }
        }
    }
}

/// Whether the SDK declares the symbol for any target.
fn has_function(view: View<'_>, symbol: &str) -> bool {
    Target::all()
        .flat_map(|target| view.on(target).about(symbol))
        .any(|fact| matches!(fact, Fact::Function(_)))
}
