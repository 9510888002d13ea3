//! Arrays: device memory in a layout of the driver's choosing.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod allocation;
mod format;
mod sparse;

pub use format::*;

common_types::topics!(allocation, sparse);
