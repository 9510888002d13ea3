//! Nodes that signal or wait for something outside the graph: events, semaphores, words of memory.

use super::*;

common_types::records!(
    /// The recording of an event, as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_EVENT_RECORD_NODE_PARAMS_st)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUDA_EVENT_RECORD_NODE_PARAMS {
        pub event: CUevent,
        /// An anonymous union in C. Since 13.5.
        pub context: CUDA_EVENT_RECORD_NODE_PARAMS_context,
    }

    /// Where an event should be recorded. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_EVENT_RECORD_NODE_PARAMS_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }

    /// A wait for an event, as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_EVENT_WAIT_NODE_PARAMS_st)]
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct CUDA_EVENT_WAIT_NODE_PARAMS {
        pub event: CUevent,
    }

    /// Semaphores of another API to signal, and how, in two arrays of one length. Since 11.8.
    #[alias(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: c_uint,
    }

    /// [`CUDA_EXT_SEM_SIGNAL_NODE_PARAMS`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st)]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: c_uint,
        /// An anonymous union in C. Since 13.5.
        pub context: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_context,
    }

    /// Where semaphores should be signalled. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }

    /// Semaphores of another API to wait for, and how, in two arrays of one length. Since 11.8.
    #[alias(CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: c_uint,
    }

    /// [`CUDA_EXT_SEM_WAIT_NODE_PARAMS`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st)]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: c_uint,
        /// An anonymous union in C. Since 13.5.
        pub context: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_context,
    }

    /// Where semaphores should be waited for. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }

    /// The arguments of [`cuStreamBatchMemOp_v2`] as a node. Since 11.8.
    #[alias(
        CUDA_BATCH_MEM_OP_NODE_PARAMS_st,
        CUDA_BATCH_MEM_OP_NODE_PARAMS_v1,
        CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st
    )]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS {
        pub ctx: CUcontext,
        pub count: c_uint,
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: c_uint,
    }

    /// [`CUDA_BATCH_MEM_OP_NODE_PARAMS`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st)]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 {
        pub ctx: CUcontext,
        pub count: c_uint,
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a [`cuEventRecord`] after `dependencies`, which each launch repeats. Since 11.8.
        pub fn cuGraphAddEventRecordNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            event: CUevent,
        ) -> CUresult;

        /// Gives the event that a node records. Since 11.8.
        pub fn cuGraphEventRecordNodeGetEvent(
            hNode: CUgraphNode,
            event_out: *mut CUevent,
        ) -> CUresult;

        /// Has a node record another event, in later instantiations. Since 11.8.
        pub fn cuGraphEventRecordNodeSetEvent(hNode: CUgraphNode, event: CUevent) -> CUresult;

        /// Has a node of an instantiated graph record another event. Since 11.8.
        pub fn cuGraphExecEventRecordNodeSetEvent(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            event: CUevent,
        ) -> CUresult;

        /// Adds a [`cuStreamWaitEvent`] after `dependencies`. Since 11.8.
        pub fn cuGraphAddEventWaitNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            event: CUevent,
        ) -> CUresult;

        /// Gives the event that a node waits for. Since 11.8.
        pub fn cuGraphEventWaitNodeGetEvent(
            hNode: CUgraphNode,
            event_out: *mut CUevent,
        ) -> CUresult;

        /// Has a node wait for another event, in later instantiations. Since 11.8.
        pub fn cuGraphEventWaitNodeSetEvent(hNode: CUgraphNode, event: CUevent) -> CUresult;

        /// Has a node of an instantiated graph wait for another event. Since 11.8.
        pub fn cuGraphExecEventWaitNodeSetEvent(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            event: CUevent,
        ) -> CUresult;

        /// Adds a [`cuSignalExternalSemaphoresAsync`] after `dependencies`. Since 11.8.
        pub fn cuGraphAddExternalSemaphoresSignalNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> CUresult;

        /// Describes a node's signals. The arrays are the node's, and read-only. Since 11.8.
        pub fn cuGraphExternalSemaphoresSignalNodeGetParams(
            hNode: CUgraphNode,
            params_out: *mut CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a node's signals, for later instantiations. Since 11.8.
        pub fn cuGraphExternalSemaphoresSignalNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces the signals in an instantiated graph with as many others. Since 11.8.
        pub fn cuGraphExecExternalSemaphoresSignalNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
        ) -> CUresult;

        /// Adds a [`cuWaitExternalSemaphoresAsync`] after `dependencies`. Since 11.8.
        pub fn cuGraphAddExternalSemaphoresWaitNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> CUresult;

        /// Describes a node's waits. The arrays are the node's, and read-only. Since 11.8.
        pub fn cuGraphExternalSemaphoresWaitNodeGetParams(
            hNode: CUgraphNode,
            params_out: *mut CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a node's waits, for later instantiations. Since 11.8.
        pub fn cuGraphExternalSemaphoresWaitNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces the waits in an instantiated graph with as many others. Since 11.8.
        pub fn cuGraphExecExternalSemaphoresWaitNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        ) -> CUresult;

        /// Adds waits for and writes to words of memory. The scheduler cannot see the order that
        /// they impose, so state it with edges too, or risk a deadlock. Since 11.8.
        pub fn cuGraphAddBatchMemOpNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> CUresult;

        /// Describes a node's operations. The array is the node's, and read-only. Since 11.8.
        pub fn cuGraphBatchMemOpNodeGetParams(
            hNode: CUgraphNode,
            nodeParams_out: *mut CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a node's operations, for later instantiations. Since 11.8.
        pub fn cuGraphBatchMemOpNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> CUresult;

        /// Changes addresses, values and comparisons in an instantiated graph, but not the number
        /// or the kinds of the operations. Since 11.8.
        pub fn cuGraphExecBatchMemOpNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
        ) -> CUresult;
    }
);
