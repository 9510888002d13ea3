//! `cl_ext.h`: the extensions.

mod mutable_dispatch;

pub use mutable_dispatch::*;
