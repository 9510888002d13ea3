//! What our crates declare, as syn reads it. Syntax that could hide a C declaration is rejected.

mod attributes;
mod items;
mod macros;
mod modules;

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use anyhow::{Result, bail};

use self::modules::Module;
use crate::ctype::{Signature, Type};

/// The declarations of one crate.
#[derive(Default)]
pub struct Inventory {
    pub declarations: Vec<Declaration>,
    pub sites: Vec<Site>,
    modules: Vec<Module>,
    /// Accessors that wait for their record: the module, the record's name and the member.
    loose_members: Vec<(usize, String, Field)>,
    errors: Vec<String>,
}

/// An index into [`Inventory::sites`].
pub type SiteId = usize;

/// A name in our source that stands for one in C: an item, a field or an enumerator.
pub struct Site {
    pub name: String,
    pub location: Location,
    pub doc: String,
    /// The record or enum that it is a member of.
    pub parent: Option<SiteId>,
    pub doc_rule: DocRule,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DocRule {
    /// A function or type: it needs a doc, which says since when it exists.
    Required,
    /// A constant or member: it says so only where it is newer than what holds it.
    IfNewer,
    /// An incomplete type: it needs a doc, and the handles to it have the dates.
    Undated,
    /// A macro writes its doc.
    Generated,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Location {
    /// From the workspace root.
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

pub struct Declaration {
    pub site: SiteId,
    pub item: Item,
    /// The path of its module below the crate root.
    pub module: String,
    /// Whether only some targets have it, so that only rustc can tell what its name means.
    pub is_conditional: bool,
}

pub enum Item {
    Record(Record),
    Enum(Enum),
    Opaque,
    Typedef(Type),
    /// From `#[alias]`: another name of the item with this one.
    Alias(String),
    Constant(Type),
    /// A `&CStr` constant.
    Text(String),
    Function(Function),
    /// A `const fn` for an inline function or a function-like macro.
    Helper(Signature),
}

pub struct Record {
    pub is_union: bool,
    /// Each `#[layout]` entry: the class of targets, the size and the alignment.
    pub layouts: Vec<(String, usize, usize)>,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub site: SiteId,
    pub type_: Type,
    pub storage: Storage,
}

pub enum Storage {
    /// A Rust field, with its stated offsets on 64 and 32 bits.
    Plain(Option<(usize, usize)>),
    /// An accessor for the bytes of this field.
    Overlay(String),
    /// An accessor for bits of the field `bits`, with the name of its setter.
    Bits(String),
}

pub struct Enum {
    pub enumerators: HashMap<String, SiteId>,
}

pub struct Function {
    pub signature: Signature,
    /// For a per-thread-stream variant, the symbol whose declaration it shares.
    pub twin_of: Option<String>,
    /// The OpenCL extension in whose table it is.
    pub extension: Option<String>,
}

/// The declarations that a module exports, by name.
pub type Exports<'a> = HashMap<&'a str, Vec<&'a Declaration>>;

impl Inventory {
    pub fn read(root: &Path, package: &str) -> Result<Self> {
        let mut inventory = Self::default();
        inventory.read_crate(root, package)?;
        for (module, record, field) in std::mem::take(&mut inventory.loose_members) {
            inventory.attach(module, &record, field);
        }
        if !inventory.errors.is_empty() {
            bail!(
                "the verifier does not understand some of {package}:\n{}",
                inventory.errors.join("\n")
            );
        }
        Ok(inventory)
    }

    pub fn name(&self, site: SiteId) -> &str {
        &self.sites[site].name
    }

    fn attach(&mut self, module: usize, name: &str, field: Field) {
        let owner = self.modules[module]
            .declared
            .iter()
            .find(|&&index| self.name(self.declarations[index].site) == name);
        match owner.map(|&index| &mut self.declarations[index]) {
            Some(Declaration {
                site,
                item: Item::Record(record),
                ..
            }) => {
                self.sites[field.site].parent = Some(*site);
                record.fields.push(field);
            }
            _ => self.errors.push(format!(
                "{}: the record `{name}` must be in this file",
                self.sites[field.site].location
            )),
        }
    }
}
