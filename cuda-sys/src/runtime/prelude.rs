//! The names that more than one topic uses. A glob of the whole API in each topic would slow
//! the build.

pub(super) use common_types::scalars::*;

// Doc links may name anything.
#[cfg(doc)]
pub(super) use super::*;
pub(super) use super::{
    cudaArray_const_t, cudaArray_t, cudaChannelFormatDesc, cudaError_t, cudaEvent_t, cudaExtent,
    cudaExternalMemory_t, cudaExternalMemoryHandleDesc_handle, cudaExternalMemoryHandleType,
    cudaExternalSemaphore_t, cudaExternalSemaphoreHandleDesc_handle,
    cudaExternalSemaphoreHandleType, cudaExternalSemaphoreSignalParams,
    cudaExternalSemaphoreWaitParams, cudaFuncCache, cudaFunction_t, cudaGraph_t,
    cudaGraphDeviceNode_t, cudaGraphEdgeData, cudaGraphNode_t, cudaGraphNodeParams, cudaHostFn_t,
    cudaKernel_t, cudaLaunchAttributeID, cudaLaunchAttributeValue, cudaMemAccessDesc,
    cudaMemLocation, cudaMemPoolProps, cudaMemcpy3DBatchOp, cudaMemcpy3DParms,
    cudaMemcpyAttributes, cudaMemcpyKind, cudaMemoryAdvise, cudaMemoryType, cudaMipmappedArray_t,
    cudaPitchedPtr, cudaPos, cudaResourceDesc_res_array, cudaResourceDesc_res_linear,
    cudaResourceDesc_res_mipmap, cudaResourceDesc_res_pitch2D, cudaResourceType,
    cudaResourceViewFormat, cudaSharedMemConfig, cudaStream_t, cudaStreamCaptureStatus,
    cudaSurfaceObject_t, cudaTextureDesc, cudaTextureObject_t, cudaUUID_t, dim3,
};
pub(super) use crate::base::foreign::*;
pub(super) use crate::base::shared::*;
