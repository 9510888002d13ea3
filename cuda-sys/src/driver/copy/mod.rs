//! Copies.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod batch;
mod linear;
mod rectangular;

common_types::topics!(batch, linear, rectangular);
