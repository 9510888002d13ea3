//! Graphs, their nodes and their children. The functions for edges are in the version modules.

use super::*;

/// Work and its order, not yet ready to launch: the driver's `CUgraph`. One thread at a time may
/// use it. Since 12.0.
pub type cudaGraph_t = *mut CUgraph_st;
/// One step of a graph, which owns it: the driver's `CUgraphNode`. Since 12.0.
pub type cudaGraphNode_t = *mut CUgraphNode_st;

/// The edge leaves a kernel once it has ended. Since 12.4.
pub const cudaGraphKernelNodePortDefault: c_uchar = 0;
/// The edge leaves a kernel once every block has signalled. Since 12.4.
pub const cudaGraphKernelNodePortProgrammatic: c_uchar = 1;
/// The edge leaves a kernel once every block has started. Since 12.4.
pub const cudaGraphKernelNodePortLaunchCompletion: c_uchar = 2;

common_types::enums!(
    /// What a node does. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphNodeType {
        cudaGraphNodeTypeKernel = 0,
        cudaGraphNodeTypeMemcpy = 1,
        cudaGraphNodeTypeMemset = 2,
        cudaGraphNodeTypeHost = 3,
        /// Runs a child graph.
        cudaGraphNodeTypeGraph = 4,
        cudaGraphNodeTypeEmpty = 5,
        cudaGraphNodeTypeWaitEvent = 6,
        cudaGraphNodeTypeEventRecord = 7,
        cudaGraphNodeTypeExtSemaphoreSignal = 8,
        cudaGraphNodeTypeExtSemaphoreWait = 9,
        cudaGraphNodeTypeMemAlloc = 10,
        cudaGraphNodeTypeMemFree = 11,
        /// A branch or a loop. Since 12.4.
        cudaGraphNodeTypeConditional = 13,
        /// Since 13.5.
        cudaGraphNodeTypeMemcpyBatch = 14,
        /// Since 13.5.
        cudaGraphNodeTypeReserved16 = 16,
        /// Reserved. Since 13.5.
        cudaGraphNodeTypeExternalEngine = 17,
    }

    /// How strictly an edge orders its two nodes. Since 12.4.
    #[alias(cudaGraphDependencyType_enum)]
    #[repr(u32)]
    pub enum cudaGraphDependencyType {
        cudaGraphDependencyTypeDefault = 0,
        /// The later kernel may start early, and waits in its own code.
        cudaGraphDependencyTypeProgrammatic = 1,
    }

    /// The details that `cudaGraphDebugDotPrint` includes. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaGraphDebugDotFlags {
        /// All of them.
        cudaGraphDebugDotFlagsVerbose = 0x1,
        cudaGraphDebugDotFlagsKernelNodeParams = 0x4,
        cudaGraphDebugDotFlagsMemcpyNodeParams = 0x8,
        cudaGraphDebugDotFlagsMemsetNodeParams = 0x10,
        cudaGraphDebugDotFlagsHostNodeParams = 0x20,
        cudaGraphDebugDotFlagsEventNodeParams = 0x40,
        cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 0x80,
        cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 0x100,
        cudaGraphDebugDotFlagsKernelNodeAttributes = 0x200,
        cudaGraphDebugDotFlagsHandles = 0x400,
        /// Since 12.4.
        cudaGraphDebugDotFlagsConditionalNodeParams = 0x8000,
        /// Since 13.5.
        cudaGraphDebugDotFlagsMemcpyBatchNodeParams = 0x10000,
    }
);

common_types::records!(
    /// What an edge waits for. All zeros is an ordinary edge. Since 12.4.
    #[alias(cudaGraphEdgeData_st)]
    #[layout(bits64(8, 1), bits32(8, 1))]
    pub struct cudaGraphEdgeData {
        /// 0, or a `cudaGraphKernelNodePort*` after a kernel.
        pub from_port: c_uchar,
        /// Must be 0.
        pub to_port: c_uchar,
        /// A [`cudaGraphDependencyType`].
        pub type_: c_uchar,
        pub reserved: [c_uchar; 5],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a graph with no nodes. `flags` must be 0. Since 12.0.
        pub fn cudaGraphCreate(pGraph: *mut cudaGraph_t, flags: c_uint) -> cudaError_t;

        /// Releases a graph and its nodes. What was instantiated from it lives on. Since 12.0.
        pub fn cudaGraphDestroy(graph: cudaGraph_t) -> cudaError_t;

        /// Makes an independent copy of a graph and its children. Since 12.0.
        pub fn cudaGraphClone(
            pGraphClone: *mut cudaGraph_t,
            originalGraph: cudaGraph_t,
        ) -> cudaError_t;

        /// Gives the copy that cloning made of a node. Since 12.0.
        pub fn cudaGraphNodeFindInClone(
            pNode: *mut cudaGraphNode_t,
            originalNode: cudaGraphNode_t,
            clonedGraph: cudaGraph_t,
        ) -> cudaError_t;

        /// Lists up to `*numNodes` nodes, or counts them all where `nodes` is null. Since 12.0.
        pub fn cudaGraphGetNodes(
            graph: cudaGraph_t,
            nodes: *mut cudaGraphNode_t,
            numNodes: *mut usize,
        ) -> cudaError_t;

        /// Like `cudaGraphGetNodes`, for the nodes that wait for no other. Since 12.0.
        pub fn cudaGraphGetRootNodes(
            graph: cudaGraph_t,
            pRootNodes: *mut cudaGraphNode_t,
            pNumRootNodes: *mut usize,
        ) -> cudaError_t;

        /// Says what a node does, and so which functions apply to it. Since 12.0.
        pub fn cudaGraphNodeGetType(
            node: cudaGraphNode_t,
            pType: *mut cudaGraphNodeType,
        ) -> cudaError_t;

        /// Takes a node and its edges out of its graph. Since 12.0.
        pub fn cudaGraphDestroyNode(node: cudaGraphNode_t) -> cudaError_t;

        /// Adds a node that does nothing, as a meeting point for edges. Since 12.0.
        pub fn cudaGraphAddEmptyNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
        ) -> cudaError_t;

        /// Adds a node that runs a copy of `childGraph`, taken now. Since 12.0.
        pub fn cudaGraphAddChildGraphNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            childGraph: cudaGraph_t,
        ) -> cudaError_t;

        /// Gives the graph inside a node, to read or edit. The node still owns it. Since 12.0.
        pub fn cudaGraphChildGraphNodeGetGraph(
            node: cudaGraphNode_t,
            pGraph: *mut cudaGraph_t,
        ) -> cudaError_t;

        /// Gives an instantiated child the parameters of a graph of the same shape. Since 12.0.
        pub fn cudaGraphExecChildGraphNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            childGraph: cudaGraph_t,
        ) -> cudaError_t;

        /// Draws a graph into a Graphviz file, with [`cudaGraphDebugDotFlags`]. Since 12.0.
        pub fn cudaGraphDebugDotPrint(
            graph: cudaGraph_t,
            path: *const c_char,
            flags: c_uint,
        ) -> cudaError_t;
    }
);
