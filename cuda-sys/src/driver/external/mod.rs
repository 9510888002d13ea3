//! Memory and semaphores that another API owns, such as Vulkan or Direct3D 12.

use super::*;

mod memory;
mod semaphore;

common_types::topics!(memory, semaphore);
