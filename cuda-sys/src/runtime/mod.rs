//! The CUDA runtime API.

use common_types::scalars::*;

pub use crate::base::foreign::*;
pub use crate::base::runtime_copy::*;
pub use crate::base::shared::*;

pub mod v12;
pub mod v13;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod device;
mod error;
mod event;
mod execution;
mod external;
mod graph;
mod memory;
mod stream;
mod version;

common_types::topics!(
    device, error, event, execution, external, graph, memory, stream, version
);
