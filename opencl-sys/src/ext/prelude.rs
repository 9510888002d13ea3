//! What every file of extensions uses.

pub(crate) use core::ffi::CStr;

pub(crate) use common_types::scalars::*;

pub(crate) use crate::rust_only::*;
pub(crate) use crate::*;
