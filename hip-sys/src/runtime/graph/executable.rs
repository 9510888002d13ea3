//! Instantiating, updating and launching graphs.

use super::*;

common_types::handles!(
    /// A graph that is ready to launch. Later edits of the source graph do not reach it. Since 6.4.
    pub type hipGraphExec_t = *mut hipGraphExec;
);

common_types::enums!(
    /// Options for instantiating. Calls take the number, widened to 64 bits. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipGraphInstantiateFlags {
        /// Each launch first frees what the last one left allocated.
        hipGraphInstantiateFlagAutoFreeOnLaunch = 1,
        hipGraphInstantiateFlagUpload = 2,
        hipGraphInstantiateFlagDeviceLaunch = 4,
        hipGraphInstantiateFlagUseNodePriority = 8,
    }

    /// Why [`hipGraphInstantiateWithParams`] failed, if it did. Since 6.4.
    #[repr(u32)]
    pub enum hipGraphInstantiateResult {
        hipGraphInstantiateSuccess = 0,
        hipGraphInstantiateError = 1,
        /// A cycle, for one.
        hipGraphInstantiateInvalidStructure = 2,
        hipGraphInstantiateNodeOperationNotSupported = 3,
        hipGraphInstantiateMultipleDevicesNotSupported = 4,
    }

    /// Why [`hipGraphExecUpdate`] failed, if it did. Since 6.4.
    #[repr(u32)]
    pub enum hipGraphExecUpdateResult {
        hipGraphExecUpdateSuccess = 0,
        hipGraphExecUpdateError = 1,
        hipGraphExecUpdateErrorTopologyChanged = 2,
        hipGraphExecUpdateErrorNodeTypeChanged = 3,
        hipGraphExecUpdateErrorFunctionChanged = 4,
        hipGraphExecUpdateErrorParametersChanged = 5,
        hipGraphExecUpdateErrorNotSupported = 6,
        hipGraphExecUpdateErrorUnsupportedFunctionChange = 7,
    }
);

common_types::records!(
    /// The options of an instantiation, and its outcome. Since 6.4.
    #[layout(bits64(32, 8), bits32(24, 8), i386(20, 4))]
    pub struct hipGraphInstantiateParams {
        /// The node at fault, or null.
        pub errNode_out: hipGraphNode_t,
        /// Bits of [`hipGraphInstantiateFlags`].
        pub flags: c_ulonglong,
        pub result_out: hipGraphInstantiateResult,
        /// For `hipGraphInstantiateFlagUpload`.
        pub uploadStream: hipStream_t,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Prepares a graph for launching. The node and the log, which describe a failure, may be
        /// null. Since 6.4.
        pub fn hipGraphInstantiate(
            pGraphExec: *mut hipGraphExec_t,
            graph: hipGraph_t,
            pErrorNode: *mut hipGraphNode_t,
            pLogBuffer: *mut c_char,
            bufferSize: usize,
        ) -> hipError_t;

        /// Prepares a graph for launching, with bits of [`hipGraphInstantiateFlags`]. Since 6.4.
        pub fn hipGraphInstantiateWithFlags(
            pGraphExec: *mut hipGraphExec_t,
            graph: hipGraph_t,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Prepares a graph for launching, and writes the outcome into the parameters. Since 6.4.
        pub fn hipGraphInstantiateWithParams(
            pGraphExec: *mut hipGraphExec_t,
            graph: hipGraph_t,
            instantiateParams: *mut hipGraphInstantiateParams,
        ) -> hipError_t;

        /// Reads back the flags of the instantiation. Since 6.4.
        pub fn hipGraphExecGetFlags(
            graphExec: hipGraphExec_t,
            flags: *mut c_ulonglong,
        ) -> hipError_t;

        /// Frees an executable graph, and leaves the graph that it came from. Since 6.4.
        pub fn hipGraphExecDestroy(graphExec: hipGraphExec_t) -> hipError_t;

        /// Queues the set-up that the first launch would otherwise do. Since 6.4.
        pub fn hipGraphUpload(graphExec: hipGraphExec_t, stream: hipStream_t) -> hipError_t;

        /// Queues one run of the whole graph. Since 6.4.
        #[per_thread(hipGraphLaunch_spt)]
        pub fn hipGraphLaunch(graphExec: hipGraphExec_t, stream: hipStream_t) -> hipError_t;

        /// Takes over every node's parameters from a graph of the same shape. Since 6.4.
        pub fn hipGraphExecUpdate(
            hGraphExec: hipGraphExec_t,
            hGraph: hipGraph_t,
            hErrorNode_out: *mut hipGraphNode_t,
            updateResult_out: *mut hipGraphExecUpdateResult,
        ) -> hipError_t;

        /// With 0, later launches skip a kernel, copy or fill node. Its edges still hold.
        /// Since 6.4.
        pub fn hipGraphNodeSetEnabled(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            isEnabled: c_uint,
        ) -> hipError_t;

        /// Gives 0 for a node that launches skip, and 1 otherwise. Since 6.4.
        pub fn hipGraphNodeGetEnabled(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            isEnabled: *mut c_uint,
        ) -> hipError_t;
    }
);
