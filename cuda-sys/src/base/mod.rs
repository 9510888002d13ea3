//! The types that belong to no one feature.

pub mod driver_access;
pub mod driver_copy;
#[cfg(any(feature = "driver", feature = "runtime"))]
pub mod foreign;
pub mod runtime_copy;
#[cfg(any(feature = "driver", feature = "runtime"))]
pub mod shared;
