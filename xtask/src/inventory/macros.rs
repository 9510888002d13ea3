//! The calls of the declaration macros.

use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Expr, ExprLit, ForeignItem, Ident, Lit, Result, Token};

use super::attributes::Attributes;
use super::items::FileReader;
use super::modules::Import;
use super::{DocRule, Enum, Field, Function, Item, Record, SiteId, Storage};
use crate::ctype::{Signature, Type};

/// The name of the submodule in which OpenCL's macros put `clFoo_t` and `clFoo_fn`.
const POINTER_TYPES: &str = "pointer_types";

const DECLARATION_MACROS: [&str; 9] = [
    "records",
    "enums",
    "handles",
    "opaque",
    "union_members",
    "bit_fields",
    "functions",
    "core_functions",
    "extension",
];

/// The body of `union_members!` or `bit_fields!`, whose methods have no bodies.
struct AccessorBlock {
    record: Ident,
    accessors: Vec<syn::ForeignItemFn>,
}

impl Parse for AccessorBlock {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        input.parse::<Token![impl]>()?;
        let record = input.parse()?;
        let body;
        syn::braced!(body in input);
        Ok(Self {
            record,
            accessors: all_of(&body)?,
        })
    }
}

fn all_of<T: Parse>(input: ParseStream<'_>) -> Result<Vec<T>> {
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

impl FileReader<'_> {
    pub fn read_macro(&mut self, call: &syn::ItemMacro) -> Result<()> {
        let name = call
            .mac
            .path
            .segments
            .last()
            .map(|segment| segment.ident.to_string())
            .unwrap_or_default();
        match (
            self.is_rust_only,
            DECLARATION_MACROS.contains(&name.as_str()),
        ) {
            (true, true) => {
                return Err(Error::new_spanned(
                    &call.mac.path,
                    "this module is for Rust-only items",
                ));
            }
            (true, false) => return Ok(()),
            (false, false) if name != "topics" => {
                return Err(Error::new_spanned(
                    &call.mac.path,
                    "this macro is not understood",
                ));
            }
            _ => Attributes::new(&call.attrs, &[])?,
        };
        match name.as_str() {
            "topics" => {
                for topic in call
                    .mac
                    .parse_body_with(Punctuated::<Ident, Token![,]>::parse_terminated)?
                {
                    self.import(Import {
                        is_public: true,
                        from: vec![topic.to_string()],
                        name: None,
                    });
                }
                Ok(())
            }
            "union_members" | "bit_fields" => call
                .mac
                .parse_body_with(all_of)?
                .iter()
                .try_for_each(|block| self.read_accessors(block)),
            _ => self.read_declarations(&name, &call.mac.parse_body_with(all_of)?),
        }
    }

    fn read_declarations(&mut self, macro_name: &str, items: &[syn::Item]) -> Result<()> {
        let mut extension = None;
        for item in items {
            match (macro_name, item) {
                ("records", syn::Item::Struct(item)) => {
                    self.read_record(&item.ident, &item.attrs, false, item.fields.iter())?
                }
                ("records", syn::Item::Union(item)) => {
                    self.read_record(&item.ident, &item.attrs, true, item.fields.named.iter())?
                }
                ("enums", syn::Item::Enum(item)) => self.read_enum(item)?,
                ("opaque", syn::Item::Struct(item)) => {
                    self.declare(
                        &item.ident,
                        Attributes::new(&item.attrs, &[])?,
                        DocRule::Undated,
                        Item::Opaque,
                    );
                }
                ("handles", syn::Item::Type(item)) => self.read_handle(item)?,
                ("extension", syn::Item::Struct(table)) => {
                    match Attributes(&table.attrs).arguments("extension")?.first() {
                        Some(Expr::Lit(ExprLit {
                            lit: Lit::Str(name),
                            ..
                        })) => extension = Some(name.value()),
                        _ => {
                            return Err(Error::new_spanned(
                                &table.ident,
                                "it needs `#[extension(\"name\", ..)]`",
                            ));
                        }
                    }
                }
                ("functions" | "core_functions" | "extension", syn::Item::ForeignMod(block)) => {
                    let convention = block
                        .abi
                        .name
                        .as_ref()
                        .map_or("C".to_owned(), syn::LitStr::value);
                    for function in &block.items {
                        let ForeignItem::Fn(function) = function else {
                            return Err(Error::new_spanned(function, "a function expected"));
                        };
                        self.read_function(function, &convention, extension.clone())?;
                    }
                }
                _ => {
                    return Err(Error::new_spanned(
                        item,
                        format!("this does not belong in `{macro_name}!`"),
                    ));
                }
            }
        }
        Ok(())
    }

    /// Declares the names in `#[alias]`, and returns the site of the item itself.
    fn add_with_aliases(&mut self, name: &Ident, attributes: Attributes<'_>) -> Result<SiteId> {
        for alias in attributes.arguments("alias")? {
            self.declare(
                &alias,
                attributes,
                DocRule::Generated,
                Item::Alias(name.to_string()),
            );
        }
        Ok(self.add_site(name, attributes, DocRule::Required, None))
    }

    fn read_record<'f>(
        &mut self,
        name: &Ident,
        attributes: &[syn::Attribute],
        is_union: bool,
        syntax: impl Iterator<Item = &'f syn::Field>,
    ) -> Result<()> {
        let attributes =
            Attributes::new(attributes, &["alias", "layout", "repr", "lp64", "derive"])?;
        let site = self.add_with_aliases(name, attributes)?;
        let mut fields = Vec::new();
        for field in syntax {
            let attributes = Attributes::new(&field.attrs, &["offset"])?;
            let name = field
                .ident
                .as_ref()
                .ok_or_else(|| Error::new_spanned(field, "a field needs a name"))?;
            let site = self.add_site(name, attributes, DocRule::IfNewer, Some(site));
            fields.push(Field {
                site,
                type_: Type::from_syntax(&field.ty)?,
                storage: Storage::Plain(attributes.offsets()?),
            });
        }
        self.declare_at(
            site,
            false,
            Item::Record(Record {
                is_union,
                layouts: attributes.layouts()?,
                fields,
            }),
        );
        Ok(())
    }

    fn read_accessors(&mut self, block: &AccessorBlock) -> Result<()> {
        for accessor in &block.accessors {
            let name = &accessor.sig.ident;
            let attributes = Attributes::new(&accessor.attrs, &["overlays", "bits", "setter"])?;
            let storage = match attributes.find("bits") {
                Some(_) => Storage::Bits(attributes.identifier("setter", name)?),
                None => Storage::Overlay(attributes.identifier("overlays", name)?),
            };
            let type_ = Signature::from_item_syntax("Rust", &accessor.sig)?.returns;
            let type_ =
                type_.ok_or_else(|| Error::new_spanned(name, "an accessor returns its member"))?;
            let site = self.add_site(name, attributes, DocRule::IfNewer, None);
            self.inventory.loose_members.push((
                self.module,
                block.record.to_string(),
                Field {
                    site,
                    type_,
                    storage,
                },
            ));
        }
        Ok(())
    }

    fn read_enum(&mut self, item: &syn::ItemEnum) -> Result<()> {
        let attributes = Attributes::new(
            &item.attrs,
            &["alias", "derive", "must_use", "repr", "flags", "error"],
        )?;
        let site = self.add_with_aliases(&item.ident, attributes)?;
        let enumerators = item.variants.iter().map(|variant| {
            let attributes = Attributes::new(&variant.attrs, &[])?;
            Ok((
                variant.ident.to_string(),
                self.add_site(&variant.ident, attributes, DocRule::IfNewer, Some(site)),
            ))
        });
        let enumerators = enumerators.collect::<Result<_>>()?;
        self.declare_at(site, false, Item::Enum(Enum { enumerators }));
        Ok(())
    }

    fn read_handle(&mut self, item: &syn::ItemType) -> Result<()> {
        let attributes = Attributes::new(&item.attrs, &[])?;
        let syn::Type::Ptr(pointer) = &*item.ty else {
            return Err(Error::new_spanned(&item.ty, "a handle is a pointer"));
        };
        let pointee = syn::parse2(quote::ToTokens::to_token_stream(&pointer.elem))?;
        self.declare(
            &item.ident,
            attributes,
            DocRule::Required,
            Item::Typedef(Type::from_syntax(&item.ty)?),
        );
        self.declare(&pointee, attributes, DocRule::Generated, Item::Opaque);
        Ok(())
    }

    fn read_function(
        &mut self,
        item: &syn::ForeignItemFn,
        convention: &str,
        extension: Option<String>,
    ) -> Result<()> {
        let attributes =
            Attributes::new(&item.attrs, &["alias", "per_thread", "types", "missing"])?;
        let signature = Signature::from_item_syntax(convention, &item.sig)?;
        for twin in attributes.arguments("per_thread")? {
            let function = Function {
                signature: signature.clone(),
                twin_of: Some(item.sig.ident.to_string()),
                extension: None,
            };
            self.declare(
                &twin,
                attributes,
                DocRule::Generated,
                Item::Function(function),
            );
        }
        for pointer_type in attributes.arguments("types")? {
            let file = self.module;
            self.module = self.inventory.child_module(file, POINTER_TYPES);
            self.declare(
                &pointer_type,
                attributes,
                DocRule::Generated,
                Item::Typedef(Type::Callback(Box::new(signature.clone()))),
            );
            self.module = file;
        }
        let site = self.add_with_aliases(&item.sig.ident, attributes)?;
        self.declare_at(
            site,
            false,
            Item::Function(Function {
                signature,
                twin_of: None,
                extension,
            }),
        );
        Ok(())
    }
}
