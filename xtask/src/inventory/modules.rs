//! The module tree, and which names each module exports.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::items::FileReader;
use super::{Exports, Inventory};

#[derive(Default)]
pub(super) struct Module {
    pub path: String,
    parent: Option<usize>,
    children: HashMap<String, usize>,
    pub imports: Vec<Import>,
    /// Indices into the inventory's declarations.
    pub declared: Vec<usize>,
}

/// One leaf of a `use` item.
pub(super) struct Import {
    pub is_public: bool,
    pub from: Vec<String>,
    /// Nothing for a glob.
    pub name: Option<String>,
}

impl Inventory {
    pub(super) fn read_crate(&mut self, root: &Path, package: &str) -> Result<()> {
        self.modules.push(Module::default());
        self.read_file(root, &format!("{package}/src"), "lib.rs", 0, false)
    }

    /// Reads the file `name` of `folder`, and the modules below it.
    fn read_file(
        &mut self,
        root: &Path,
        folder: &str,
        name: &str,
        module: usize,
        is_rust_only: bool,
    ) -> Result<()> {
        let file = format!("{folder}/{name}");
        let text =
            fs::read_to_string(root.join(&file)).with_context(|| format!("cannot read {file}"))?;
        let children = FileReader::new(self, &file, module, is_rust_only).read(&text);
        let folder = match name.trim_end_matches(".rs") {
            "lib" | "mod" => folder.to_owned(),
            stem => format!("{folder}/{stem}"),
        };
        for child in children {
            // These hold what we add to the C API.
            let is_rust_only = is_rust_only
                || ["loader", "macros", "pitched", "rust_only"].contains(&child.as_str());
            let index = self.child_module(module, &child);
            if root.join(&folder).join(&child).join("mod.rs").is_file() {
                self.read_file(
                    root,
                    &format!("{folder}/{child}"),
                    "mod.rs",
                    index,
                    is_rust_only,
                )?;
            } else {
                self.read_file(root, &folder, &format!("{child}.rs"), index, is_rust_only)?;
            }
        }
        Ok(())
    }

    /// The submodule `name` of `parent`, which is added if it is new.
    pub(super) fn child_module(&mut self, parent: usize, name: &str) -> usize {
        let next = self.modules.len();
        let index = *self.modules[parent]
            .children
            .entry(name.to_owned())
            .or_insert(next);
        if index == next {
            let path = format!("{}::{name}", self.modules[parent].path)
                .trim_start_matches("::")
                .to_owned();
            self.modules.push(Module {
                path,
                parent: Some(parent),
                ..Module::default()
            });
        }
        index
    }

    /// What the module at `path` below the crate root exports. A missing one exports nothing.
    pub fn exports(&self, path: &str) -> Exports<'_> {
        let module = self.modules.iter().position(|module| module.path == path);
        module
            .map(|module| self.exports_of(module, &[]))
            .unwrap_or_default()
    }

    fn exports_of(&self, module: usize, importers: &[usize]) -> Exports<'_> {
        let mut exports = Exports::new();
        if importers.contains(&module) {
            return exports;
        }
        for declaration in self.modules[module]
            .declared
            .iter()
            .map(|&index| &self.declarations[index])
        {
            exports
                .entry(self.name(declaration.site))
                .or_default()
                .push(declaration);
        }
        let importers = [importers, &[module]].concat();
        let mut sources = HashMap::new();
        let mut globbed = Vec::new();
        for import in self.modules[module]
            .imports
            .iter()
            .filter(|import| import.is_public)
        {
            let Some(source) = self.find_module(module, &import.from) else {
                continue;
            };
            let offered = sources
                .entry(source)
                .or_insert_with(|| self.exports_of(source, &importers));
            match &import.name {
                Some(name) => exports.extend(
                    offered
                        .get_key_value(name.as_str())
                        .map(|(name, found)| (*name, found.clone())),
                ),
                None => globbed.extend(offered.clone()),
            }
        }
        for (name, found) in globbed {
            exports.entry(name).or_insert(found);
        }
        exports
    }

    /// Follows a `use` path. Nothing where it leaves the crate.
    fn find_module(&self, from: usize, path: &[String]) -> Option<usize> {
        path.iter()
            .try_fold(from, |current, segment| match segment.as_str() {
                "crate" => Some(0),
                "self" => Some(current),
                "super" => self.modules[current].parent,
                name => self.modules[current]
                    .children
                    .get(name)
                    .copied()
                    .or_else(|| {
                        let import = self.modules[current]
                            .imports
                            .iter()
                            .find(|import| import.name.as_deref() == Some(name))?;
                        self.modules[self.find_module(current, &import.from)?]
                            .children
                            .get(name)
                            .copied()
                    }),
            })
    }
}
