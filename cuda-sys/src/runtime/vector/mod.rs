//! The short vectors of device code, aligned as kernels expect them.

use super::*;

mod float;
mod integer;
mod long;

pub use float::*;
pub use integer::*;
pub use long::*;

// A pair of `long` is aligned to its size, and `repr(align)` takes only a literal.
#[cfg(all(target_pointer_width = "64", not(windows)))]
mod long_pair_64;
#[cfg(all(target_pointer_width = "64", not(windows)))]
pub use long_pair_64::*;

#[cfg(any(not(target_pointer_width = "64"), windows))]
mod long_pair_32;
#[cfg(any(not(target_pointer_width = "64"), windows))]
pub use long_pair_32::*;
