//! `cl_platform.h`: scalars, their limits, and vectors.

mod limits;
mod scalars;
mod vectors;

pub use limits::*;
pub use scalars::*;
pub use vectors::*;
