//! The driver API on a real GPU. `cargo xtask test-gpu --api cuda` runs these, one at a time.

mod device;
mod support;
