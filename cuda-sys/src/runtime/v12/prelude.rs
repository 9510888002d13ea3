//! The names that this major's topics take from elsewhere.

#[cfg(doc)]
pub(super) use {super::*, common_types::scalars::*};

pub(super) use super::{
    cudaExternalSemaphoreSignalParams_params_fence,
    cudaExternalSemaphoreSignalParams_params_keyedMutex,
    cudaExternalSemaphoreSignalParams_params_nvSciSync,
    cudaExternalSemaphoreWaitParams_params_fence,
    cudaExternalSemaphoreWaitParams_params_keyedMutex,
    cudaExternalSemaphoreWaitParams_params_nvSciSync, cudaLimit,
};
#[cfg(not(doc))]
pub(super) use crate::runtime::prelude::*;
