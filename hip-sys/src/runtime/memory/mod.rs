//! Memory: allocating it, filling it and asking about it.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod array;
mod device;
mod fill;
mod host;
mod managed;
mod pointer;
mod pool;
mod virtual_memory;

common_types::topics!(
    array,
    device,
    fill,
    host,
    managed,
    pointer,
    pool,
    virtual_memory
);
