//! The driver API on a real GPU. `cargo xtask test-gpu --api cuda` runs these, one at a time.

#[macro_use]
#[path = "../../../common-types/tests/support/calls.rs"]
mod calls;
#[path = "../../../common-types/tests/support/copy_trial.rs"]
mod copy_trial;

mod arrays;
mod copies;
mod device;
mod graphs;
mod kernels;
mod large_copies;
mod launches;
mod modules;
mod pools;
mod random_copies;
mod stream_memory;
mod streams;
mod support;
mod symbols;
mod textures;
mod virtual_memory;
