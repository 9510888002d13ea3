//! Textures and surfaces.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod object;
mod reference;
mod resource;

pub use resource::*;

common_types::topics!(object, reference);
