//! The plain Rust items of one source file.

use syn::{Error, Expr, ExprLit, Ident, Lit, Result, UseTree, Visibility};

use super::attributes::Attributes;
use super::modules::Import;
use super::{Declaration, DocRule, Inventory, Item, Location, Site, SiteId};
use crate::ctype::{Signature, Type};

pub struct FileReader<'a> {
    pub inventory: &'a mut Inventory,
    /// Where the next declaration goes.
    pub module: usize,
    file: &'a str,
    /// Whether the file holds our own additions, which C knows nothing of.
    pub is_rust_only: bool,
    submodules: Vec<String>,
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

impl<'a> FileReader<'a> {
    pub fn new(
        inventory: &'a mut Inventory,
        file: &'a str,
        module: usize,
        is_rust_only: bool,
    ) -> Self {
        Self {
            inventory,
            module,
            file,
            is_rust_only,
            submodules: Vec::new(),
        }
    }

    /// Adds the file's declarations to the inventory, and returns the names of its submodules.
    pub fn read(mut self, text: &str) -> Vec<String> {
        let results = match syn::parse_file(text) {
            Ok(file) => file.items.iter().map(|item| self.read_item(item)).collect(),
            Err(error) => vec![Err(error)],
        };
        for error in results.into_iter().filter_map(Result::err) {
            self.inventory.errors.push(format!(
                "{}:{}: {error}",
                self.file,
                error.span().start().line
            ));
        }
        self.submodules
    }

    fn read_item(&mut self, item: &syn::Item) -> Result<()> {
        match item {
            syn::Item::Mod(module) if module.content.is_none() => {
                let attributes = Attributes::new(&module.attrs, &["cfg", "macro_use"]);
                if !self.is_rust_only && attributes?.depends_on_target() {
                    return Err(Error::new_spanned(
                        &module.ident,
                        "every target has the same modules",
                    ));
                }
                self.submodules.push(module.ident.to_string());
            }
            syn::Item::Macro(call) => self.read_macro(call)?,
            syn::Item::Struct(syn::ItemStruct {
                attrs, vis, ident, ..
            })
            | syn::Item::Union(syn::ItemUnion {
                attrs, vis, ident, ..
            }) if is_public(vis) && Attributes(attrs).find("repr").is_some() => {
                return Err(Error::new_spanned(
                    ident,
                    "declare C types with `records!` or `enums!`",
                ));
            }
            _ if self.is_rust_only => {}
            syn::Item::Use(import) => {
                self.read_use(&import.tree, Vec::new(), is_public(&import.vis))?
            }
            syn::Item::Type(alias) if is_public(&alias.vis) => {
                let attributes = Attributes::new(&alias.attrs, &["cfg"])?;
                self.declare(
                    &alias.ident,
                    attributes,
                    DocRule::Required,
                    Item::Typedef(Type::from_syntax(&alias.ty)?),
                );
            }
            syn::Item::Const(constant) if is_public(&constant.vis) => {
                let item = match &*constant.expr {
                    Expr::Lit(ExprLit {
                        lit: Lit::CStr(text),
                        ..
                    }) => Item::Text(text.value().to_string_lossy().into_owned()),
                    _ => Item::Constant(Type::from_syntax(&constant.ty)?),
                };
                self.declare(
                    &constant.ident,
                    Attributes::new(&constant.attrs, &["cfg"])?,
                    DocRule::IfNewer,
                    item,
                );
            }
            syn::Item::Fn(helper) if is_public(&helper.vis) => {
                let attributes = Attributes::new(&helper.attrs, &["inline", "must_use"])?;
                let signature = Signature::from_item_syntax("Rust", &helper.sig)?;
                self.declare(
                    &helper.sig.ident,
                    attributes,
                    DocRule::Required,
                    Item::Helper(signature),
                );
            }
            // An associated constant would pass for an enumerator.
            syn::Item::Impl(block)
                if !block
                    .items
                    .iter()
                    .any(|item| matches!(item, syn::ImplItem::Const(_))) => {}
            syn::Item::Type(_) | syn::Item::Const(_) | syn::Item::Fn(_) => {}
            _ => {
                return Err(Error::new_spanned(
                    item,
                    "only the declaration macros, `use`, `mod`, `type`, `const` and `fn` belong here",
                ));
            }
        }
        Ok(())
    }

    fn read_use(&mut self, tree: &UseTree, mut from: Vec<String>, is_public: bool) -> Result<()> {
        let name = match tree {
            UseTree::Path(path) => {
                from.push(path.ident.to_string());
                return self.read_use(&path.tree, from, is_public);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .try_for_each(|tree| self.read_use(tree, from.clone(), is_public));
            }
            UseTree::Rename(_) => {
                return Err(Error::new_spanned(
                    tree,
                    "give other names with `#[alias]` or `type`",
                ));
            }
            UseTree::Name(leaf) => Some(leaf.ident.to_string()),
            UseTree::Glob(_) => None,
        };
        self.import(Import {
            is_public,
            from,
            name,
        });
        Ok(())
    }

    pub(super) fn import(&mut self, import: Import) {
        self.inventory.modules[self.module].imports.push(import);
    }

    pub fn declare(
        &mut self,
        name: &Ident,
        attributes: Attributes<'_>,
        doc_rule: DocRule,
        item: Item,
    ) {
        let site = self.add_site(name, attributes, doc_rule, None);
        self.declare_at(site, attributes.depends_on_target(), item);
    }

    pub fn declare_at(&mut self, site: SiteId, is_conditional: bool, item: Item) {
        let module = &mut self.inventory.modules[self.module];
        module.declared.push(self.inventory.declarations.len());
        self.inventory.declarations.push(Declaration {
            site,
            item,
            module: module.path.clone(),
            is_conditional,
        });
    }

    pub fn add_site(
        &mut self,
        name: &Ident,
        attributes: Attributes<'_>,
        doc_rule: DocRule,
        parent: Option<SiteId>,
    ) -> SiteId {
        let location = Location {
            file: self.file.to_owned(),
            line: name.span().start().line,
        };
        self.inventory.sites.push(Site {
            name: name.to_string(),
            location,
            doc: attributes.doc(),
            parent,
            doc_rule,
        });
        self.inventory.sites.len() - 1
    }
}
