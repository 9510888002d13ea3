//! The core API on real drivers. `gpu_core` runs the same tests on GPUs.

// Every call is given live handles, and memory that has the stated size and outlasts the command.
#![allow(clippy::undocumented_unsafe_blocks)]

#[path = "../support/mod.rs"]
mod support;

mod buffers;
mod discovery;
mod events;
mod images;
mod kernels;
mod random_copies;
mod svm;
