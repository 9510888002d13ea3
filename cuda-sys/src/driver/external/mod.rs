//! Memory and semaphores that another API owns, such as Vulkan or Direct3D 12.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod memory;
mod semaphore;

common_types::topics!(memory, semaphore);
