//! Checks of enums and constants.

use super::audit::{Audit, Topic};
use super::finding::Aspect;
use super::namespace::Bound;
use super::probe::Claim;
use crate::ctype::Type;
use crate::facts::{Fact, Value, View};
use crate::inventory::Item;
use crate::target::Target;

impl<'a> Audit<'a> {
    pub fn check_enum(&mut self, topic: Topic<'a>, bound: Bound<'a>) {
        // MSVC makes every enum an `int`. Ours has one integer everywhere, signed as elsewhere.
        let elsewhere = topic
            .view
            .on(Target::LINUX_64)
            .about(topic.item)
            .filter(|_| topic.view.target.is_windows());
        let integer = elsewhere
            .chain(topic.view.about(topic.item))
            .find_map(|fact| match fact {
                Fact::Enum(integer) => Some(integer),
                _ => None,
            });
        if let Some(integer) = integer.filter(|_| self.is_reference(topic)) {
            self.check_resolved(
                topic,
                &format!("any::<{}::{}>().0", bound.module, topic.item),
                integer,
            );
        }
    }

    /// Returns whether we declare it.
    pub fn check_enumerator(
        &mut self,
        view: View<'a>,
        name: &'a str,
        of: &str,
        value: i128,
    ) -> bool {
        let Some(bound) = self.subject.namespaces[view.sdk].definition(of) else {
            return false;
        };
        let Item::Enum(ours) = &bound.declaration.item else {
            return false;
        };
        let Some(&site) = ours.enumerators.get(name) else {
            return false;
        };
        self.sight(view, site);
        let path = format!(
            "{}::{}::{name}",
            bound.module,
            self.subject.inventory.name(bound.declaration.site)
        );
        self.ask(
            Topic {
                view,
                item: name,
                site,
            },
            Aspect::Value,
            Claim::equals(enumerator_value(view, &path), value),
        );
        true
    }

    pub fn check_constant(
        &mut self,
        topic: Topic<'a>,
        bound: Bound<'a>,
        value: &Value,
        type_: Option<&Type>,
    ) {
        let path = format!("{}::{}", bound.module, topic.item);
        let (ours, value) = match (&bound.declaration.item, value) {
            (Item::Text(ours), _) => {
                return self.compare(topic, Aspect::Value, &Value::Text(ours.clone()), value);
            }
            (Item::Constant(ours), Value::Integer(_) | Value::Float(_)) => (ours, value),
            _ => return self.report(topic, Aspect::Kind, "no string", value),
        };
        if let Some(type_) = type_ {
            if !bound.declaration.is_conditional {
                self.check_spelling(topic, "", ours, type_);
            }
            self.check_resolved(topic, &path, type_);
        }
        let claim = match (value, type_.map(|type_| topic.view.resolve(type_))) {
            (Value::Float(bits), _) => Claim::Equals {
                expression: format!("float_bits({path} as f64)"),
                value: (*bits).into(),
                is_float: true,
            },
            (Value::Integer(value), Some(Type::Pointer { .. })) => {
                Claim::equals(format!("transmute::<_, usize>({path})"), *value)
            }
            (Value::Integer(value), Some(Type::Named(name)))
                if topic.view.about(&name).any(Fact::is_item) =>
            {
                Claim::equals(enumerator_value(topic.view, &path), *value)
            }
            (Value::Integer(value), _) => Claim::equals(path, *value),
            (Value::Text(_), _) => return,
        };
        self.ask(topic, Aspect::Value, claim);
    }
}

/// The number in the open enum at `path`, as the target's C compiler would read its bits.
fn enumerator_value(view: View<'_>, path: &str) -> String {
    format!(
        "{path}.0{}",
        if view.target.is_windows() {
            " as i32"
        } else {
            ""
        }
    )
}
