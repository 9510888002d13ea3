//! A graph's edges, and those of a capture.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Adds a node of any type after the given ones, and may write to `nodeParams`. Since 12.4.
        pub fn cudaGraphAddNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Like `cudaGraphAddNode`, with data for each edge, or null. Since 12.4.
        pub fn cudaGraphAddNode_v2(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            dependencyData: *const cudaGraphEdgeData,
            numDependencies: usize,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Makes each `to[i]` wait for `from[i]`. Since 12.0.
        pub fn cudaGraphAddDependencies(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Like `cudaGraphAddDependencies`, with data for each edge, or null. Since 12.4.
        pub fn cudaGraphAddDependencies_v2(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            edgeData: *const cudaGraphEdgeData,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Deletes the edge from each `from[i]` to `to[i]`. Since 12.0.
        pub fn cudaGraphRemoveDependencies(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Like `cudaGraphRemoveDependencies`, for edges with exactly this data. Since 12.4.
        pub fn cudaGraphRemoveDependencies_v2(
            graph: cudaGraph_t,
            from: *const cudaGraphNode_t,
            to: *const cudaGraphNode_t,
            edgeData: *const cudaGraphEdgeData,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Lists up to `*numEdges` edges, or counts them all where the arrays are null. Since 12.0.
        pub fn cudaGraphGetEdges(
            graph: cudaGraph_t,
            from: *mut cudaGraphNode_t,
            to: *mut cudaGraphNode_t,
            numEdges: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphGetEdges`, with each edge's data. Since 12.4.
        pub fn cudaGraphGetEdges_v2(
            graph: cudaGraph_t,
            from: *mut cudaGraphNode_t,
            to: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            numEdges: *mut usize,
        ) -> cudaError_t;

        /// Lists the nodes that one waits for, or counts them where the array is null. Since 12.0.
        pub fn cudaGraphNodeGetDependencies(
            node: cudaGraphNode_t,
            pDependencies: *mut cudaGraphNode_t,
            pNumDependencies: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphNodeGetDependencies`, with each edge's data. Since 12.4.
        pub fn cudaGraphNodeGetDependencies_v2(
            node: cudaGraphNode_t,
            pDependencies: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            pNumDependencies: *mut usize,
        ) -> cudaError_t;

        /// Lists the nodes that wait for one, or counts them where the array is null. Since 12.0.
        pub fn cudaGraphNodeGetDependentNodes(
            node: cudaGraphNode_t,
            pDependentNodes: *mut cudaGraphNode_t,
            pNumDependentNodes: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphNodeGetDependentNodes`, with each edge's data. Since 12.4.
        pub fn cudaGraphNodeGetDependentNodes_v2(
            node: cudaGraphNode_t,
            pDependentNodes: *mut cudaGraphNode_t,
            edgeData: *mut cudaGraphEdgeData,
            pNumDependentNodes: *mut usize,
        ) -> cudaError_t;

        /// Gives a capture's graph so far, and the nodes that its next work will follow, in an
        /// array that lasts until the next call on the stream. Outputs but the status may be null.
        /// Since 12.0.
        #[alias(cudaStreamGetCaptureInfo)]
        #[per_thread(cudaStreamGetCaptureInfo_v2_ptsz)]
        pub fn cudaStreamGetCaptureInfo_v2(
            stream: cudaStream_t,
            captureStatus_out: *mut cudaStreamCaptureStatus,
            id_out: *mut c_ulonglong,
            graph_out: *mut cudaGraph_t,
            dependencies_out: *mut *const cudaGraphNode_t,
            numDependencies_out: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaStreamGetCaptureInfo_v2`, with each edge's data. Since 12.4.
        #[per_thread(cudaStreamGetCaptureInfo_v3_ptsz)]
        pub fn cudaStreamGetCaptureInfo_v3(
            stream: cudaStream_t,
            captureStatus_out: *mut cudaStreamCaptureStatus,
            id_out: *mut c_ulonglong,
            graph_out: *mut cudaGraph_t,
            dependencies_out: *mut *const cudaGraphNode_t,
            edgeData_out: *mut *const cudaGraphEdgeData,
            numDependencies_out: *mut usize,
        ) -> cudaError_t;

        /// Changes which nodes a capture's next work will follow, as a
        /// [`cudaStreamUpdateCaptureDependenciesFlags`] says. Since 12.0.
        #[per_thread(cudaStreamUpdateCaptureDependencies_ptsz)]
        pub fn cudaStreamUpdateCaptureDependencies(
            stream: cudaStream_t,
            dependencies: *mut cudaGraphNode_t,
            numDependencies: usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Like `cudaStreamUpdateCaptureDependencies`, with data for each edge, or null.
        /// Since 12.4.
        #[per_thread(cudaStreamUpdateCaptureDependencies_v2_ptsz)]
        pub fn cudaStreamUpdateCaptureDependencies_v2(
            stream: cudaStream_t,
            dependencies: *mut cudaGraphNode_t,
            dependencyData: *const cudaGraphEdgeData,
            numDependencies: usize,
            flags: c_uint,
        ) -> cudaError_t;
    }
);
