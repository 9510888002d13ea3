//! Graphs: work that is described once and launched many times.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod capture;
mod copy_nodes;
mod exec;
mod kernel_nodes;
mod memory_nodes;
mod node_params;
mod structure;
mod sync_nodes;
mod user_object;

common_types::topics!(
    capture,
    copy_nodes,
    exec,
    kernel_nodes,
    memory_nodes,
    node_params,
    structure,
    sync_nodes,
    user_object
);
