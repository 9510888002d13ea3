//! The short vectors of device code, aligned as kernels expect them.

use super::prelude::*;

mod float;
mod integer;
mod long;

pub use float::*;
pub use integer::*;
pub use long::*;
