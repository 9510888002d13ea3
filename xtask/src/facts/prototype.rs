//! Facts written back as C, for people to read.

use itertools::Itertools;

use super::{Fact, View, is_nameless};
use crate::ctype::Type;

impl View<'_> {
    /// The item `name` as one line of C.
    pub fn prototype(self, name: &str, fact: &Fact) -> String {
        match fact {
            Fact::Record { .. } => format!("{};", self.record_in_c(name)),
            Fact::Opaque => format!("struct {name};"),
            Fact::Enum(_) => format!("enum {name};"),
            Fact::Enumerator { of, value } => format!("enum {of} {{ {name} = {value} }};"),
            Fact::Typedef(type_) => format!("typedef {};", type_.in_c(name)),
            Fact::Constant { value, type_: None } => format!("#define {name} {value}"),
            Fact::Constant {
                value,
                type_: Some(type_),
            } => format!("#define {name} (({}){value})", type_.in_c("")),
            Fact::Macro { parameters: None } => format!("#define {name} ..."),
            Fact::Macro {
                parameters: Some(count),
            } => format!("#define {name}({}) ...", vec!["_"; *count].join(", ")),
            Fact::Inline(signature) => format!("static inline {};", signature.in_c(name)),
            Fact::Function(signature) => format!("{};", signature.in_c(name)),
            Fact::Renamed(symbol) => format!("#define {name} {symbol}"),
            detail => {
                let (kind, value) = detail.to_text();
                format!("{name}: {kind} {value}")
            }
        }
    }

    fn record_in_c(self, name: &str) -> String {
        let is_union = self
            .about(name)
            .any(|fact| *fact == Fact::Record { is_union: true });
        let members = self.members(name).into_iter().map(|member| {
            let type_ = match member.type_.element_name() {
                Some(inner) if is_nameless(inner) => &member
                    .type_
                    .map_names(&mut |_| Type::named(self.record_in_c(inner))),
                _ => member.type_,
            };
            let width = member
                .width
                .map(|width| format!(" : {width}"))
                .unwrap_or_default();
            format!(
                "{}{width};",
                type_.in_c(if member.is_anonymous() {
                    ""
                } else {
                    member.name
                })
            )
        });
        let tag = if is_nameless(name) {
            String::new()
        } else {
            format!("{name} ")
        };
        format!(
            "{} {tag}{{ {} }}",
            if is_union { "union" } else { "struct" },
            members.format(" ")
        )
    }
}
