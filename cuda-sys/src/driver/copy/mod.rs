//! Copies.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod batch;
mod linear;
mod rectangular;

common_types::topics!(batch, linear, rectangular);
