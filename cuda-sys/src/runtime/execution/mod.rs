//! Kernels: loading, describing and launching them.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod function;
mod launch;
mod launch_attributes;
mod library;
mod occupancy;

pub use launch_attributes::*;

common_types::topics!(function, launch, library, occupancy);
