//! Our declarations as a user of one SDK version sees them.

use crate::api::{Api, Module};
use crate::ctype::Type;
use crate::facts::Fact;
use crate::inventory::{Declaration, Exports, Inventory, Item};

pub struct Namespace<'a> {
    modules: Vec<(&'static Module, Exports<'a>)>,
}

/// A declaration, and the public path of a module that exports it.
#[derive(Clone, Copy)]
pub struct Bound<'a> {
    pub declaration: &'a Declaration,
    pub module: &'static str,
}

impl<'a> Namespace<'a> {
    pub fn new(inventory: &'a Inventory, modules: &'static [Module]) -> Self {
        Self {
            modules: modules
                .iter()
                .map(|module| (module, inventory.exports(module.source)))
                .collect(),
        }
    }

    /// What all of an API's versions share.
    pub fn shared(inventory: &'a Inventory, api: &Api) -> Self {
        Self::new(inventory, api.modules)
    }

    pub fn declarations(&self) -> impl Iterator<Item = &'a Declaration> {
        self.modules
            .iter()
            .flat_map(|(_, exports)| exports.values().flatten().copied())
    }

    /// The declarations of `name`: more than one where `cfg` chooses between them.
    pub fn all(&self, name: &str) -> impl Iterator<Item = Bound<'a>> {
        let found = self
            .modules
            .iter()
            .find_map(|(module, exports)| Some((module.public, exports.get(name)?)));
        found.into_iter().flat_map(|(module, found)| {
            found.iter().map(move |&declaration| Bound {
                declaration,
                module,
            })
        })
    }

    pub fn get(&self, name: &str) -> Option<Bound<'a>> {
        self.all(name).next()
    }

    /// The declaration that `name` stands for, through any other names.
    pub fn definition(&self, name: &str) -> Option<Bound<'a>> {
        let chain = std::iter::successors(self.get(name), |bound| match &bound.declaration.item {
            Item::Alias(next) | Item::Typedef(Type::Named(next)) => self.get(next),
            _ => None,
        });
        // A cycle, which rustc will reject, must not hang the verifier first.
        chain.take(16).last()
    }

    /// The declaration that answers to the fact about `name`.
    pub fn answer_to(&self, name: &str, fact: &Fact) -> Option<Bound<'a>> {
        match fact {
            Fact::Record { .. } | Fact::Enum(_) | Fact::Opaque => self.definition(name),
            _ => self.get(name),
        }
    }
}
