//! The attributes of a declaration.

use itertools::Itertools;
use quote::ToTokens;
use syn::parse::Parse;
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, LitInt, Meta, MetaList, Result, Token};

#[derive(Clone, Copy)]
pub struct Attributes<'a>(pub &'a [Attribute]);

impl<'a> Attributes<'a> {
    /// Accepts docs, lint levels and the attributes named in `known`, and no others.
    pub fn new(attributes: &'a [Attribute], known: &[&str]) -> Result<Self> {
        let is_known = |attribute: &&Attribute| {
            known
                .iter()
                .chain(&["doc", "allow"])
                .any(|name| attribute.path().is_ident(name))
        };
        match attributes.iter().find(|attribute| !is_known(attribute)) {
            Some(unknown) => Err(Error::new_spanned(
                unknown,
                "this attribute is not understood here",
            )),
            None => Ok(Self(attributes)),
        }
    }

    pub fn find(self, name: &str) -> Option<&'a Attribute> {
        self.0
            .iter()
            .find(|attribute| attribute.path().is_ident(name))
    }

    /// The doc comment, on one line.
    pub fn doc(self) -> String {
        let lines = self.0.iter().filter_map(|attribute| match &attribute.meta {
            Meta::NameValue(syn::MetaNameValue {
                path,
                value:
                    Expr::Lit(ExprLit {
                        lit: Lit::Str(line),
                        ..
                    }),
                ..
            }) if path.is_ident("doc") => Some(line.value().trim().to_owned()),
            _ => None,
        });
        lines.collect_vec().join(" ")
    }

    /// Whether a `cfg` tests anything but features, all of which the verifier takes as on.
    pub fn depends_on_target(self) -> bool {
        let mut conditions = self
            .0
            .iter()
            .filter(|attribute| attribute.path().is_ident("cfg"));
        conditions.any(|condition| {
            let text = condition.meta.to_token_stream().to_string();
            ["target_", "windows", "unix"]
                .iter()
                .any(|word| text.contains(word))
        })
    }

    /// The comma-separated arguments of the attribute `name`; none if it is absent.
    pub fn arguments<T: Parse>(self, name: &str) -> Result<Vec<T>> {
        let Some(attribute) = self.find(name) else {
            return Ok(Vec::new());
        };
        Ok(attribute
            .parse_args_with(Punctuated::<T, Token![,]>::parse_terminated)?
            .into_iter()
            .collect())
    }

    /// The one argument of an attribute that must be there.
    pub fn identifier(self, name: &str, owner: &Ident) -> Result<String> {
        let argument = self.arguments::<Ident>(name)?.into_iter().exactly_one();
        argument
            .map(|ident| ident.to_string())
            .map_err(|_| Error::new_spanned(owner, format!("it needs `#[{name}(name)]`")))
    }

    pub fn offsets(self) -> Result<Option<(usize, usize)>> {
        self.find("offset")
            .map(|attribute| two_numbers(attribute.meta.require_list()?))
            .transpose()
    }

    pub fn layouts(self) -> Result<Vec<(String, usize, usize)>> {
        let entries = self
            .arguments::<MetaList>("layout")?
            .into_iter()
            .map(|entry| {
                let (size, align) = two_numbers(&entry)?;
                Ok((entry.path.require_ident()?.to_string(), size, align))
            });
        entries.collect()
    }
}

fn two_numbers(list: &MetaList) -> Result<(usize, usize)> {
    let numbers = list.parse_args_with(Punctuated::<LitInt, Token![,]>::parse_terminated)?;
    let (first, second) = numbers
        .iter()
        .collect_tuple()
        .ok_or_else(|| Error::new_spanned(list, "two numbers expected"))?;
    Ok((first.base10_parse()?, second.base10_parse()?))
}
