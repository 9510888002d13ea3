//! What changed between two SDKs, judged by what a compiled program would notice.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::ctype::{Signature, Type, is_scalar};
use crate::facts::{Fact, View, is_nameless, is_reserved};

/// In the order in which they are worth reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// The same name, with another signature, layout or value.
    SilentBreak,
    Removed,
    /// C source sees a difference; a compiled program does not.
    Compatible,
    Added,
}

pub struct Diff<'a> {
    pub old: View<'a>,
    pub new: View<'a>,
}

/// A record's fields by their path, with the nameless records in it opened up.
type Fields<'a> = BTreeMap<String, (usize, Option<usize>, &'a Type)>;

impl<'a> Diff<'a> {
    /// One line for each change.
    pub fn changes(&self) -> BTreeMap<Category, Vec<String>> {
        let (old, new) = (items(self.old), items(self.new));
        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, before) in &old {
            let change = match new.get(name) {
                Some(after) => self.change(name, before, after),
                None => Some((Category::Removed, self.old.prototype(name, before))),
            };
            if let Some((category, line)) = change {
                changes.entry(category).or_default().push(line);
            }
        }
        for (name, fact) in new.iter().filter(|(name, _)| !old.contains_key(*name)) {
            changes
                .entry(Category::Added)
                .or_default()
                .push(self.new.prototype(name, fact));
        }
        changes
    }

    fn change(&self, name: &str, before: &Fact, after: &Fact) -> Option<(Category, String)> {
        let both = || {
            format!(
                "{name}\n    was {}\n    now {}",
                self.old.prototype(name, before),
                self.new.prototype(name, after)
            )
        };
        let broken = match (before, after) {
            (Fact::Function(old), Fact::Function(new)) => {
                self.signature_break(old, new, &[]).map(|why| {
                    if old.map_names(&mut |name| Type::named(name))
                        == new.map_names(&mut |name| Type::named(name))
                    {
                        format!("{name}: {why}")
                    } else {
                        both()
                    }
                })
            }
            (Fact::Record { .. }, Fact::Record { .. }) => {
                let broken = self.record_break(name, name, &[]);
                if broken.is_none() && fields(self.old, name) != fields(self.new, name) {
                    return Some((
                        Category::Compatible,
                        format!("{name}: new or retyped fields; the old ones stay in place"),
                    ));
                }
                broken
            }
            (Fact::Enumerator { value: old, .. }, Fact::Enumerator { value: new, .. }) => {
                (old != new).then(|| format!("{name}: was {old}, now {new}"))
            }
            (Fact::Constant { value: old, .. }, Fact::Constant { value: new, .. }) => {
                (old != new).then(|| format!("{name}: was {old}, now {new}"))
            }
            _ => None,
        };
        match broken {
            Some(line) => Some((Category::SilentBreak, line)),
            None => (before != after).then(|| (Category::Compatible, both())),
        }
    }

    /// `within` holds the records that are being compared already, since one may point to itself.
    fn signature_break(&self, old: &Signature, new: &Signature, within: &[&str]) -> Option<String> {
        if old.parameters.len() != new.parameters.len()
            || old.returns.is_some() != new.returns.is_some()
            || old.convention != new.convention
        {
            return Some("another signature".to_owned());
        }
        let parameters = old
            .parameters
            .iter()
            .zip(&new.parameters)
            .map(|(old, new)| (&old.type_, &new.type_));
        parameters
            .chain(old.returns.iter().zip(&new.returns))
            .find_map(|(old, new)| self.type_break(old, new, within))
    }

    fn type_break(&self, old: &Type, new: &Type, within: &[&str]) -> Option<String> {
        match (self.old.resolve(old), self.new.resolve(new)) {
            (Type::Pointer { to: old, .. }, Type::Pointer { to: new, .. }) => {
                self.type_break(&old, &new, within)
            }
            (
                Type::Array { of: old, len },
                Type::Array {
                    of: new,
                    len: new_len,
                },
            ) if len == new_len => self.type_break(&old, &new, within),
            (Type::Callback(old), Type::Callback(new)) => self.signature_break(&old, &new, within),
            (Type::Named(old), Type::Named(new))
                if self.old.layout(&old).is_some() && self.new.layout(&new).is_some() =>
            {
                self.record_break(&old, &new, within)
            }
            // Enums and incomplete types may change their tags.
            (Type::Named(old), Type::Named(new))
                if old == new
                    || !is_scalar(&old) && kind(self.old, &old) == kind(self.new, &new) =>
            {
                None
            }
            _ => Some(format!("{} became {}", old.in_c(""), new.in_c(""))),
        }
    }

    fn record_break(&self, old: &str, new: &str, within: &[&str]) -> Option<String> {
        if within.contains(&old) {
            return None;
        }
        let within = [within, &[old]].concat();
        let ((old_size, old_align), (new_size, new_align)) =
            self.old.layout(old).zip(self.new.layout(new))?;
        let after = fields(self.new, new);
        let (mut gone, mut moved, mut reasons) = (0, 0, Vec::new());
        reasons.extend(
            (old_size != new_size).then(|| format!("was {old_size} bytes, now {new_size}")),
        );
        reasons.extend(
            (old_align != new_align)
                .then(|| format!("was aligned to {old_align}, now to {new_align}")),
        );
        for (path, (bit, width, type_)) in fields(self.old, old) {
            match after.get(&path) {
                None => gone += 1,
                Some((new_bit, new_width, _)) if (bit, width) != (*new_bit, *new_width) => {
                    moved += 1
                }
                Some((.., new_type)) => reasons.extend(
                    self.type_break(type_, new_type, &within)
                        .map(|why| format!("{path} ({why})")),
                ),
            }
        }
        reasons.extend(
            [(moved, "moved"), (gone, "gone")]
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, how)| format!("fields {how}: {count}")),
        );
        (!reasons.is_empty()).then(|| format!("{old}: {}", reasons.iter().join("; ")))
    }
}

fn items(view: View<'_>) -> BTreeMap<&str, &Fact> {
    view.all()
        .filter(|(name, fact)| fact.is_item() && !is_nameless(name))
        .collect()
}

fn kind(view: View<'_>, name: &str) -> Option<&'static str> {
    view.about(name)
        .find(|fact| fact.is_item())
        .map(|fact| fact.to_text().0)
}

/// Leaves out the reserved fields, which exist to be given away.
fn fields<'a>(view: View<'a>, record: &str) -> Fields<'a> {
    let mut all = Fields::new();
    for member in view
        .members(record)
        .into_iter()
        .filter(|member| !is_reserved(member.name))
    {
        match member.type_ {
            Type::Named(inner) if is_nameless(inner) => {
                let prefix = if member.is_anonymous() {
                    String::new()
                } else {
                    format!("{}.", member.name)
                };
                let inner = fields(view, inner).into_iter();
                all.extend(inner.map(|(path, (bit, width, type_))| {
                    (
                        format!("{prefix}{path}"),
                        (member.first_bit + bit, width, type_),
                    )
                }));
            }
            type_ => all.extend([(
                member.name.to_owned(),
                (member.first_bit, member.width, type_),
            )]),
        }
    }
    all
}
