//! Raw bindings to OpenCL and its extensions.

#![no_std]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
// Signatures and safety contracts are the C functions' own.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

mod cl;
pub mod cl_d3d10;
pub mod cl_d3d11;
pub mod cl_dx9_media_sharing;
pub mod cl_egl;
pub mod cl_function_types;
pub mod cl_va_api_media_sharing_intel;
mod ext;
mod gl;
mod half;
#[cfg(feature = "dynamic")]
mod loader;
mod macros;
#[cfg(not(verify_layouts))] // A wrong field is for the verifier to name, not for a type error here.
pub mod pitched;
mod platform;
mod rust_only;
mod windows_types;

pub use common_types::scalars::size_t;
pub use ext::*;
pub use half::*;
#[cfg(feature = "dynamic")]
pub use loader::*;
pub use platform::*;
#[cfg(any(feature = "dynamic", feature = "linked"))]
pub use rust_only::{ExtensionError, ExtensionErrorKind, ExtensionOwner};

common_types::topics!(cl, ext, gl);
