//! `cl.h`: the core API.

use common_types::scalars::*;

// By name: every topic imports all that is here, and the whole crate would slow the build.
#[cfg(feature = "dynamic")]
use crate::loader::{self, resolve};
use crate::macros::core_functions;
#[cfg(doc)]
use crate::pitched;
use crate::platform::{cl_int, cl_uchar, cl_uint, cl_ulong};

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
