//! Extension tables on PoCL 7.1 and Intel's CPU runtime, both installed at once.

// Every handle comes from the driver, and every launch stays inside its buffers.
#![allow(clippy::undocumented_unsafe_blocks)]

mod command_buffers;
mod mutable_dispatch;
mod recording;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use support::Setup;

/// Calls a table's method that returns a code, and panics with its name unless it succeeds.
macro_rules! call {
    ($table:expr, $function:ident($($argument:expr),* $(,)?)) => {
        assert_eq!($table.$function($($argument),*), opencl_sys::CL_SUCCESS, stringify!($function))
    };
}
use call;

const POCL: &str = "Portable Computing Language";
const INTEL: &str = "Intel(R) OpenCL";

fn setup_on(platform_name: &str) -> Setup {
    let mut setups = support::setups().into_iter();
    let found = setups.find(|setup| setup.platform_name == platform_name);
    found.unwrap_or_else(|| panic!("no platform is called {platform_name}"))
}
