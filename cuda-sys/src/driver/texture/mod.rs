//! Textures and surfaces.

use super::*;

mod object;
mod reference;
mod resource;

pub use resource::*;

common_types::topics!(object, reference);
