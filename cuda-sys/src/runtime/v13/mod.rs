//! The runtime API of CUDA 13.

pub use super::*;
