//! Graphs: work that is described once and launched many times.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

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
