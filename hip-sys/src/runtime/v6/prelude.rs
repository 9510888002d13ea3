//! The names that this major's topics take from elsewhere.

#[cfg(doc)]
pub(super) use {super::*, common_types::scalars::*};

pub(super) use super::hipLaunchAttributeValue;
#[cfg(not(doc))]
pub(super) use crate::runtime::prelude::*;
