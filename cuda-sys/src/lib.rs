//! Raw bindings to the CUDA driver, the CUDA runtime and NVRTC.
//!
//! One build needs no toolkit, and runs on whatever is installed. Names are those of C. A library
//! is found at its first call, and a missing library or function is an error code. Start at
//! [`driver`] or [`runtime`]; each opens with an example and a table of its topics.
//!
//! | feature | default | gives |
//! |---|---|---|
//! | `driver`, `runtime`, `nvrtc` | yes | the module of that name |
//! | `dynamic` | yes | their functions, which find the library at run time, and `load` and its kin |
//! | `linked` | no | `linked` submodules of plain `extern` declarations, for a library that the application links |
//!
//! With no feature, the crate still has [`pitched`] and the structs at its root, which describe
//! 3D copies and memory access.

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
