//! Memory and semaphores that another API owns, such as Vulkan or Direct3D 12.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod memory;
mod semaphore;

common_types::topics!(memory, semaphore);
