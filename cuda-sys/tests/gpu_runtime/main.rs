//! The runtime and NVRTC on an NVIDIA GPU. `cargo xtask test-gpu` runs it once with each major.

#[macro_use]
#[path = "../../../common-types/tests/support/calls.rs"]
mod calls;
#[path = "../../../common-types/tests/support/copy_trial.rs"]
mod copy_trial;
#[path = "../../../common-types/tests/support/position_kernel.rs"]
mod position_kernel;
#[path = "../support/program.rs"]
mod program;
#[path = "../../../common-types/tests/support/sample_box.rs"]
mod sample_box;
#[macro_use]
mod support;

mod graphs;
mod kernels;
mod majors;
mod random_copies;
mod static_runtime;
mod streams;
mod volumes;
