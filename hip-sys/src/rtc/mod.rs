//! hipRTC, which compiles HIP C++ at run time.

use common_types::scalars::*;

pub use crate::base::jit::*;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod error;
mod version;

common_types::topics!(error, version);
