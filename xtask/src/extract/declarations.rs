//! Records, enums, typedefs and functions.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use clang::{CallingConvention, Entity, EntityKind, StorageClass, TranslationUnit, TypeKind};

use super::Found;
use super::sections::Sections;
use crate::ctype::{self, Parameter, Signature, Type};
use crate::facts::{Fact, Value, is_nameless};

/// Collects the facts of one translation unit.
pub struct Reader<'a, 'tu> {
    pub found: Found,
    sections: &'a mut Sections,
    visited: HashSet<Entity<'tu>>,
}

impl<'a, 'tu> Reader<'a, 'tu> {
    pub fn new(sections: &'a mut Sections) -> Self {
        Self {
            found: Found::new(),
            sections,
            visited: HashSet::new(),
        }
    }

    /// Reads the API's own declarations, and every type that they reach.
    pub fn read_unit(&mut self, unit: &'tu TranslationUnit<'tu>) -> Result<()> {
        use EntityKind::*;
        for entity in unit.get_entity().get_children() {
            if matches!(
                entity.get_kind(),
                StructDecl | UnionDecl | EnumDecl | TypedefDecl | FunctionDecl
            ) && self
                .sections
                .place(entity)
                .is_some_and(|place| place.is_own)
            {
                self.declare(entity, "")
                    .with_context(|| format!("in `{}`", entity.get_name().unwrap_or_default()))?;
            }
        }
        Ok(())
    }

    /// Records `entity` unless that is done, and returns its name. A nameless one takes `nameless`.
    pub fn declare(&mut self, entity: Entity<'tu>, nameless: &str) -> Result<String> {
        let entity = entity.get_definition().unwrap_or(entity);
        let type_ = entity.get_type().context("a declaration without a type")?;
        let name = match entity.get_kind() {
            EntityKind::TypedefDecl | EntityKind::FunctionDecl => {
                entity.get_name().unwrap_or_default()
            }
            _ if entity.is_anonymous() => nameless.to_owned(),
            _ => type_
                .get_display_name()
                .rsplit(' ')
                .next()
                .unwrap_or_default()
                .to_owned(),
        };
        if !self.visited.insert(entity.get_canonical_entity()) {
            return Ok(name);
        }
        let fact = match entity.get_kind() {
            EntityKind::EnumDecl => self.read_enum(entity, &name)?,
            EntityKind::TypedefDecl => {
                let underlying = entity
                    .get_typedef_underlying_type()
                    .context("an empty typedef")?;
                let underlying = self.convert(underlying, entity, &format!("{name}::_0"))?;
                (underlying != Type::named(&name)).then_some(Fact::Typedef(underlying))
            }
            EntityKind::FunctionDecl
                if entity.get_storage_class() == Some(StorageClass::Static) =>
            {
                Some(Fact::Inline(self.signature(type_, entity)?))
            }
            EntityKind::FunctionDecl => Some(Fact::Function(self.signature(type_, entity)?)),
            _ if entity.is_definition() => Some(self.read_record(entity, type_, &name)?),
            _ => Some(Fact::Opaque),
        };
        if let Some(fact) = fact {
            self.add_item(entity, &name, fact);
        }
        Ok(name)
    }

    fn add_item(&mut self, entity: Entity<'tu>, name: &str, fact: Fact) {
        self.found.push((name.to_owned(), fact));
        if let Some(place) = self.sections.place(entity).filter(|_| !is_nameless(name)) {
            self.found
                .push((name.to_owned(), Fact::Section(place.section)));
        }
    }

    fn read_enum(&mut self, entity: Entity<'tu>, name: &str) -> Result<Option<Fact>> {
        let integer = entity
            .get_enum_underlying_type()
            .context("an incomplete enum")?;
        for enumerator in entity.get_children() {
            let Some((signed, unsigned)) = enumerator.get_enum_constant_value() else {
                continue;
            };
            let value = if integer.is_unsigned_integer() {
                unsigned.into()
            } else {
                signed.into()
            };
            let enumerator_name = enumerator.get_name().unwrap_or_default();
            if entity.is_anonymous() {
                self.add_item(
                    enumerator,
                    &enumerator_name,
                    Fact::Constant {
                        value: Value::Integer(value),
                        type_: None,
                    },
                );
            } else {
                self.found.push((
                    enumerator_name,
                    Fact::Enumerator {
                        of: name.to_owned(),
                        value,
                    },
                ));
            }
        }
        Ok(if entity.is_anonymous() {
            None
        } else {
            Some(Fact::Enum(self.convert(integer, entity, "")?))
        })
    }

    fn read_record(
        &mut self,
        entity: Entity<'tu>,
        type_: clang::Type<'tu>,
        name: &str,
    ) -> Result<Fact> {
        self.found.push((
            name.to_owned(),
            Fact::Layout {
                size: type_.get_sizeof()?,
                align: type_.get_alignof()?,
            },
        ));
        let mut anonymous_members = 0..;
        for field in type_.get_fields().unwrap_or_default() {
            let field_type = field.get_type().context("a field without a type")?;
            let field_name = match field.get_name().filter(|name| !name.contains('(')) {
                Some(name) => rust_name(name),
                None if field.is_bit_field() => continue,
                None => format!("_{}", anonymous_members.next().unwrap_or(0)),
            };
            let first = field.get_offset_of_field()?;
            let position = field
                .get_bit_field_width()
                .map_or(Fact::Offset(first / 8), |width| Fact::Bits { first, width });
            let field_type = self.convert(field_type, field, &format!("{name}::{field_name}"))?;
            self.found.extend(
                [Fact::Field(field_type), position]
                    .map(|fact| (format!("{name}.{field_name}"), fact)),
            );
        }
        Ok(Fact::Record {
            is_union: entity.get_kind() == EntityKind::UnionDecl,
        })
    }

