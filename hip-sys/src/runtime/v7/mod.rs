//! The runtime API of ROCm 7.

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::resolve;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod context;

common_types::topics!(runtime, context);
