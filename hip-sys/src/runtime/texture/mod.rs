//! Textures and surfaces.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod driver_style;
mod object;
mod reference;
mod surface;

common_types::topics!(driver_style, object, reference, surface);
