//! The CUDA runtime API.

pub mod v12;
pub mod v13;

pub use crate::base::runtime_copy::*;
