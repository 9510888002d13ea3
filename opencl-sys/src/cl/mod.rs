//! `cl.h`: the core API.

#[cfg(feature = "dynamic")]
use crate::loader::Gate;

mod basics;
pub(crate) mod buffer;
pub(crate) mod context;
pub(crate) mod device;
mod device_info;
mod error;
pub(crate) mod event;
pub(crate) mod image;
pub(crate) mod kernel;
pub(crate) mod launch;
pub(crate) mod memory;
pub(crate) mod pipe;
pub(crate) mod platform;
pub(crate) mod program;
pub(crate) mod queue;
pub(crate) mod sampler;
pub(crate) mod svm;
mod version;

pub use basics::*;
pub use device_info::*;
pub use error::*;
pub use version::*;
common_types::topics!(
    buffer, context, device, event, image, kernel, launch, memory, pipe, platform, program, queue,
    sampler, svm
);
