//! Copies.

use super::*;

mod batch;
mod linear;
mod rectangular;

common_types::topics!(batch, linear, rectangular);
