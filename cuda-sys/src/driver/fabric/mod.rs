//! Memory that devices reach across an NVLink fabric.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod clique;
mod copy;
mod logical_endpoint;

common_types::topics!(clique, copy, logical_endpoint);
