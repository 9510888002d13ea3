//! Instantiating, updating and launching a graph.

use super::*;

/// A snapshot of a graph, ready to launch: the driver's `CUgraphExec`. Since 12.0.
pub type cudaGraphExec_t = *mut CUgraphExec_st;

common_types::enums!(
    /// Options for instantiating a graph. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaGraphInstantiateFlags {
        /// Each launch first frees what the last one allocated and left.
        cudaGraphInstantiateFlagAutoFreeOnLaunch = 1,
        /// For `cudaGraphInstantiateWithParams` only.
        cudaGraphInstantiateFlagUpload = 2,
        /// Kernels may launch the graph.
        cudaGraphInstantiateFlagDeviceLaunch = 4,
        /// Each node's priority counts, and the stream's does not.
        cudaGraphInstantiateFlagUseNodePriority = 8,
    }

    /// Why a graph could not be instantiated. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphInstantiateResult {
        cudaGraphInstantiateSuccess = 0,
        /// The call's own code says why.
        cudaGraphInstantiateError = 1,
        /// A cycle, for one.
        cudaGraphInstantiateInvalidStructure = 2,
        cudaGraphInstantiateNodeOperationNotSupported = 3,
        cudaGraphInstantiateMultipleDevicesNotSupported = 4,
        /// Since 12.9.
        cudaGraphInstantiateConditionalHandleUnused = 5,
    }

    /// Why an instantiated graph could not be updated. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphExecUpdateResult {
        cudaGraphExecUpdateSuccess = 0,
        /// The call's own code says why.
        cudaGraphExecUpdateError = 1,
        cudaGraphExecUpdateErrorTopologyChanged = 2,
        cudaGraphExecUpdateErrorNodeTypeChanged = 3,
        cudaGraphExecUpdateErrorFunctionChanged = 4,
        cudaGraphExecUpdateErrorParametersChanged = 5,
        cudaGraphExecUpdateErrorNotSupported = 6,
        cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7,
        cudaGraphExecUpdateErrorAttributesChanged = 8,
    }
);

common_types::records!(
    /// The options of an instantiation, and what came of it. Since 12.0.
    #[alias(cudaGraphInstantiateParams_st)]
    #[layout(bits64(32, 8), bits32(24, 8), i386(20, 4))]
    pub struct cudaGraphInstantiateParams {
        /// Bits of [`cudaGraphInstantiateFlags`].
        pub flags: c_ulonglong,
        /// Used with `cudaGraphInstantiateFlagUpload`.
        pub uploadStream: cudaStream_t,
        /// The node at fault, or null.
        pub errNode_out: cudaGraphNode_t,
        pub result_out: cudaGraphInstantiateResult,
    }

    /// What came of `cudaGraphExecUpdate`. Since 12.0.
    #[alias(cudaGraphExecUpdateResultInfo_st)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cudaGraphExecUpdateResultInfo {
        pub result: cudaGraphExecUpdateResult,
        /// The node at fault, or null.
        pub errorNode: cudaGraphNode_t,
        /// Where an edge is at fault, the node that it leaves; otherwise null.
        pub errorFromNode: cudaGraphNode_t,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Checks a graph and makes it launchable, with [`cudaGraphInstantiateFlags`]. Later edits
        /// of the graph do not reach the result. Since 12.0.
        pub fn cudaGraphInstantiate(
            pGraphExec: *mut cudaGraphExec_t,
            graph: cudaGraph_t,
            flags: c_ulonglong,
        ) -> cudaError_t;

        /// The same as `cudaGraphInstantiate`. Since 12.0.
        pub fn cudaGraphInstantiateWithFlags(
            pGraphExec: *mut cudaGraphExec_t,
            graph: cudaGraph_t,
            flags: c_ulonglong,
        ) -> cudaError_t;

        /// Like `cudaGraphInstantiate`, but can upload too, and names a node at fault. Since 12.0.
        #[per_thread(cudaGraphInstantiateWithParams_ptsz)]
        pub fn cudaGraphInstantiateWithParams(
            pGraphExec: *mut cudaGraphExec_t,
            graph: cudaGraph_t,
            instantiateParams: *mut cudaGraphInstantiateParams,
        ) -> cudaError_t;

        /// Gives up an instantiated graph; a launch under way still ends. Since 12.0.
        pub fn cudaGraphExecDestroy(graphExec: cudaGraphExec_t) -> cudaError_t;

        /// Gives the flags of the instantiation, without the one for uploading. Since 12.0.
        pub fn cudaGraphExecGetFlags(
            graphExec: cudaGraphExec_t,
            flags: *mut c_ulonglong,
        ) -> cudaError_t;

        /// Queues the setup that a first launch would otherwise pay for. Since 12.0.
        #[per_thread(cudaGraphUpload_ptsz)]
        pub fn cudaGraphUpload(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> cudaError_t;

        /// Queues one run. Runs of one instantiated graph never overlap. Since 12.0.
        #[per_thread(cudaGraphLaunch_ptsz)]
        pub fn cudaGraphLaunch(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> cudaError_t;

        /// Takes every node's parameters from a graph of the same shape, which is cheaper than
        /// instantiating that one. Since 12.0.
        pub fn cudaGraphExecUpdate(
            hGraphExec: cudaGraphExec_t,
            hGraph: cudaGraph_t,
            resultInfo: *mut cudaGraphExecUpdateResultInfo,
        ) -> cudaError_t;

        /// With 0, later launches skip a kernel, copy or fill node; with 1 they run it. Since 12.0.
        pub fn cudaGraphNodeSetEnabled(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            isEnabled: c_uint,
        ) -> cudaError_t;

        /// Gives 0 for a node that launches skip, otherwise 1. Since 12.0.
        pub fn cudaGraphNodeGetEnabled(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            isEnabled: *mut c_uint,
        ) -> cudaError_t;
    }
);
