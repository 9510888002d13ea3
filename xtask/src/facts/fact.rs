//! One thing that a header or a library says about a name.

use std::fmt;

use anyhow::{Context, Result, bail};

use crate::ctype::{Signature, Type};
use crate::version::Version;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Record {
        is_union: bool,
    },
    /// Of a record, in bytes.
    Layout {
        size: usize,
        align: usize,
    },
    /// The type of `Record.field`. Nameless members are `_0`, `_1` and so on.
    Field(Type),
    /// Of a field, in bytes.
    Offset(usize),
    /// Of a bit-field, in bits from the start of its record.
    Bits {
        first: usize,
        width: usize,
    },
    /// A struct that is never completed.
    Opaque,
    /// An enum, with the integer that holds it.
    Enum(Type),
    Enumerator {
        of: String,
        value: i128,
    },
    Typedef(Type),
    /// A macro with a value, or an enumerator of a nameless enum. Plain integers have no type.
    Constant {
        value: Value,
        type_: Option<Type>,
    },
    /// Any other macro that is not empty, with the parameter count of a function-like one.
    Macro {
        parameters: Option<usize>,
    },
    /// A function that the header itself defines.
    Inline(Signature),
    /// A function by its exported symbol.
    Function(Signature),
    /// A name that a macro maps to this symbol.
    Renamed(String),
    /// A real library exports the name.
    Exported,
    /// The header's file name, then the identifier of the group or extension, if there is one.
    Section(String),
    /// The oldest OpenCL version that has the name.
    Since(Version),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Also the address of a pointer constant.
    Integer(i128),
    /// The bits of an `f64`.
    Float(u64),
    Text(String),
}

impl Value {
    /// All NaNs are one value.
    pub fn float(value: f64) -> Self {
        Self::Float(if value.is_nan() { f64::NAN } else { value }.to_bits())
    }

    fn parse(text: &str) -> Result<Self> {
        if text.starts_with('"') {
            return Ok(Self::Text(serde_json::from_str(text)?));
        }
        Ok(text
            .parse()
            .map(Self::Integer)
            .or_else(|_| text.parse().map(Self::float))?)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Float(bits) => write!(f, "{:?}", f64::from_bits(*bits)),
            Self::Text(text) => write!(f, "{}", serde_json::Value::from(text.as_str())),
        }
    }
}

impl Fact {
    /// Whether this fact is an item that we should declare, rather than a detail of one.
    pub fn is_item(&self) -> bool {
        use Fact::*;
        !matches!(
            self,
            Layout { .. } | Field(_) | Offset(_) | Bits { .. } | Exported | Section(_) | Since(_)
        )
    }

    /// The word for this kind of fact, and its value as text.
    pub fn to_text(&self) -> (&'static str, String) {
        match self {
            Self::Record { is_union: false } => ("struct", String::new()),
            Self::Record { is_union: true } => ("union", String::new()),
            Self::Layout { size, align } => ("layout", format!("{size} {align}")),
            Self::Field(type_) => ("field", type_.to_string()),
            Self::Offset(bytes) => ("offset", bytes.to_string()),
            Self::Bits { first, width } => ("bits", format!("{first} {width}")),
            Self::Opaque => ("opaque", String::new()),
            Self::Enum(integer) => ("enum", integer.to_string()),
            Self::Enumerator { of, value } => ("enumerator", format!("{value} {of}")),
            Self::Typedef(type_) => ("typedef", type_.to_string()),
            Self::Constant { value, type_: None } => ("constant", value.to_string()),
            Self::Constant {
                value,
                type_: Some(type_),
            } => ("typed-constant", format!("{value} {type_}")),
            Self::Macro { parameters: None } => ("macro", String::new()),
            Self::Macro {
                parameters: Some(count),
            } => ("function-macro", count.to_string()),
            Self::Inline(signature) => ("inline", signature.to_string()),
            Self::Function(signature) => ("function", signature.to_string()),
            Self::Renamed(symbol) => ("renamed", symbol.clone()),
            Self::Exported => ("exported", String::new()),
            Self::Section(section) => ("section", section.clone()),
            Self::Since(version) => ("since", version.to_string()),
        }
    }

    /// The inverse of [`Self::to_text`].
    pub fn from_text(kind: &str, text: &str) -> Result<Self> {
        let pair = || text.split_once(' ').context("two values expected");
        let type_ = |text: &str| Type::from_syntax(&syn::parse_str(text)?);
        let signature = || Signature::from_pointer_syntax(&syn::parse_str(text)?);
        Ok(match kind {
            "struct" | "union" => Self::Record {
                is_union: kind == "union",
            },
            "layout" => Self::Layout {
                size: pair()?.0.parse()?,
                align: pair()?.1.parse()?,
            },
            "field" => Self::Field(type_(text)?),
            "offset" => Self::Offset(text.parse()?),
            "bits" => Self::Bits {
                first: pair()?.0.parse()?,
                width: pair()?.1.parse()?,
            },
            "opaque" => Self::Opaque,
            "enum" => Self::Enum(type_(text)?),
            "enumerator" => Self::Enumerator {
                value: pair()?.0.parse()?,
                of: pair()?.1.to_owned(),
            },
            "typedef" => Self::Typedef(type_(text)?),
            "constant" => Self::Constant {
                value: Value::parse(text)?,
                type_: None,
            },
            "typed-constant" => Self::Constant {
                value: Value::parse(pair()?.0)?,
                type_: Some(type_(pair()?.1)?),
            },
            "macro" => Self::Macro { parameters: None },
            "function-macro" => Self::Macro {
                parameters: Some(text.parse()?),
            },
            "inline" => Self::Inline(signature()?),
            "function" => Self::Function(signature()?),
            "renamed" => Self::Renamed(text.to_owned()),
            "exported" => Self::Exported,
            "section" => Self::Section(text.to_owned()),
            "since" => Self::Since(text.parse()?),
            _ => bail!("`{kind}` is no kind of fact"),
        })
    }
}
