//! The types that need no feature.

pub mod driver_access;
pub mod driver_copy;
pub mod runtime_copy;
