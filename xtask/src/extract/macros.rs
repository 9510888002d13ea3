//! Macros. clang evaluates none by itself, so each becomes the initialiser of a probe variable.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;
use clang::diagnostic::Severity;
use clang::{Entity, EntityKind, EvaluationResult, TranslationUnit, TypeKind};
use itertools::Itertools;

use super::declarations::Reader;
use super::sections::Sections;
use crate::ctype::Type;
use crate::facts::{Fact, Value};

/// The last definition of a macro.
pub struct Macro {
    section: String,
    parameters: Option<usize>,
    body: Vec<String>,
}

pub type Macros = BTreeMap<String, Macro>;

/// The API's own macros, without the empty ones and those that a leading underscore marks private.
pub fn list(unit: &TranslationUnit<'_>, sections: &mut Sections) -> Macros {
    let mut macros = Macros::new();
    for entity in unit
        .get_entity()
        .get_children()
        .into_iter()
        .filter(|entity| entity.get_kind() == EntityKind::MacroDefinition)
    {
        let Some(name) = entity.get_name().filter(|name| !name.starts_with('_')) else {
            continue;
        };
        let Some((place, range)) = sections
            .place(entity)
            .filter(|place| place.is_own)
            .zip(entity.get_range())
        else {
            continue;
        };
        let body = range
            .tokenize()
            .iter()
            .skip(1)
            .map(|token| token.get_spelling())
            .collect_vec();
        let parameters = entity.is_function_like_macro().then(|| {
            body.iter()
                .take_while(|token| *token != ")")
                .filter(|token| !["(", ","].contains(&token.as_str()))
                .count()
        });
        if !body.is_empty() {
            macros.insert(
                name,
                Macro {
                    section: place.section,
                    parameters,
                    body,
                },
            );
        }
    }
    macros
}

/// C that tries each macro as a value, an address and a type. Most tries fail, one line each.
pub fn probes(macros: &Macros) -> String {
    let probes = macros.iter().map(|(name, definition)| {
        let tries = match definition.parameters {
            Some(_) => String::new(),
            None => format!(
                "static const __auto_type value__{name} = ({name});\n\
                 static const __UINTPTR_TYPE__ address__{name} = (__UINTPTR_TYPE__)({name});\n\
                 typedef {name} type__{name};\n"
            ),
        };
        format!("#ifdef {name}\nint defined__{name};\n{tries}#endif\n")
    });
    probes.collect()
}

/// Reads the probes that compiled.
pub fn evaluate<'tu>(
    macros: &Macros,
    unit: &'tu TranslationUnit<'tu>,
    reader: &mut Reader<'_, 'tu>,
) -> Result<()> {
    let errors = unit
        .get_diagnostics()
        .into_iter()
        .filter(|diagnostic| diagnostic.get_severity() >= Severity::Error);
    let failed: HashSet<u32> = errors
        .map(|error| error.get_location().get_expansion_location().line)
        .collect();
    let probes: HashMap<String, Entity<'tu>> = (unit.get_entity().get_children().into_iter())
        .filter(|entity| entity.is_declaration())
        .filter(|entity| {
            entity.get_location().is_some_and(|at| {
                at.is_in_main_file() && !failed.contains(&at.get_expansion_location().line)
            })
        })
        .filter_map(|entity| Some((entity.get_name()?, entity)))
        .collect();
    for (name, definition) in macros {
        let probe = |kind: &str| probes.get(&format!("{kind}__{name}")).copied();
        if probe("defined").is_none() {
            continue;
        }
        let fact = match (probe("value"), probe("type")) {
            (Some(value), _) => read_value(definition, value, probe("address"), reader)?,
            (None, Some(alias)) => read_type(alias, reader)?,
            (None, None) => None,
        };
        // A macro may expand to its own name, in the mode that renames nothing.
        if fact != Some(Fact::Renamed(name.clone())) {
            let fact = fact.unwrap_or(Fact::Macro {
                parameters: definition.parameters,
            });
            reader.found.extend(
                [fact, Fact::Section(definition.section.clone())].map(|fact| (name.clone(), fact)),
            );
        }
    }
    Ok(())
}

fn read_type<'tu>(alias: Entity<'tu>, reader: &mut Reader<'_, 'tu>) -> Result<Option<Fact>> {
    // An attribute also makes a valid typedef, of an implicit `int`.
    let Some(type_) = alias
        .get_typedef_underlying_type()
        .filter(|type_| type_.get_declaration().is_some())
    else {
        return Ok(None);
    };
    Ok(Some(Fact::Typedef(reader.convert(type_, alias, "")?)))
}

fn read_value<'tu>(
    definition: &Macro,
    probe: Entity<'tu>,
    address: Option<Entity<'tu>>,
    reader: &mut Reader<'_, 'tu>,
) -> Result<Option<Fact>> {
    let Some(expression) = innermost_expression(probe) else {
        return Ok(None);
    };
    let Some(c_type) = expression.get_type() else {
        return Ok(None);
    };
    let mut type_ = None;
    match (expression.get_kind(), expression.get_reference()) {
        (EntityKind::StringLiteral, _) => {
            let text = expression
                .get_name()
                .map(|literal| serde_json::from_str(&literal))
                .transpose()?;
            return Ok(text.map(|text| Fact::Constant {
                value: Value::Text(text),
                type_: None,
            }));
        }
        (EntityKind::DeclRefExpr, Some(function))
            if function.get_kind() == EntityKind::FunctionDecl =>
        {
            return Ok(function.get_name().map(Fact::Renamed));
        }
        (EntityKind::DeclRefExpr, Some(enumerator)) => {
            if let Some(parent) = enumerator
                .get_semantic_parent()
                .filter(|parent| !parent.is_anonymous())
            {
                type_ = Some(Type::Named(reader.declare(parent, "")?));
            }
        }
        (EntityKind::CStyleCastExpr, _) => type_ = Some(reader.convert(c_type, expression, "")?),
        _ => {}
    }
    let is_pointer = c_type.get_canonical_type().get_kind() == TypeKind::Pointer;
    let value =
        match if is_pointer { address } else { Some(probe) }.and_then(|probe| probe.evaluate()) {
            // `1 << 31` means the bit, though as an `int` it is negative.
            Some(EvaluationResult::SignedInteger(value)) if value < 0 && definition.is_shift() => {
                Value::Integer((value as u32).into())
            }
            Some(EvaluationResult::SignedInteger(value)) => Value::Integer(value.into()),
            Some(EvaluationResult::UnsignedInteger(value)) => Value::Integer(value.into()),
            Some(EvaluationResult::Float(value)) => {
                type_ = Some(reader.convert(c_type.get_canonical_type(), expression, "")?);
                Value::float(value)
            }
            _ => return Ok(None),
        };
    Ok(Some(Fact::Constant { value, type_ }))
}

/// A variable's initialiser, inside any parentheses and implicit casts.
fn innermost_expression(entity: Entity<'_>) -> Option<Entity<'_>> {
    let child = entity
        .get_children()
        .into_iter()
        .rfind(Entity::is_expression)?;
    match child.get_kind() {
        EntityKind::ParenExpr | EntityKind::UnexposedExpr => innermost_expression(child),
        _ => Some(child),
    }
}

impl Macro {
    fn is_shift(&self) -> bool {
        self.body.iter().any(|token| token == "<<")
            && self.body.iter().all(|token| token != "-" && token != "~")
    }
}
