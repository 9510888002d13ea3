//! The runtime API of CUDA 12.

pub use super::*;
