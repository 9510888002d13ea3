//! Arrays: device memory in a layout of the driver's choosing.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod allocation;
mod format;
mod sparse;

pub use format::*;

common_types::topics!(allocation, sparse);
