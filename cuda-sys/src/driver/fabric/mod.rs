//! Memory that devices reach across an NVLink fabric.

use super::*;

mod clique;
mod copy;
mod logical_endpoint;

common_types::topics!(clique, copy, logical_endpoint);