    /// `owner` is the declaration that has the type, and holds a callback's parameter names.
    pub fn convert(
        &mut self,
        type_: clang::Type<'tu>,
        owner: Entity<'tu>,
        nameless: &str,
    ) -> Result<Type> {
        let incomplete = || format!("clang cannot take `{}` apart", type_.get_display_name());
        Ok(match type_.get_kind() {
            TypeKind::Elaborated => self.convert(
                type_.get_elaborated_type().with_context(incomplete)?,
                owner,
                nameless,
            )?,
            TypeKind::Typedef | TypeKind::Record | TypeKind::Enum => {
                let declaration = type_.get_declaration().with_context(incomplete)?;
                match declaration.get_name().as_deref().and_then(ctype::scalar) {
                    Some(scalar) => Type::named(scalar),
                    None => Type::Named(self.declare(declaration, nameless)?),
                }
            }
            TypeKind::Pointer => self.pointer_to(
                type_.get_pointee_type().with_context(incomplete)?,
                owner,
                nameless,
            )?,
            TypeKind::ConstantArray => Type::Array {
                of: Box::new(self.convert(
                    type_.get_element_type().with_context(incomplete)?,
                    owner,
                    nameless,
                )?),
                len: type_.get_size().with_context(incomplete)?.to_string(),
            },
            TypeKind::FunctionPrototype | TypeKind::FunctionNoPrototype => {
                match function_typedef(owner) {
                    Some(typedef) => Type::Named(self.declare(typedef, nameless)?),
                    None => Type::Callback(Box::new(self.signature(type_, owner)?)),
                }
            }
            _ => {
                let spelling = type_
                    .get_display_name()
                    .replace("const ", "")
                    .replace("volatile ", "");
                let Some(scalar) = ctype::scalar(&spelling) else {
                    bail!("the type `{spelling}` has no Rust notation")
                };
                Type::named(scalar)
            }
        })
    }

    fn pointer_to(
        &mut self,
        pointee: clang::Type<'tu>,
        owner: Entity<'tu>,
        nameless: &str,
    ) -> Result<Type> {
        let to = self.convert(pointee, owner, nameless)?;
        let canonical = pointee.get_canonical_type();
        // Rust has no function types apart from their pointers.
        if canonical.get_result_type().is_some() {
            return Ok(to);
        }
        Ok(Type::Pointer {
            mutable: !canonical.is_const_qualified(),
            to: Box::new(to),
        })
    }

    fn signature(&mut self, function: clang::Type<'tu>, owner: Entity<'tu>) -> Result<Signature> {
        ensure!(
            function.get_kind() == TypeKind::FunctionNoPrototype || !function.is_variadic(),
            "it is variadic"
        );
        let declared = owner
            .get_children()
            .into_iter()
            .filter(|child| child.get_kind() == EntityKind::ParmDecl);
        let mut parameters = Vec::new();
        for parameter in declared {
            let type_ = parameter.get_type().context("a parameter without a type")?;
            let type_ = match type_.get_kind() {
                TypeKind::ConstantArray | TypeKind::IncompleteArray => self.pointer_to(
                    type_.get_element_type().context("an array of nothing")?,
                    parameter,
                    "",
                )?,
                _ => self.convert(type_, parameter, "")?,
            };
            parameters.push(Parameter {
                name: parameter.get_name().map_or("_".to_owned(), rust_name),
                type_,
            });
        }
        ensure!(
            parameters.len() == function.get_argument_types().unwrap_or_default().len(),
            "clang hides its parameters"
        );
        let returns = self.convert(
            function.get_result_type().context("no result type")?,
            owner,
            "",
        )?;
        let is_stdcall = function.get_calling_convention() == Some(CallingConvention::Stdcall);
        Ok(Signature {
            convention: if is_stdcall { "system" } else { "C" }.to_owned(),
            parameters,
            returns: (returns != Type::named("c_void")).then_some(returns),
        })
    }
}

/// The typedef of a function type that `owner` names. libclang drops it from a stdcall type.
fn function_typedef(owner: Entity<'_>) -> Option<Entity<'_>> {
    let references = owner
        .get_children()
        .into_iter()
        .filter(|child| child.get_kind() == EntityKind::TypeRef);
    references
        .filter_map(|reference| reference.get_reference())
        .find(|named| {
            named
                .get_type()
                .is_some_and(|type_| type_.get_canonical_type().get_result_type().is_some())
        })
}

/// The C name, with a trailing underscore where it is a Rust keyword.
fn rust_name(name: String) -> String {
    const KEYWORDS: &str = "abstract as async await become box crate dyn false final fn gen impl in let loop macro match \
        mod move mut override priv pub ref self super trait true try type unsafe unsized use virtual where yield";
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        name + "_"
    } else {
        name
    }
}
