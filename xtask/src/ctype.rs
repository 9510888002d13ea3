//! C types in Rust notation, which is how both the facts and our declarations spell them.

use std::fmt;

use itertools::Itertools;
use quote::ToTokens;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A scalar, a typedef or a tag. A nameless type is `Parent::member`.
    Named(String),
    Pointer {
        mutable: bool,
        to: Box<Type>,
    },
    Array {
        of: Box<Type>,
        len: String,
    },
    /// A function pointer, which may be null.
    Callback(Box<Signature>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// `C`, or `system` for stdcall.
    pub convention: String,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// `_` where it has none.
    pub name: String,
    pub type_: Type,
}

/// Each scalar's Rust name and C name.
const SCALARS: [(&str, &str); 25] = [
    ("c_void", "void"),
    ("bool", "bool"),
    ("c_char", "char"),
    ("c_schar", "signed char"),
    ("c_uchar", "unsigned char"),
    ("c_short", "short"),
    ("c_ushort", "unsigned short"),
    ("c_int", "int"),
    ("c_uint", "unsigned int"),
    ("c_long", "long"),
    ("c_ulong", "unsigned long"),
    ("c_longlong", "long long"),
    ("c_ulonglong", "unsigned long long"),
    ("f32", "float"),
    ("f64", "double"),
    ("usize", "size_t"),
    ("isize", "intptr_t"),
    ("i8", "int8_t"),
    ("u8", "uint8_t"),
    ("i16", "int16_t"),
    ("u16", "uint16_t"),
    ("i32", "int32_t"),
    ("u32", "uint32_t"),
    ("i64", "int64_t"),
    ("u64", "uint64_t"),
];

/// The Rust name of the scalar that C calls `c_name`.
pub fn scalar(c_name: &str) -> Option<&'static str> {
    let c_name = match c_name {
        "_Bool" => "bool",
        "uintptr_t" => "size_t",
        "ptrdiff_t" => "intptr_t",
        other => other,
    };
    SCALARS
        .iter()
        .find(|(_, c)| *c == c_name)
        .map(|(rust, _)| *rust)
}

pub fn is_scalar(name: &str) -> bool {
    SCALARS.iter().any(|(rust, _)| *rust == name)
}

impl Type {
    pub fn named(name: impl Into<String>) -> Self {
        Self::Named(name.into())
    }

    /// The name of this type, or of its elements where it is an array.
    pub fn element_name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            Self::Array { of, .. } => of.element_name(),
            Self::Pointer { .. } | Self::Callback(_) => None,
        }
    }

    /// This type with each name replaced, and without parameter names.
    pub fn map_names(&self, replace: &mut dyn FnMut(&str) -> Self) -> Self {
        match self {
            Self::Named(name) => replace(name),
            Self::Pointer { mutable, to } => Self::Pointer {
                mutable: *mutable,
                to: Box::new(to.map_names(replace)),
            },
            Self::Array { of, len } => Self::Array {
                of: Box::new(of.map_names(replace)),
                len: len.clone(),
            },
            Self::Callback(signature) => Self::Callback(Box::new(signature.map_names(replace))),
        }
    }

    /// The C declaration of `declarator` with this type.
    pub fn in_c(&self, declarator: &str) -> String {
        self.in_c_qualified(declarator, "")
    }

    fn in_c_qualified(&self, declarator: &str, qualifier: &str) -> String {
        match self {
            Self::Named(name) => {
                let name = SCALARS
                    .iter()
                    .find(|(rust, _)| rust == name)
                    .map_or(name.as_str(), |(_, c)| c);
                format!("{qualifier}{name} {declarator}")
                    .trim_end()
                    .to_owned()
            }
            Self::Pointer { mutable, to } => {
                let declarator = match **to {
                    Self::Array { .. } => format!("(*{qualifier}{declarator})"),
                    _ => format!("*{qualifier}{declarator}"),
                };
                to.in_c_qualified(&declarator, if *mutable { "" } else { "const " })
            }
            Self::Array { of, len } => {
                of.in_c_qualified(&format!("{declarator}[{len}]"), qualifier)
            }
            Self::Callback(signature) => signature.in_c(&format!("*{qualifier}{declarator}")),
        }
    }

    /// Reads the Rust types that stand for a C type, and rejects all others.
    pub fn from_syntax(syntax: &syn::Type) -> syn::Result<Self> {
        let unknown = || {
            syn::Error::new_spanned(syntax, "this is not a C type that the verifier understands")
        };
        match syntax {
            syn::Type::Ptr(pointer) => Ok(Self::Pointer {
                mutable: pointer.mutability.is_some(),
                to: Box::new(Self::from_syntax(&pointer.elem)?),
            }),
            syn::Type::Array(array) => Ok(Self::Array {
                of: Box::new(Self::from_syntax(&array.elem)?),
                len: array.len.to_token_stream().to_string(),
            }),
            syn::Type::Path(syn::TypePath { qself: None, path }) => {
                let last = path.segments.last().ok_or_else(unknown)?;
                match &last.arguments {
                    syn::PathArguments::None => Ok(
                        match path
                            .segments
                            .iter()
                            .map(|part| &part.ident)
                            .join("::")
                            .as_str()
                        {
                            "size_t" => Self::named("usize"),
                            "c_float" => Self::named("f32"),
                            "c_double" => Self::named("f64"),
                            name => Self::named(name),
                        },
                    ),
                    syn::PathArguments::AngleBracketed(generics) if last.ident == "Option" => {
                        match generics.args.first() {
                            Some(syn::GenericArgument::Type(syn::Type::BareFn(function))) => Ok(
                                Self::Callback(Box::new(Signature::from_pointer_syntax(function)?)),
                            ),
                            _ => Err(unknown()),
                        }
                    }
                    _ => Err(unknown()),
                }
            }
            _ => Err(unknown()),
        }
    }
}

