//! `cl_platform.h`: scalars, their limits, and vectors.

mod scalars;

pub use scalars::*;
