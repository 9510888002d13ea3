//! Graphs: work that is described once and launched many times.
//!
//! Each kind of node has a file, with its parameters and its functions.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod allocation_node;
mod child_node;
mod copy_node;
mod edge;
mod executable;
mod host_node;
mod kernel_node;
mod node;
mod synchronization_node;
mod template;
mod user_object;

common_types::topics!(
    allocation_node,
    child_node,
    copy_node,
    edge,
    executable,
    host_node,
    kernel_node,
    node,
    synchronization_node,
    template,
    user_object
);
