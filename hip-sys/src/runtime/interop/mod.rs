//! Resources that belong to OpenGL, Vulkan or Direct3D.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod external_memory;
mod external_semaphore;
mod gl;
mod graphics;

common_types::topics!(external_memory, external_semaphore, gl, graphics);
