//! Copies. The parameters of 3D copies need no feature, and are in `base`.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod array;
mod batch;
mod linear;
mod strided;

pub use batch::*;

common_types::topics!(array, linear, strided);
