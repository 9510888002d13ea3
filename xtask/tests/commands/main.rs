//! The commands, run in made-up or copied checkouts with no network.

// The stand-ins for the package clients are shell scripts.
#![cfg(unix)]

mod abi_diff;
mod bad_input;
mod checkout;
mod fetch;
mod installed_sdk;
mod planted_faults;
mod planting;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod test_gpu;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod test_live;
