//! Nodes that signal and wait: events, external semaphores and words in memory.

use super::*;

common_types::records!(
    /// The record of an event, as [`hipGraphAddNode`] takes it. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipEventRecordNodeParams {
        pub event: hipEvent_t,
    }

    /// A wait for an event, as [`hipGraphAddNode`] takes it. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipEventWaitNodeParams {
        pub event: hipEvent_t,
    }

    /// The semaphores that a node signals, as two parallel arrays. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct hipExternalSemaphoreSignalNodeParams {
        pub extSemArray: *mut hipExternalSemaphore_t,
        pub paramsArray: *const hipExternalSemaphoreSignalParams,
        pub numExtSems: c_uint,
    }

    /// The semaphores that a node waits for, as two parallel arrays. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct hipExternalSemaphoreWaitNodeParams {
        pub extSemArray: *mut hipExternalSemaphore_t,
        pub paramsArray: *const hipExternalSemaphoreWaitParams,
        pub numExtSems: c_uint,
    }

    /// The arguments of a [`hipStreamBatchMemOp`], as a node. Since 6.4.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct hipBatchMemOpNodeParams {
        pub ctx: hipCtx_t,
        pub count: c_uint,
        pub paramArray: *mut hipStreamBatchMemOpParams,
        pub flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Adds a node that records an event at each launch. Since 6.4.
        pub fn hipGraphAddEventRecordNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            event: hipEvent_t,
        ) -> hipError_t;

        /// Tells which event a node records. Since 6.4.
        pub fn hipGraphEventRecordNodeGetEvent(
            node: hipGraphNode_t,
            event_out: *mut hipEvent_t,
        ) -> hipError_t;

        /// Makes a node record another event. Since 6.4.
        pub fn hipGraphEventRecordNodeSetEvent(
            node: hipGraphNode_t,
            event: hipEvent_t,
        ) -> hipError_t;

        /// [`hipGraphEventRecordNodeSetEvent`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecEventRecordNodeSetEvent(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            event: hipEvent_t,
        ) -> hipError_t;

        /// Adds a node that holds back its dependents until an event is reached. Since 6.4.
        pub fn hipGraphAddEventWaitNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            event: hipEvent_t,
        ) -> hipError_t;

        /// Tells which event a node waits for. Since 6.4.
        pub fn hipGraphEventWaitNodeGetEvent(
            node: hipGraphNode_t,
            event_out: *mut hipEvent_t,
        ) -> hipError_t;

        /// Makes a node wait for another event. Since 6.4.
        pub fn hipGraphEventWaitNodeSetEvent(node: hipGraphNode_t, event: hipEvent_t)
        -> hipError_t;

        /// [`hipGraphEventWaitNodeSetEvent`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecEventWaitNodeSetEvent(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            event: hipEvent_t,
        ) -> hipError_t;

        /// Adds a node that signals another API's semaphores. ROCm 6.4 declares this and the other
        /// functions of semaphore nodes, but its Linux library lacks them. Since 6.4.
        pub fn hipGraphAddExternalSemaphoresSignalNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            nodeParams: *const hipExternalSemaphoreSignalNodeParams,
        ) -> hipError_t;

        /// Tells which semaphores a node signals. Since 6.4.
        pub fn hipGraphExternalSemaphoresSignalNodeGetParams(
            hNode: hipGraphNode_t,
            params_out: *mut hipExternalSemaphoreSignalNodeParams,
        ) -> hipError_t;

        /// Makes a node signal other semaphores or values. Since 6.4.
        pub fn hipGraphExternalSemaphoresSignalNodeSetParams(
            hNode: hipGraphNode_t,
            nodeParams: *const hipExternalSemaphoreSignalNodeParams,
        ) -> hipError_t;

        /// [`hipGraphExternalSemaphoresSignalNodeSetParams`] in an executable graph alone.
        /// Since 6.4.
        pub fn hipGraphExecExternalSemaphoresSignalNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            nodeParams: *const hipExternalSemaphoreSignalNodeParams,
        ) -> hipError_t;

        /// Adds a node that waits for another API's semaphores. ROCm 6.4 declares this and the
        /// other functions of semaphore nodes, but its Linux library lacks them. Since 6.4.
        pub fn hipGraphAddExternalSemaphoresWaitNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            nodeParams: *const hipExternalSemaphoreWaitNodeParams,
        ) -> hipError_t;

        /// Tells which semaphores a node waits for. Since 6.4.
        pub fn hipGraphExternalSemaphoresWaitNodeGetParams(
            hNode: hipGraphNode_t,
            params_out: *mut hipExternalSemaphoreWaitNodeParams,
        ) -> hipError_t;

        /// Makes a node wait for other semaphores or values. Since 6.4.
        pub fn hipGraphExternalSemaphoresWaitNodeSetParams(
            hNode: hipGraphNode_t,
            nodeParams: *const hipExternalSemaphoreWaitNodeParams,
        ) -> hipError_t;

        /// [`hipGraphExternalSemaphoresWaitNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecExternalSemaphoresWaitNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            nodeParams: *const hipExternalSemaphoreWaitNodeParams,
        ) -> hipError_t;

        /// Adds a node that does a [`hipStreamBatchMemOp`]. Since 6.4.
        pub fn hipGraphAddBatchMemOpNode(
            phGraphNode: *mut hipGraphNode_t,
            hGraph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            numDependencies: usize,
            nodeParams: *const hipBatchMemOpNodeParams,
        ) -> hipError_t;

        /// Tells which waits and stores a node does. Since 6.4.
        pub fn hipGraphBatchMemOpNodeGetParams(
            hNode: hipGraphNode_t,
            nodeParams_out: *mut hipBatchMemOpNodeParams,
        ) -> hipError_t;

        /// Replaces a node's waits and stores. Since 6.4.
        pub fn hipGraphBatchMemOpNodeSetParams(
            hNode: hipGraphNode_t,
            nodeParams: *mut hipBatchMemOpNodeParams,
        ) -> hipError_t;

        /// [`hipGraphBatchMemOpNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecBatchMemOpNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            nodeParams: *const hipBatchMemOpNodeParams,
        ) -> hipError_t;
    }
);
