//! Allocating, filling and sharing memory.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod decompress;
mod device;
mod host;
mod ipc;
mod memset;
mod notification;

common_types::topics!(decompress, device, host, ipc, memset, notification);
