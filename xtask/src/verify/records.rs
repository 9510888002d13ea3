//! Checks of structs and unions.
//!
//! A record follows the newest SDK that has it. In older ones, every field but the reserved
//! ones must be where ours is.

use super::audit::{Audit, Topic};
use super::finding::Aspect;
use super::namespace::Bound;
use super::probe::Claim;
use crate::ctype::Type;
use crate::facts::{Fact, Member, View, is_nameless, is_reserved};
use crate::inventory::{Field, Item, Record, Storage};
use crate::target::Target;

/// Our side of a comparison.
#[derive(Clone, Copy)]
struct Ours<'a, 'p> {
    record: &'a Record,
    /// The record's path in the probe.
    path: &'p str,
}

impl<'a> Audit<'a> {
    pub fn check_record(&mut self, topic: Topic<'a>, bound: Bound<'a>, record: &'a Record) {
        let path = format!(
            "{}::{}",
            bound.module,
            self.subject.inventory.name(topic.site)
        );
        let ours = Ours {
            record,
            path: &path,
        };
        let is_union = topic
            .view
            .about(topic.item)
            .any(|fact| *fact == Fact::Record { is_union: true });
        // A struct with one field may stand for a union; with more, their offsets give it away.
        if record.is_union && !is_union {
            self.report(topic, Aspect::Kind, "a union", "a struct");
        }
        if topic.view.target == self.target {
            self.check_layout(topic, &path);
        }
        if self.is_reference(topic) {
            self.check_stated_layout(topic, ours);
        }
        self.check_members(topic, ours, topic.item, 0);
    }

    fn check_layout(&mut self, topic: Topic<'a>, path: &str) {
        let Some((size, align)) = topic.view.layout(topic.item) else {
            return;
        };
        match self.reference(topic).layout(topic.item) {
            Some((newest, _)) if size < newest && self.may_grow(topic) => {
                // The parent's own layout shows whether a member had room to grow. Behind a
                // pointer there may be an array, which no header tells.
                if is_used_as(
                    topic,
                    |type_| matches!(type_, Type::Pointer { to, .. } if to.element_name() == Some(topic.item)),
                ) {
                    self.report(topic, Aspect::Grown, newest, size);
                }
                return;
            }
            _ => self.ask(
                topic,
                Aspect::Size,
                Claim::equals(format!("size_of::<{path}>()"), size as i128),
            ),
        }
        self.ask(
            topic,
            Aspect::Alignment,
            Claim::equals(format!("align_of::<{path}>()"), align as i128),
        );
    }

    /// A size is part of the ABI in an array and by value, and may not change between majors.
    fn may_grow(&self, topic: Topic<'a>) -> bool {
        let Topic { view, item, .. } = topic;
        let is_this = |type_: &Type| type_.element_name() == Some(item);
        let size_matters = is_passed_as(topic, is_this)
            || is_used_as(topic, |type_| {
                matches!(type_, Type::Array { .. }) && is_this(type_)
            });
        let size_in = |sdk: Option<usize>| view.in_sdk(sdk?).layout(item).map(|(size, _)| size);
        let reference = self.reference(topic);
        let within_major = self.subject.api.majors.is_empty()
            || view.version().major == reference.version().major
            || size_in(self.subject.siblings(view.sdk).last())
                == size_in(self.subject.siblings(reference.sdk).next());
        !size_matters && (within_major || is_nameless(item))
    }

    /// The numbers in `#[layout]` need no compiler, so they are checked for all targets.
    fn check_stated_layout(&mut self, topic: Topic<'a>, ours: Ours<'a, '_>) {
        for target in Target::all() {
            let stated = stated_layout(ours.record, target);
            let header = topic.view.on(target).layout(topic.item);
            if let Some((size, align)) = header.filter(|header| Some(*header) != stated) {
                let aspect = if stated.is_some_and(|(stated, _)| stated == size) {
                    Aspect::Alignment
                } else {
                    Aspect::Size
                };
                let ours = stated.map_or("no #[layout] entry".to_owned(), |stated| {
                    format!("#[layout] says {stated:?}")
                });
                self.record(
                    self.finding(topic, aspect, ours, format!("{:?}", (size, align))),
                    topic.view,
                    target,
                );
            }
            // Where no header vouches for the numbers, the crate's own assert must still hold.
            if let Some((size, align)) =
                stated.filter(|stated| target == self.target && Some(*stated) != header)
            {
                let statement = format!(
                    "let _: ([(); {size}], [(); {align}]) = ([(); size_of::<{0}>()], [(); align_of::<{0}>()]);",
                    ours.path
                );
                self.ask(
                    topic,
                    Aspect::Kind,
                    Claim::Compiles {
                        statement,
                        header: format!("#[layout] says {:?}", (size, align)),
                    },
                );
            }
        }
    }

