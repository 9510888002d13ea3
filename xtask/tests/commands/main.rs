//! The download and test commands, run in small made-up checkouts with no network.

// The stand-ins for the package clients are shell scripts.
#![cfg(unix)]

mod checkout;
mod fetch;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod test_gpu;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod test_live;
