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

mod array;
mod copy;
mod error;
mod external;
mod fabric;
mod graphics;
mod memory;
mod multicast;
mod pool;
mod stream_memory;
mod tensor_map;
mod texture;
mod unified;
mod version;
mod virtual_memory;

common_types::topics!(
    array,
    copy,
    error,
    external,
    fabric,
    graphics,
    memory,
    multicast,
    pool,
    stream_memory,
    tensor_map,
    texture,
    unified,
    version,
    virtual_memory
);
