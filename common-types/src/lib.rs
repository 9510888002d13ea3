//! What `cuda-sys`, `hip-sys` and `opencl-sys` share: C scalar types, the macros that declare
//! their items, the library loader and the geometry of pitched copies.

#![no_std]

pub mod declare;
#[cfg(feature = "dynamic")]
pub mod loader;
pub mod pitched;
pub mod scalars;
