//! Raw bindings to the CUDA driver, the CUDA runtime and NVRTC.

#![no_std]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
// Signatures and safety contracts are the C functions' own.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]
// With no way to call them, functions are not declared, and some topics hold nothing else.
#![cfg_attr(
    not(any(feature = "dynamic", feature = "linked")),
    allow(unused_imports)
)]

mod base;
#[cfg(feature = "driver")]
pub mod driver;
#[cfg(all(
    feature = "dynamic",
    any(feature = "driver", feature = "runtime", feature = "nvrtc")
))]
mod loader;
#[cfg(feature = "nvrtc")]
pub mod nvrtc;
#[cfg(not(verify_layouts))] // A wrong field is for the verifier to name, not for a type error here.
pub mod pitched;
#[cfg(feature = "runtime")]
pub mod runtime;

pub use base::driver_access::*;
pub use base::driver_copy::*;
pub use base::runtime_copy::*;
