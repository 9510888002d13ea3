//! One program against the real HIP and hipRTC of ROCm 6.3 and of 7.2, with no GPU.

#[macro_use]
#[path = "../../../common-types/tests/support/calls.rs"]
mod calls;
#[path = "../../../common-types/tests/support/declared_symbols.rs"]
mod declared_symbols;
#[path = "../../../common-types/tests/support/position_kernel.rs"]
mod position_kernel;
#[path = "../support/program.rs"]
mod program;

mod rtc;
mod runtime;

use declared_symbols::{Version, parse_version};

/// The ROCm that is on the search path.
fn installed() -> Version {
    parse_version(&std::env::var("LIVE_VERSION").expect("run `cargo xtask test-live`"))
}
