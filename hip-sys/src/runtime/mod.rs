//! The HIP runtime API, which the crate's root re-exports.

use common_types::scalars::*;

pub use crate::base::copy::*;

pub mod v6;
pub mod v7;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod copy;
mod error;
mod version;

common_types::topics!(copy, error, version);
