//! The runtime API of ROCm 7: all of the crate's root, and what ROCm 6 lacks or has in another
//! form.
//! <span class="stab portability">feature `runtime`</span>
//!
//! | topic | start at |
//! |---|---|
//! | launches with attributes | [`hipLaunchConfig_t`], [`HIP_LAUNCH_CONFIG`], [`hipLaunchAttributeValue`] |
//! | libraries of kernels | [`hipLibrary_t`], [`hipKernel_t`] |
//! | batched and peer copies | [`hipMemcpyAttributes`], [`hipMemcpy3DBatchOp`], [`hipMemcpy3DPeerParms`] |
//! | streams | `hipStreamGetId`, `hipStreamSetAttribute` |
//! | memory | `hipMemsetD2D32`, `hipMemAdvise_v2`, `hipMemGetHandleForAddressRange` |
//! | changed since ROCm 6 | listed in [`v6`] |
//!
//! On a ROCm 6 runtime these functions return `hipErrorNotSupported` without reaching it, and this
//! module's `load` accepts ROCm 7 alone. The declarations in `linked` cannot check: link them to
//! ROCm 7 only.
//!
//! "Since 7.2" names the oldest SDK that is pinned: most of these items came with 7.0 or 7.1. Where
//! the runtime is too old for one, the call returns `hipErrorSharedObjectSymbolNotFound`. Nothing
//! here has run on an AMD GPU.

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::Gate;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod context;
mod copy;
mod device;
mod graph;
mod launch;
mod launch_attribute;
mod memory;
mod module;
mod occupancy;
mod prelude;
mod stream;
mod version;

pub use launch_attribute::*;

common_types::topics!(
    runtime, context, copy, device, graph, launch, memory, module, occupancy, stream, version
);
