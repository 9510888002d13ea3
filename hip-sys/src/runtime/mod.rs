//! The HIP runtime API, which the crate's root re-exports.

pub use crate::base::copy::*;
pub use crate::base::jit::*;

pub mod v6;
pub mod v7;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod context;
mod copy;
mod data_types;
mod device;
mod error;
mod event;
mod function;
mod graph;
mod interop;
mod ipc;
mod launch;
mod launch_attribute;
mod link;
mod memory;
mod module;
mod occupancy;
mod prelude;
mod profiler;
mod stream;
mod stream_memory;
mod texture;
mod vectors;
mod version;

pub use data_types::*;
pub use launch_attribute::*;
pub use vectors::*;

common_types::topics!(
    context,
    copy,
    device,
    error,
    event,
    function,
    graph,
    interop,
    ipc,
    launch,
    link,
    memory,
    module,
    occupancy,
    profiler,
    stream,
    stream_memory,
    texture,
    version
);
