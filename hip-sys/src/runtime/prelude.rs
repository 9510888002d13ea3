//! The names that more than one topic uses. A glob of the whole API in each topic would slow
//! the build.

pub(super) use common_types::scalars::*;

// Doc links may name anything.
#[cfg(doc)]
pub(super) use super::*;
pub(super) use super::{
    HIP_ARRAY_DESCRIPTOR, dim3, hipAccessPolicyWindow, hipArray_Format, hipChannelFormatDesc,
    hipCtx_t, hipDevice_t, hipError_t, hipEvent_t, hipExternalSemaphore_t,
    hipExternalSemaphoreSignalParams, hipExternalSemaphoreWaitParams, hipFuncCache_t,
    hipFunction_t, hipGraph_t, hipGraphExec_t, hipGraphNode_t, hipHostFn_t, hipLaunchAttributeID,
    hipMemAccessDesc, hipMemPoolProps, hipMipmappedArray, hipMipmappedArray_const_t,
    hipMipmappedArray_t, hipResourceType, hipSharedMemConfig, hipStream_t,
    hipStreamBatchMemOpParams, textureReference,
};
pub(super) use crate::base::copy::*;
pub(super) use crate::base::jit::*;
