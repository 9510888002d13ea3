//! The HIP runtime API, which the crate's root re-exports.

pub mod v6;
pub mod v7;

pub use crate::base::copy::*;
