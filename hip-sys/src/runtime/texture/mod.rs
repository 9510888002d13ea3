//! Textures and surfaces.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod driver_style;
mod object;
mod reference;
mod surface;

common_types::topics!(driver_style, object, reference, surface);