impl Signature {
    pub fn map_names(&self, replace: &mut dyn FnMut(&str) -> Type) -> Self {
        Self {
            convention: self.convention.clone(),
            parameters: (self.parameters.iter())
                .map(|parameter| Parameter {
                    name: "_".to_owned(),
                    type_: parameter.type_.map_names(replace),
                })
                .collect(),
            returns: self
                .returns
                .as_ref()
                .map(|returns| returns.map_names(replace)),
        }
    }

    /// The C prototype of a function `declarator`, or of a pointer where that starts with `*`.
    pub fn in_c(&self, declarator: &str) -> String {
        let convention = if self.convention == "system" {
            "__stdcall "
        } else {
            ""
        };
        let parameters = match self.parameters.as_slice() {
            [] => "void".to_owned(),
            all => all
                .iter()
                .map(|parameter| parameter.type_.in_c(parameter.name.trim_end_matches('_')))
                .join(", "),
        };
        let declarator = if declarator.starts_with('*') {
            format!("({convention}{declarator})({parameters})")
        } else {
            format!("{convention}{declarator}({parameters})")
        };
        self.returns
            .clone()
            .unwrap_or(Type::named("c_void"))
            .in_c(&declarator)
    }

    pub fn from_pointer_syntax(syntax: &syn::TypeBareFn) -> syn::Result<Self> {
        let (
            Some(syn::Abi {
                name: Some(convention),
                ..
            }),
            None,
        ) = (&syntax.abi, &syntax.variadic)
        else {
            return Err(syn::Error::new_spanned(
                syntax,
                "a callback needs a named convention and fixed parameters",
            ));
        };
        let parameters = syntax.inputs.iter().map(|input| {
            let name = input
                .name
                .as_ref()
                .map_or("_".to_owned(), |(name, _)| name.to_string());
            Ok(Parameter {
                name,
                type_: Type::from_syntax(&input.ty)?,
            })
        });
        Self::new(convention.value(), parameters, &syntax.output)
    }

    /// Reads a function item. A `self` parameter is left out.
    pub fn from_item_syntax(convention: &str, syntax: &syn::Signature) -> syn::Result<Self> {
        if syntax.variadic.is_some() || !syntax.generics.params.is_empty() {
            return Err(syn::Error::new_spanned(
                syntax,
                "a C function has no generics, and none of ours is variadic",
            ));
        }
        let parameters = syntax.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Receiver(_) => None,
            syn::FnArg::Typed(typed) => Some(Type::from_syntax(&typed.ty).map(|type_| Parameter {
                name: typed.pat.to_token_stream().to_string(),
                type_,
            })),
        });
        Self::new(convention.to_owned(), parameters, &syntax.output)
    }

    fn new(
        convention: String,
        parameters: impl Iterator<Item = syn::Result<Parameter>>,
        output: &syn::ReturnType,
    ) -> syn::Result<Self> {
        let returns = match output {
            syn::ReturnType::Default => None,
            syn::ReturnType::Type(_, returns) => Some(Type::from_syntax(returns)?),
        };
        Ok(Self {
            convention,
            parameters: parameters.collect::<syn::Result<_>>()?,
            returns,
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Pointer { mutable, to } => {
                write!(f, "*{} {to}", if *mutable { "mut" } else { "const" })
            }
            Self::Array { of, len } => write!(f, "[{of}; {len}]"),
            Self::Callback(signature) => write!(f, "Option<unsafe {signature}>"),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self
            .parameters
            .iter()
            .format_with(", ", |parameter, write| {
                write(&format_args!("{}: {}", parameter.name, parameter.type_))
            });
        write!(f, "extern \"{}\" fn({parameters})", self.convention)?;
        self.returns
            .iter()
            .try_for_each(|returns| write!(f, " -> {returns}"))
    }
}
