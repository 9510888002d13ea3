//! Intel's extensions.

#[cfg(feature = "dynamic")]
use super::Gate;
use crate::prelude::*;

mod avc_motion_estimation;
mod devices;
mod host_pipes;
mod memory;
mod motion_estimation;
mod unified_shared_memory;

pub use avc_motion_estimation::*;
pub use devices::*;
common_types::topics!(host_pipes, memory, motion_estimation, unified_shared_memory);
