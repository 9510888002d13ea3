//! The runtime and hipRTC on an AMD GPU. These tests have never run on one.
//!
//! `volumes` and `random_copies` also run on the stand-in, in `live_stand_in`.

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

mod device;
mod kernels;
#[path = "../support/random_copies.rs"]
mod random_copies;
#[path = "../support/volumes.rs"]
mod volumes;

use hip_sys::hipSetDevice;

/// Loads the machine's HIP, and gives this thread the first device.
fn start() {
    hip_sys::load().unwrap_or_else(|error| panic!("{error}"));
    // SAFETY: it takes no pointer.
    unsafe { check!(hipSetDevice(0)) };
}
