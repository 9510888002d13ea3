//! Kernels: loading, describing and launching them.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod function;
mod launch;
mod launch_attributes;
mod library;
mod occupancy;

pub use launch_attributes::*;

common_types::topics!(function, launch, library, occupancy);
