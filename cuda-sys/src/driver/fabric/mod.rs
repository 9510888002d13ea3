//! Memory that devices reach across an NVLink fabric.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod clique;
mod copy;
mod logical_endpoint;

common_types::topics!(clique, copy, logical_endpoint);
