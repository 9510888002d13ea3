//! The types that need no feature.

pub mod copy;
