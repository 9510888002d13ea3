//! The runtime API of ROCm 6: all of the crate's root, and the few items that ROCm 7 changed.
//! <span class="stab portability">feature `runtime`</span>
//!
//! | its own | what ROCm 7 changed |
//! |---|---|
//! | [`hipLaunchAttributeValue`], and the two functions that get and set it on a kernel node | the union grew to 64 bytes |
//! | [`HIP_MEMSET_NODE_PARAMS`], and the two `hipDrvGraph` functions that take it | they take a [`hipMemsetParams`] |
//! | `hipCtxGetApiVersion` | the result is unsigned |
//!
//! On a ROCm 7 runtime these functions return `hipErrorNotSupported` without reaching it, and this
//! module's `load` accepts ROCm 6 alone. The declarations in `linked` cannot check: link them to
//! ROCm 6 only.
//!
//! "Since 6.4" names the oldest SDK that is pinned, so an item may be older. Nothing here has run
//! on an AMD GPU.

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::Gate;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod context;
mod graph;
mod launch_attribute;
mod prelude;

pub use launch_attribute::*;

common_types::topics!(runtime, context, graph);