    /// Checks the members of the C record `record`, which starts `base` bytes into ours.
    fn check_members(&mut self, parent: Topic<'a>, ours: Ours<'a, '_>, record: &str, base: usize) {
        let view = parent.view;
        for member in view.members(record) {
            let offset = base + member.first_bit / 8;
            let inner = member.type_.element_name().unwrap_or_default();
            let field = if member.is_anonymous() {
                self.field_for_anonymous(parent, ours, inner)
            } else {
                self.field_named(ours, member.name)
            };
            match field {
                _ if is_reserved(member.name) && !self.is_reference(parent) => {
                    let space = field
                        .filter(|_| is_nameless(inner))
                        .and_then(|field| self.record_of(view, field));
                    if let Some((bound, _)) = space {
                        self.sight(view, bound.declaration.site);
                    }
                }
                Some(field) => self.check_field(
                    Topic {
                        view,
                        item: member.path,
                        site: field.site,
                    },
                    ours,
                    field,
                    &member,
                    offset,
                ),
                None if member.is_anonymous() => self.check_members(parent, ours, inner, offset),
                // New in an installed SDK. The record's size and the other offsets show that it fits.
                None if view.sdk >= self.subject.pinned
                    && view.version() > self.reference(parent).version() => {}
                None => self.report(
                    Topic {
                        item: member.path,
                        ..parent
                    },
                    Aspect::Member,
                    "no such field",
                    member.type_.in_c(member.name),
                ),
            }
        }
    }

