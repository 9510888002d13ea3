//! The runtime API of CUDA 13.

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::resolve;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod device;
mod external;
mod graph;
mod logs;
mod memory;

common_types::topics!(runtime, device, external, graph, logs, memory);
