//! The tables of extension functions, and how they are loaded.
//!
//! Every function that reaches OpenCL is `#[inline]`, so that only a program which loads a table
//! compiles it, and under `linked` only such a program needs its symbols.

mod macros;

#[cfg(any(feature = "dynamic", feature = "linked"))]
mod error;
#[cfg(any(feature = "dynamic", feature = "linked"))]
mod library;
#[cfg(any(feature = "dynamic", feature = "linked"))]
mod lists;
#[cfg(any(feature = "dynamic", feature = "linked"))]
mod look_up;

#[cfg(any(feature = "dynamic", feature = "linked"))]
pub use self::{
    error::{ExtensionError, ExtensionErrorKind},
    lists::ExtensionOwner,
};
#[cfg(any(feature = "dynamic", feature = "linked"))]
pub(crate) use library::no_object;
#[cfg(any(feature = "dynamic", feature = "linked"))]
pub(crate) use look_up::Extension;
pub(crate) use macros::*;
