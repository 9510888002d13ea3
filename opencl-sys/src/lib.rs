//! Raw bindings to OpenCL and its extensions.

#![no_std]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
// Signatures and safety contracts are the C functions' own.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

mod cl;
pub mod cl_function_types;
mod ext;
mod half;
#[cfg(feature = "dynamic")]
mod loader;
mod macros;
#[cfg(not(verify_layouts))] // A wrong field is for the verifier to name, not for a type error here.
pub mod pitched;
mod platform;

pub use common_types::scalars::size_t;
pub use ext::*;
pub use half::*;
#[cfg(feature = "dynamic")]
pub use loader::*;
pub use platform::*;

common_types::topics!(cl);
