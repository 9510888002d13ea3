//! Textures and surfaces.

use super::*;

mod driver_style;
mod object;
mod reference;
mod surface;

common_types::topics!(driver_style, object, reference, surface);
