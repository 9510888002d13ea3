//! Textures and surfaces.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod object;
mod reference;
mod resource;

pub use resource::*;

common_types::topics!(object, reference);
