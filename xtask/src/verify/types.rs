//! Checks of types, wherever they occur.

use itertools::Itertools;

use super::audit::{Audit, Topic};
use super::finding::Aspect;
use super::namespace::Bound;
use super::probe::Claim;
use crate::ctype::{Signature, Type, is_scalar};
use crate::facts::{Fact, View};
use crate::inventory::Item;

impl<'a> Audit<'a> {
    pub fn check_typedef(&mut self, topic: Topic<'a>, bound: Bound<'a>, header: &Type) {
        match &bound.declaration.item {
            Item::Typedef(ours) if !bound.declaration.is_conditional => {
                self.check_spelling(topic, "", ours, header)
            }
            _ => {}
        }
        let ours = format!("any::<{}::{}>()", bound.module, topic.item);
        self.check_resolved(topic, &ours, header);
    }

    /// Has rustc prove that the expression `ours` has the header's type.
    pub fn check_resolved(&mut self, topic: Topic<'a>, ours: &str, header: &Type) {
        if let Some(expected) = self.in_probe(topic, header) {
            self.check_type_is(topic, ours, &expected, header);
        }
    }

    pub fn check_type_is(&mut self, topic: Topic<'a>, ours: &str, expected: &Type, header: &Type) {
        // Behind a pointer, no coercion can hide a difference.
        let statement = format!("let x = {ours}; let _: *const {expected} = &raw const x;");
        self.ask(
            topic,
            Aspect::ResolvedType,
            Claim::Compiles {
                statement,
                header: header.to_string(),
            },
        );
    }

    /// The header's type in terms of scalars and our records and enums. Typedefs are resolved
    /// first, since one may mean something else in another SDK.
    pub fn in_probe(&mut self, topic: Topic<'a>, header: &Type) -> Option<Type> {
        let namespace = &self.subject.namespaces[topic.view.sdk];
        let mut undeclared = None;
        let expected = topic.view.resolve(header).map_names(&mut |name| {
            if is_scalar(name) {
                Type::named(name)
            } else if self.subject.api.has_untyped_handles()
                && topic.view.about(name).contains(&Fact::Opaque)
            {
                Type::named("c_void")
            } else {
                let module = namespace.get(name).map(|bound| bound.module);
                undeclared = undeclared
                    .take()
                    .or(module.is_none().then(|| name.to_owned()));
                Type::Named(format!("{}::{name}", module.unwrap_or_default()))
            }
        });
        match undeclared {
            Some(name) => self.report(
                topic,
                Aspect::Type,
                format!("no `{name}`"),
                format!("a type that needs `{name}`"),
            ),
            None => return Some(expected),
        }
        None
    }

    /// Checks what rustc cannot see: that a typedef is not swapped for another of the same type,
    /// and the names of a callback's parameters. `part` says which part of the topic this is.
    pub fn check_spelling(&mut self, topic: Topic<'a>, part: &str, ours: &Type, header: &Type) {
        if self.is_reference(topic) && !self.is_spelled_alike(topic, ours, header) {
            self.report(
                topic,
                Aspect::Type,
                format!("{part}{ours}"),
                format!("{part}{header}"),
            );
        }
    }

    fn is_spelled_alike(&mut self, topic: Topic<'a>, ours: &Type, header: &Type) -> bool {
        match (ours, header) {
            (Type::Named(ours), Type::Named(header)) if ours == header => true,
            (Type::Named(ours), Type::Named(header)) if is_scalar(ours) && is_scalar(header) => {
                fixed_width(ours) == fixed_width(header)
            }
            (Type::Named(_), Type::Named(_)) => is_distinct_type(topic.view, header),
            (
                Type::Pointer { mutable, to },
                Type::Pointer {
                    mutable: header_mutable,
                    to: header,
                },
            ) => mutable == header_mutable && self.is_spelled_alike(topic, to, header),
            (Type::Array { of, .. }, Type::Array { of: header, .. }) => {
                self.is_spelled_alike(topic, of, header)
            }
            (Type::Callback(ours), Type::Callback(header)) => {
                self.check_signature(topic, ours, header, true);
                true
            }
            // A name of ours for a type that C spells out, or the reverse.
            (Type::Named(name), _) => !is_scalar(name),
            (Type::Callback(_), Type::Named(_)) => true,
            _ => false,
        }
    }

    pub fn check_signature(
        &mut self,
        topic: Topic<'a>,
        ours: &Signature,
        header: &Signature,
        with_names: bool,
    ) {
        if ours.convention != "Rust" && ours.convention != header.convention {
            let in_c = if header.convention == "system" {
                "stdcall: extern \"system\""
            } else {
                "cdecl: extern \"C\""
            };
            self.report(
                topic,
                Aspect::Convention,
                format!("extern \"{}\"", ours.convention),
                in_c,
            );
        }
        if !self.is_reference(topic) {
            return;
        }
        if ours.parameters.len() != header.parameters.len()
            || ours.returns.is_some() != header.returns.is_some()
        {
            return self.report(topic, Aspect::Type, ours, header);
        }
        let pairs = || ours.parameters.iter().zip(&header.parameters);
        if with_names
            && pairs().any(|(ours, header)| ours.name != header.name && header.name != "_")
        {
            let names = |signature: &Signature| {
                signature
                    .parameters
                    .iter()
                    .map(|parameter| &parameter.name)
                    .join(", ")
            };
            self.report(topic, Aspect::ParameterNames, names(ours), names(header));
        }
        for (ours, header) in pairs() {
            self.check_spelling(
                topic,
                &format!("{}: ", ours.name),
                &ours.type_,
                &header.type_,
            );
        }
        if let Some((ours, header)) = ours.returns.as_ref().zip(header.returns.as_ref()) {
            self.check_spelling(topic, "-> ", ours, header);
        }
    }
}

/// Whether `type_` is a record or an enum, which rustc tells from every other type.
fn is_distinct_type(view: View<'_>, type_: &Type) -> bool {
    matches!(view.resolve(type_), Type::Named(name) if !is_scalar(&name))
}

/// The one name for the scalars that are the same type on every target.
fn fixed_width(scalar: &str) -> &str {
    match scalar {
        "c_schar" => "i8",
        "c_uchar" => "u8",
        "c_short" => "i16",
        "c_ushort" => "u16",
        "c_int" => "i32",
        "c_uint" => "u32",
        "c_longlong" => "i64",
        "c_ulonglong" => "u64",
        other => other,
    }
}
