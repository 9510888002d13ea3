//! A way in which a declaration and the headers disagree.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::inventory::Location;
use crate::target::Targets;
use crate::version::Version;

/// What it is that differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// C has the item, and we do not.
    Undeclared,
    /// We have the name, and no SDK does.
    Unknown,
    /// A library exports the symbol, and no header reaches it.
    Unbound,
    /// No library of the SDK exports the symbol.
    Unexported,
    /// Struct, union, enum, function and so on.
    Kind,
    Size,
    /// The record was smaller in an older SDK, and is passed by pointer: safe only if singly.
    Grown,
    Alignment,
    /// C has the field, and we do not.
    Member,
    Offset,
    Bits,
    /// The type as it is spelled.
    Type,
    /// The type as rustc resolves it.
    ResolvedType,
    Value,
    Convention,
    ParameterNames,
    /// The symbol that a name reaches.
    Symbol,
    /// The module or the extension table that holds it.
    Placement,
    Doc,
    Since,
    StaleException,
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Finding {
    /// Nothing where we declare nothing.
    pub location: Option<Location>,
    /// The C name; for a field, `Record.field`.
    pub item: String,
    pub aspect: Aspect,
    pub ours: String,
    pub header: String,
}

/// The SDKs and targets that something holds for.
pub type Scope = BTreeMap<Version, Targets>;

/// Each finding once, wherever it was made.
pub type Findings = BTreeMap<Finding, Scope>;
