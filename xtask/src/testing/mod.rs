//! What the `test-*` commands are made of.

pub mod bundle;
pub mod cl3;
pub mod cross;
pub mod harness;
pub mod libraries;
pub mod live;
pub mod suites;
pub mod summary;
pub mod targets;
