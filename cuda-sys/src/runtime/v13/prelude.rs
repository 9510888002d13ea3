//! The names that this major's topics take from elsewhere.

#[cfg(doc)]
pub(super) use {super::*, common_types::scalars::*};

pub(super) use super::{
    cudaExecutionContext_t, cudaGraphConditionalHandle, cudaGraphExec_t, cudaMemAllocationType,
    cudaMemPool_t, cudaStreamCaptureMode,
};
#[cfg(not(doc))]
pub(super) use crate::runtime::prelude::*;
