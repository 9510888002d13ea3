//! Nodes that signal or wait for events and external semaphores.

use super::*;

common_types::records!(
    /// The semaphores that a node signals, as two arrays of `numExtSems`. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cudaExternalSemaphoreSignalNodeParams {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreSignalParams,
        pub numExtSems: c_uint,
    }

    /// The semaphores that a node waits for, as two arrays of `numExtSems`. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cudaExternalSemaphoreWaitNodeParams {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreWaitParams,
        pub numExtSems: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a node that records an event at each launch. Since 12.0.
        pub fn cudaGraphAddEventRecordNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Gives the event that a node records. Since 12.0.
        pub fn cudaGraphEventRecordNodeGetEvent(
            node: cudaGraphNode_t,
            event_out: *mut cudaEvent_t,
        ) -> cudaError_t;

        /// Has a node record another event, in later instantiations. Since 12.0.
        pub fn cudaGraphEventRecordNodeSetEvent(
            node: cudaGraphNode_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Has a node record another event, in an instantiated graph only. Since 12.0.
        pub fn cudaGraphExecEventRecordNodeSetEvent(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Adds a node that waits for an event, which may be another device's. Since 12.0.
        pub fn cudaGraphAddEventWaitNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Gives the event that a node waits for. Since 12.0.
        pub fn cudaGraphEventWaitNodeGetEvent(
            node: cudaGraphNode_t,
            event_out: *mut cudaEvent_t,
        ) -> cudaError_t;

        /// Has a node wait for another event, in later instantiations. Since 12.0.
        pub fn cudaGraphEventWaitNodeSetEvent(
            node: cudaGraphNode_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Has a node wait for another event, in an instantiated graph only. Since 12.0.
        pub fn cudaGraphExecEventWaitNodeSetEvent(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Adds a node that signals another API's semaphores. Since 12.0.
        pub fn cudaGraphAddExternalSemaphoresSignalNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
        ) -> cudaError_t;

        /// Gives what a node signals. The arrays stay the node's, and are read-only. Since 12.0.
        pub fn cudaGraphExternalSemaphoresSignalNodeGetParams(
            hNode: cudaGraphNode_t,
            params_out: *mut cudaExternalSemaphoreSignalNodeParams,
        ) -> cudaError_t;

        /// Replaces what a node signals, for later instantiations. Since 12.0.
        pub fn cudaGraphExternalSemaphoresSignalNodeSetParams(
            hNode: cudaGraphNode_t,
            nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
        ) -> cudaError_t;

        /// Replaces what an instantiated node signals, with as many semaphores. Since 12.0.
        pub fn cudaGraphExecExternalSemaphoresSignalNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
        ) -> cudaError_t;

        /// Adds a node that waits for another API's semaphores. Since 12.0.
        pub fn cudaGraphAddExternalSemaphoresWaitNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
        ) -> cudaError_t;

        /// Gives what a node waits for. The arrays stay the node's, and are read-only. Since 12.0.
        pub fn cudaGraphExternalSemaphoresWaitNodeGetParams(
            hNode: cudaGraphNode_t,
            params_out: *mut cudaExternalSemaphoreWaitNodeParams,
        ) -> cudaError_t;

        /// Replaces what a node waits for, for later instantiations. Since 12.0.
        pub fn cudaGraphExternalSemaphoresWaitNodeSetParams(
            hNode: cudaGraphNode_t,
            nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
        ) -> cudaError_t;

        /// Replaces what an instantiated node waits for, with as many semaphores. Since 12.0.
        pub fn cudaGraphExecExternalSemaphoresWaitNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            hNode: cudaGraphNode_t,
            nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
        ) -> cudaError_t;
    }
);
