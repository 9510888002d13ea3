//! The runtime API of ROCm 6.

pub use super::*;
