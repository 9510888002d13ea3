//! A graph as a whole, before it is instantiated.

use super::*;

/// A description of work, as nodes and the order among them. Not thread-safe. Since 11.8.
pub type CUgraph = *mut CUgraph_st;

common_types::enums!(
    /// The details that [`cuGraphDebugDotPrint`] adds to its drawing. Since 11.8.
    #[alias(CUgraphDebugDot_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUgraphDebugDot_flags {
        /// All of them.
        CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE = 1 << 0,
        /// Names things as the runtime API does.
        CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES = 1 << 1,
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS = 1 << 2,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS = 1 << 3,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS = 1 << 4,
        CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS = 1 << 5,
        CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS = 1 << 6,
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS = 1 << 7,
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS = 1 << 8,
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES = 1 << 9,
        CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES = 1 << 10,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS = 1 << 11,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS = 1 << 12,
        CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS = 1 << 13,
        /// Numbers the edges. Since 12.0.
        CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO = 1 << 14,
        /// Since 12.4.
        CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS = 1 << 15,
        /// Since 13.5.
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS = 1 << 16,
        /// Since 13.5.
        CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS = 1 << 17,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Creates a graph with no nodes. `flags` must be 0. Since 11.8.
        pub fn cuGraphCreate(phGraph: *mut CUgraph, flags: c_uint) -> CUresult;

        /// Frees a graph and its nodes. What was instantiated from it lives on. Since 11.8.
        pub fn cuGraphDestroy(hGraph: CUgraph) -> CUresult;

        /// Makes a deep copy of a graph that has no allocation, free or conditional nodes.
        /// Since 11.8.
        pub fn cuGraphClone(phGraphClone: *mut CUgraph, originalGraph: CUgraph) -> CUresult;

        /// Gives the copy that [`cuGraphClone`] made of one node. Since 11.8.
        pub fn cuGraphNodeFindInClone(
            phNode: *mut CUgraphNode,
            hOriginalNode: CUgraphNode,
            hClonedGraph: CUgraph,
        ) -> CUresult;

        /// Lists the nodes. `numNodes` holds the room, and then the number written; a null `nodes`
        /// only counts. The other lists of a graph work the same way. Since 11.8.
        pub fn cuGraphGetNodes(
            hGraph: CUgraph,
            nodes: *mut CUgraphNode,
            numNodes: *mut usize,
        ) -> CUresult;

        /// [`cuGraphGetNodes`] for the nodes that wait for no other. Since 11.8.
        pub fn cuGraphGetRootNodes(
            hGraph: CUgraph,
            rootNodes: *mut CUgraphNode,
            numRootNodes: *mut usize,
        ) -> CUresult;

        /// Gives the number under which [`cuGraphDebugDotPrint`] shows a graph. Since 13.5.
        pub fn cuGraphGetId(hGraph: CUgraph, graphId: *mut c_uint) -> CUresult;

        /// Draws a graph into a Graphviz file, with [`CUgraphDebugDot_flags`]. Since 11.8.
        pub fn cuGraphDebugDotPrint(
            hGraph: CUgraph,
            path: *const c_char,
            flags: c_uint,
        ) -> CUresult;
    }
);
