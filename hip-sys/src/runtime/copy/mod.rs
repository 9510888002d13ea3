//! Copies. The parameters of 3D copies need no feature, and are in `base`.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod array;
mod batch;
mod linear;
mod strided;

pub use batch::*;

common_types::topics!(array, linear, strided);
