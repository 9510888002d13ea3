//! Memory: allocating, copying, filling and sharing it.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod allocation;
mod array;
mod channel;
mod copy;
mod copy_array;
mod copy_batch;
mod host;
mod ipc;
mod location;
mod memset;
mod pool;
mod unified;

pub use copy_batch::*;
pub use location::*;

common_types::topics!(
    allocation, array, channel, copy, copy_array, host, ipc, memset, pool, unified
);
