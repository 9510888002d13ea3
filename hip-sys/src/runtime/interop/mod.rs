//! Resources that belong to OpenGL, Vulkan or Direct3D.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod external_memory;
mod external_semaphore;
mod gl;
mod graphics;

common_types::topics!(external_memory, external_semaphore, gl, graphics);
