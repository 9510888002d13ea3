//! The types that belong to no one feature.

pub mod copy;
#[cfg(any(feature = "runtime", feature = "rtc"))]
pub mod jit;