    fn field_named(&self, ours: Ours<'a, '_>, name: &str) -> Option<&'a Field> {
        ours.record
            .fields
            .iter()
            .find(|field| self.subject.inventory.name(field.site) == name)
    }

    /// The field, under a name of ours, whose type has members of the anonymous record `inner`.
    fn field_for_anonymous(
        &self,
        parent: Topic<'a>,
        ours: Ours<'a, '_>,
        inner: &str,
    ) -> Option<&'a Field> {
        let inventory = self.subject.inventory;
        let (taken, wanted) = (
            member_names(self.reference(parent), parent.item),
            member_names(parent.view, inner),
        );
        ours.record
            .fields
            .iter()
            .filter(|field| !taken.contains(&inventory.name(field.site)))
            .find(|field| {
                self.record_of(parent.view, field)
                    .is_some_and(|(_, record)| {
                        record
                            .fields
                            .iter()
                            .any(|field| wanted.contains(&inventory.name(field.site)))
                    })
            })
    }

    fn record_of(&self, view: View<'a>, field: &Field) -> Option<(Bound<'a>, &'a Record)> {
        let bound = self.subject.namespaces[view.sdk].definition(field.type_.element_name()?)?;
        match &bound.declaration.item {
            Item::Record(record) => Some((bound, record)),
            _ => None,
        }
    }

    fn check_field(
        &mut self,
        topic: Topic<'a>,
        ours: Ours<'a, '_>,
        field: &'a Field,
        member: &Member<'a>,
        offset: usize,
    ) {
        self.sight(topic.view, topic.site);
        let (path, name) = (ours.path, self.subject.inventory.name(field.site));
        let offset_of =
            |field: &str| Claim::equals(format!("offset_of!({path}, {field})"), offset as i128);
        let (read, position) = match (&field.storage, member.width) {
            (Storage::Plain(stated), None) => {
                self.check_stated_offsets(topic, *stated, member, offset);
                (name.to_owned(), (Aspect::Offset, offset_of(name)))
            }
            (Storage::Overlay(plain), None) => {
                (format!("{name}()"), (Aspect::Offset, offset_of(plain)))
            }
            (Storage::Bits(setter), Some(width)) => {
                if let Some(storage) = self.field_named(ours, "bits") {
                    self.sight(topic.view, storage.site);
                }
                let first = offset * 8 + member.first_bit % 8;
                let set = format!(
                    "{{ let mut x = any::<{path}>(); x.{setter}(!0); (x.bits as i128) << (8 * offset_of!({path}, bits)) }}"
                );
                (
                    format!("{name}()"),
                    (
                        Aspect::Bits,
                        Claim::equals(set, ((1 << width) - 1) << first),
                    ),
                )
            }
            (_, Some(_)) => {
                return self.report(topic, Aspect::Bits, "a whole field", "a bit-field");
            }
            (_, None) => return self.report(topic, Aspect::Bits, "a bit-field", "a whole field"),
        };
        if topic.view.target == self.target {
            self.ask(topic, position.0, position.1);
        }
        self.check_field_type(
            topic,
            field,
            &format!("any::<{path}>().{read}"),
            member.type_,
        );
    }

    fn check_stated_offsets(
        &mut self,
        topic: Topic<'a>,
        stated: Option<(usize, usize)>,
        member: &Member<'a>,
        offset: usize,
    ) {
        let Some((wide, narrow)) = stated.filter(|_| self.is_reference(topic)) else {
            return;
        };
        let base = offset - member.first_bit / 8;
        for target in Target::all() {
            let stated = if target.is_64_bit() { wide } else { narrow };
            for fact in topic.view.on(target).about(member.path) {
                match fact {
                    // Inside an anonymous member, `base` is known for this target alone.
                    Fact::Offset(inside)
                        if base + inside != stated
                            && (base == 0 || target == topic.view.target) =>
                    {
                        self.record(
                            self.finding(
                                topic,
                                Aspect::Offset,
                                format!("#[offset] says {stated}"),
                                base + inside,
                            ),
                            topic.view,
                            target,
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    fn check_field_type(
        &mut self,
        topic: Topic<'a>,
        field: &'a Field,
        read: &str,
        header: &'a Type,
    ) {
        let Some(inner) = header.element_name().filter(|name| is_nameless(name)) else {
            self.check_spelling(topic, "", &field.type_, header);
            return self.check_resolved(topic, read, header);
        };
        let Some((bound, record)) = self.record_of(topic.view, field) else {
            return self.report(
                topic,
                Aspect::Type,
                &field.type_,
                "a record, which must be public here",
            );
        };
        let site = bound.declaration.site;
        self.sight(topic.view, site);
        self.check_record(
            Topic {
                item: inner,
                site,
                ..topic
            },
            bound,
            record,
        );
        let expected = header.map_names(&mut |_| {
            Type::Named(format!(
                "{}::{}",
                bound.module,
                self.subject.inventory.name(site)
            ))
        });
        self.check_type_is(topic, read, &expected, header);
    }
}

/// Whether the type of any function's parameter or result, once resolved, passes `test`.
fn is_passed_as(Topic { view, .. }: Topic<'_>, test: impl Fn(&Type) -> bool) -> bool {
    view.all().any(|(_, fact)| match fact {
        Fact::Function(signature) => {
            let parameters = signature
                .parameters
                .iter()
                .map(|parameter| &parameter.type_);
            parameters
                .chain(&signature.returns)
                .any(|type_| test(&view.resolve(type_)))
        }
        _ => false,
    })
}

/// As [`is_passed_as`], for fields too.
fn is_used_as(topic: Topic<'_>, test: impl Fn(&Type) -> bool) -> bool {
    let view = topic.view;
    view.all()
        .any(|(_, fact)| matches!(fact, Fact::Field(type_) if test(&view.resolve(type_))))
        || is_passed_as(topic, test)
}

/// The names that C lets one write after a record's dot.
fn member_names<'a>(view: View<'a>, record: &str) -> Vec<&'a str> {
    let names =
        view.members(record)
            .into_iter()
            .flat_map(|member| match member.type_.element_name() {
                Some(inner) if member.is_anonymous() => member_names(view, inner),
                _ => vec![member.name],
            });
    names.collect()
}

/// The last `#[layout]` entry that holds for `target`, as `assert_layout` picks it.
fn stated_layout(record: &Record, target: Target) -> Option<(usize, usize)> {
    let applying = record
        .layouts
        .iter()
        .rfind(|(class, ..)| match class.as_str() {
            "bits64" => target.is_64_bit(),
            "bits32" => !target.is_64_bit(),
            "win64" => target.is_64_bit() && target.is_windows(),
            "win32" => target == Target::WINDOWS_32,
            _ => target == Target::LINUX_I386,
        });
    applying.map(|(_, size, align)| (*size, *align))
}
