//! The runtime API of ROCm 7.

pub use super::*;
