//! The tests of `live_core`, on each platform's first GPU.

// Every call is given live handles, and memory that has the stated size and outlasts the command.
#![allow(clippy::undocumented_unsafe_blocks)]

#[path = "../support/mod.rs"]
mod support;

#[path = "../live_core/buffers.rs"]
mod buffers;
#[path = "../live_core/discovery.rs"]
mod discovery;
#[path = "../live_core/events.rs"]
mod events;
#[path = "../live_core/images.rs"]
mod images;
#[path = "../live_core/kernels.rs"]
mod kernels;
#[path = "../live_core/random_copies.rs"]
mod random_copies;
#[path = "../live_core/svm.rs"]
mod svm;
