//! The CUDA driver API.

use common_types::scalars::*;

pub use crate::base::driver_access::*;
pub use crate::base::driver_copy::*;
pub use crate::base::foreign::*;
pub use crate::base::shared::*;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod context;
mod device;
mod event;
mod module;
mod scalars;
mod stream;
pub use context::*;
pub use device::*;
pub use event::*;
pub use module::*;
pub use scalars::*;
pub use stream::*;

mod copy;
mod error;
mod memory;
mod version;

common_types::topics!(copy, error, memory, version);
