//! The names that this major's topics take from elsewhere.

#[cfg(doc)]
pub(super) use {super::*, common_types::scalars::*};

pub(super) use super::{
    hipDriverEntryPointQueryResult, hipLaunchAttribute, hipLaunchAttributeValue,
    hipLaunchMemSyncDomain, hipLibraryOption, hipMemLocation, hipMemRangeHandleType,
    hipMemcpy3DOperandType, hipMemcpySrcAccessOrder, hipMemoryAdvise, hipMemsetParams, hipModule_t,
    hipSynchronizationPolicy,
};
#[cfg(not(doc))]
pub(super) use crate::runtime::prelude::*;
