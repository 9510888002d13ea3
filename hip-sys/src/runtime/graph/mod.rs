//! Graphs: work that is described once and launched many times.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod capture;
mod copy_nodes;
mod executable;
mod memory_nodes;
mod nodes;
mod structure;
mod sync_nodes;
mod user_object;

common_types::topics!(
    capture,
    copy_nodes,
    executable,
    memory_nodes,
    nodes,
    structure,
    sync_nodes,
    user_object
);
