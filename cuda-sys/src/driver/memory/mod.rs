//! Allocating, filling and sharing memory.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod decompress;
mod device;
mod host;
mod ipc;
mod memset;
mod notification;

common_types::topics!(decompress, device, host, ipc, memset, notification);
