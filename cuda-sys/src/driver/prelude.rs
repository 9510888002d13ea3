//! The names that more than one topic uses. A glob of the whole API in each topic would slow
//! the build.

pub(super) use common_types::scalars::*;

// Doc links may name anything.
#[cfg(doc)]
pub(super) use super::*;
pub(super) use super::{
    CU_IPC_HANDLE_SIZE, CUDA_ARRAY_DESCRIPTOR, CUDA_ARRAY3D_DESCRIPTOR,
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    CUDA_FABRIC_COPY_BATCH_OP, CUDA_MEMCPY3D, CUarray, CUarray_format, CUatomicOperation,
    CUcontext, CUdevice, CUdevice_attribute, CUdeviceptr, CUevent, CUexecAffinityType,
    CUexternalSemaphore, CUfunc_cache, CUfunction, CUfunction_attribute, CUgraph,
    CUgraphDeviceNode, CUgraphEdgeData, CUgraphNode, CUgraphNodeParams, CUgreenCtx, CUhostFn,
    CUjit_option, CUkernel, CUlaunchAttribute, CUlaunchAttributeID, CUlaunchAttributeValue,
    CUlaunchConfig, CUmemAccess_flags, CUmemAccessDesc, CUmemAllocationHandleType,
    CUmemAllocationType, CUmemGenericAllocationHandle, CUmemLocation, CUmemPoolProps,
    CUmemcpyAttributes, CUmemoryPool, CUmemorytype, CUmipmappedArray, CUmodule, CUresourcetype,
    CUresult, CUsharedconfig, CUstream, CUstreamBatchMemOpParams, CUsurfref, CUtexref, cuuint32_t,
    cuuint64_t,
};
pub(super) use crate::base::foreign::*;
pub(super) use crate::base::shared::*;
