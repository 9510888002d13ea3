//! What nodes of every kind have in common.

use super::*;

/// One step of a graph, which owns it. Since 11.8.
pub type CUgraphNode = *mut CUgraphNode_st;

common_types::enums!(
    /// What a node does. Since 11.8.
    #[alias(CUgraphNodeType_enum)]
    #[repr(u32)]
    pub enum CUgraphNodeType {
        CU_GRAPH_NODE_TYPE_KERNEL = 0,
        CU_GRAPH_NODE_TYPE_MEMCPY = 1,
        CU_GRAPH_NODE_TYPE_MEMSET = 2,
        CU_GRAPH_NODE_TYPE_HOST = 3,
        /// Runs a child graph.
        CU_GRAPH_NODE_TYPE_GRAPH = 4,
        CU_GRAPH_NODE_TYPE_EMPTY = 5,
        CU_GRAPH_NODE_TYPE_WAIT_EVENT = 6,
        CU_GRAPH_NODE_TYPE_EVENT_RECORD = 7,
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL = 8,
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT = 9,
        CU_GRAPH_NODE_TYPE_MEM_ALLOC = 10,
        CU_GRAPH_NODE_TYPE_MEM_FREE = 11,
        CU_GRAPH_NODE_TYPE_BATCH_MEM_OP = 12,
        /// Since 12.4.
        CU_GRAPH_NODE_TYPE_CONDITIONAL = 13,
        /// Since 13.5.
        CU_GRAPH_NODE_TYPE_MEMCPY_BATCH = 14,
        /// Since 13.5.
        CU_GRAPH_NODE_TYPE_RESERVED_16 = 16,
        /// Reserved. Since 13.5.
        CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE = 17,
        /// Since 13.5.
        CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH = 18,
    }
);

common_types::records!(
    /// A node of any kind. Every unused byte must be zero, so start from `default()` and assign
    /// to the fields of one member: a union literal leaves the rest undefined. Since 12.4.
    #[alias(CUgraphNodeParams_st)]
    #[layout(bits64(256, 8), bits32(256, 8), i386(256, 4))]
    pub struct CUgraphNodeParams {
        pub type_: CUgraphNodeType,
        pub reserved0: [c_int; 3],
        /// An anonymous union in C.
        pub params: CUgraphNodeParams_params,
        pub reserved2: c_longlong,
    }

    /// The parameters that [`CUgraphNodeParams::type_`] selects. Since 12.4.
    #[layout(bits64(232, 8), bits32(232, 8), i386(232, 4))]
    pub union CUgraphNodeParams_params {
        pub reserved1: [c_longlong; 29],
        pub kernel: CUDA_KERNEL_NODE_PARAMS_v3,
        pub memcpy: CUDA_MEMCPY_NODE_PARAMS,
        pub memset: CUDA_MEMSET_NODE_PARAMS_v2,
        pub host: CUDA_HOST_NODE_PARAMS_v2,
        pub graph: CUDA_CHILD_GRAPH_NODE_PARAMS,
        pub eventWait: CUDA_EVENT_WAIT_NODE_PARAMS,
        pub eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS,
        pub extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2,
        pub extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2,
        pub alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2,
        pub free: CUDA_MEM_FREE_NODE_PARAMS,
        pub memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2,
        pub conditional: CUDA_CONDITIONAL_NODE_PARAMS,
        /// Since 13.5.
        pub memcpyBatch: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1,
        /// Since 13.5.
        pub fabricCpyBatch: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1,
        /// Since 13.5.
        pub asBytes: [c_char; 232],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuGraphAddNode_v2`] with ordinary edges. Since 12.4, until 12.9.
        pub fn cuGraphAddNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// Adds a node of any kind after `dependencies`. Some kinds write results, such as an
        /// allocation's address, back to `nodeParams`. Since 12.4.
        pub fn cuGraphAddNode_v2(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            dependencyData: *const CUgraphEdgeData,
            numDependencies: usize,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// [`cuGraphAddNode_v2`], which also refuses a kernel whose `func` and `ctx` disagree.
        /// Since 13.5.
        pub fn cuGraphAddNode_v3(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            dependencyData: *const CUgraphEdgeData,
            numDependencies: usize,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// Adds a node that only joins others, to save edges between two groups. Since 11.8.
        pub fn cuGraphAddEmptyNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
        ) -> CUresult;

        /// Deletes a node and its edges, unless the graph allocates or frees memory. Since 11.8.
        pub fn cuGraphDestroyNode(hNode: CUgraphNode) -> CUresult;

        /// Tells which kind of parameters a node has. Since 11.8.
        pub fn cuGraphNodeGetType(hNode: CUgraphNode, type_: *mut CUgraphNodeType) -> CUresult;

        /// Describes a node of any kind. Pointers in the result are the node's, and read-only; the
        /// result may not be fit to add another node with. Since 13.5.
        pub fn cuGraphNodeGetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// Replaces a node's parameters with others of its kind. Allocation and free nodes cannot
        /// change. Since 12.4.
        pub fn cuGraphNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// [`cuGraphNodeSetParams`], which also refuses a kernel whose `func` and `ctx` disagree.
        /// Since 13.5.
        pub fn cuGraphNodeSetParams_v2(
            hNode: CUgraphNode,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// Gives the innermost graph that owns a node. Since 13.5.
        pub fn cuGraphNodeGetContainingGraph(hNode: CUgraphNode, phGraph: *mut CUgraph)
        -> CUresult;

        /// Gives a node's number within its graph, as drawings show it. Since 13.5.
        pub fn cuGraphNodeGetLocalId(hNode: CUgraphNode, nodeId: *mut c_uint) -> CUresult;

        /// Gives the number under which profilers report a node. Since 13.5.
        pub fn cuGraphNodeGetToolsId(hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong)
        -> CUresult;
    }
);
