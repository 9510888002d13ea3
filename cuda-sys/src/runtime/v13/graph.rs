//! A graph's edges and identifiers, and capturing into it again.

use super::prelude::*;

/// Hears of a node whose parameters came out differently in a recapture. Any code but success ends
/// the recapture. Since 13.5.
pub type cudaGraphRecaptureCallback_t = Option<
    unsafe extern "system" fn(
        data: *mut c_void,
        node: cudaGraphNode_t,
        originalParams: *const cudaGraphNodeParams,
        recaptureParams: *const cudaGraphNodeParams,
        status: cudaGraphRecaptureStatus,
    ) -> cudaError_t,
>;

common_types::enums!(
    /// Whether an instantiated graph could take a recaptured node's new parameters. Since 13.5.
    #[repr(u32)]
    pub enum cudaGraphRecaptureStatus {
        cudaGraphRecaptureEligibleForUpdate = 0,
        cudaGraphRecaptureIneligibleForUpdate = 1,
        /// The recapture ends, whatever the callback returns.
        cudaGraphRecaptureError = 2,
    }
);

common_types::records!(
    /// A recapture's callback, and the `data` that it gets. Since 13.5.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaGraphRecaptureCallbackData {
        pub callbackFunc: cudaGraphRecaptureCallback_t,
        pub userData: *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a node of any type after the given ones, and may write to `nodeParams`.
        /// `dependencyData` may be null. Since 13.0.
        pub fn cudaGraphAddNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            dependencyData: *const cudaGraphEdgeData,
            numDependencies: usize,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Describes a node of any type. What the answer points to stays the node's, and is
        /// read-only. Since 13.5.
        pub fn cudaGraphNodeGetParams(
            node: cudaGraphNode_t,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Like `cudaGraphConditionalHandleCreate`, for a context of the caller's choice.
        /// Since 13.5.
        pub fn cudaGraphConditionalHandleCreate_v2(
            pHandle_out: *mut cudaGraphConditionalHandle,
            graph: cudaGraph_t,
            ctx: cudaExecutionContext_t,
            defaultLaunchValue: c_uint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Makes each `to[i]` wait for `from[i]`. `edgeData` may be null. Since 13.0.
        pub fn cudaGraphAddDependencies(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            edgeData: *const cudaGraphEdgeData,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Deletes the edge from each `from[i]` to `to[i]` that has exactly this data; null means
        /// ordinary edges. Since 13.0.
        pub fn cudaGraphRemoveDependencies(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            edgeData: *const cudaGraphEdgeData,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Lists up to `*numEdges` edges, or counts them all where the arrays are null. `edgeData`
        /// alone may be null if every edge is ordinary. Since 13.0.
        pub fn cudaGraphGetEdges(
            graph: cudaGraph_t,
            from: *mut cudaGraphNode_t,
            to: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            numEdges: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphGetEdges`, for the nodes that one waits for. Since 13.0.
        pub fn cudaGraphNodeGetDependencies(
            node: cudaGraphNode_t,
            pDependencies: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            pNumDependencies: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphGetEdges`, for the nodes that wait for one. Since 13.0.
        pub fn cudaGraphNodeGetDependentNodes(
            node: cudaGraphNode_t,
            pDependentNodes: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            pNumDependentNodes: *mut usize,
        ) -> cudaError_t;

        /// Gives the innermost graph that a node is part of. Since 13.5.
        pub fn cudaGraphNodeGetContainingGraph(
            hNode: cudaGraphNode_t,
            phGraph: *mut cudaGraph_t,
        ) -> cudaError_t;

        /// Gives the number that a graph has in `cudaGraphDebugDotPrint`'s drawing. Since 13.5.
        pub fn cudaGraphGetId(hGraph: cudaGraph_t, graphID: *mut c_uint) -> cudaError_t;

        /// Like `cudaGraphGetId`, for an instantiated graph. Since 13.5.
        pub fn cudaGraphExecGetId(hGraphExec: cudaGraphExec_t, graphID: *mut c_uint)
        -> cudaError_t;

        /// Gives a node's number, which is unique only within its graph. Since 13.5.
        pub fn cudaGraphNodeGetLocalId(hNode: cudaGraphNode_t, nodeId: *mut c_uint) -> cudaError_t;

        /// Gives the number under which profilers and debuggers report a node. Since 13.5.
        pub fn cudaGraphNodeGetToolsId(
            hNode: cudaGraphNode_t,
            toolsNodeId: *mut c_ulonglong,
        ) -> cudaError_t;

        /// Gives a capture's graph so far, and the nodes that its next work will follow, in arrays
        /// that last until the next call on the stream. Outputs but the status may be null.
        /// Since 13.0.
        #[per_thread(cudaStreamGetCaptureInfo_ptsz)]
        pub fn cudaStreamGetCaptureInfo(
            stream: cudaStream_t,
            captureStatus_out: *mut cudaStreamCaptureStatus,
            id_out: *mut c_ulonglong,
            graph_out: *mut cudaGraph_t,
            dependencies_out: *mut *const cudaGraphNode_t,
            edgeData_out: *mut *const cudaGraphEdgeData,
            numDependencies_out: *mut usize,
        ) -> cudaError_t;

        /// Changes which nodes a capture's next work will follow, as a
        /// [`cudaStreamUpdateCaptureDependenciesFlags`] says. `dependencyData` may be null.
        /// Since 13.0.
        #[per_thread(cudaStreamUpdateCaptureDependencies_ptsz)]
        pub fn cudaStreamUpdateCaptureDependencies(
            stream: cudaStream_t,
            dependencies: *mut cudaGraphNode_t,
            dependencyData: *const cudaGraphEdgeData,
            numDependencies: usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Records the same work again, in the same order, to refresh a graph's parameters. After a
        /// failure the graph is good only for destroying. `callbackData` may be null. Since 13.5.
        #[per_thread(cudaStreamBeginRecaptureToGraph_ptsz)]
        pub fn cudaStreamBeginRecaptureToGraph(
            stream: cudaStream_t,
            mode: cudaStreamCaptureMode,
            graph: cudaGraph_t,
            callbackData: *mut cudaGraphRecaptureCallbackData,
        ) -> cudaError_t;
    }
);
