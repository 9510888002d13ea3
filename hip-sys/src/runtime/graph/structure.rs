//! Graphs, and the edges between their nodes.

use super::*;

common_types::handles!(
    /// Work and its dependencies, which must be instantiated in order to run. Since 6.4.
    pub type hipGraph_t = *mut ihipGraph;
    /// One step of a graph, which owns it. Since 6.4.
    pub type hipGraphNode_t = *mut hipGraphNode;
);

/// The edge fires when the kernel is done. Since 6.4.
pub const hipGraphKernelNodePortDefault: c_uchar = 0;
/// The edge fires once every block has signalled or ended. Since 6.4.
pub const hipGraphKernelNodePortProgrammatic: c_uchar = 1;
/// The edge fires once every block has started. Since 6.4.
pub const hipGraphKernelNodePortLaunchCompletion: c_uchar = 2;

common_types::enums!(
    /// Whether an edge waits for the whole of a node, or for a kernel's own signal. Since 6.4.
    #[repr(u32)]
    pub enum hipGraphDependencyType {
        hipGraphDependencyTypeDefault = 0,
        hipGraphDependencyTypeProgrammatic = 1,
    }

    /// Details for [`hipGraphDebugDotPrint`] to include. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipGraphDebugDotFlags {
        /// All of the others.
        hipGraphDebugDotFlagsVerbose = 1 << 0,
        hipGraphDebugDotFlagsKernelNodeParams = 1 << 2,
        hipGraphDebugDotFlagsMemcpyNodeParams = 1 << 3,
        hipGraphDebugDotFlagsMemsetNodeParams = 1 << 4,
        hipGraphDebugDotFlagsHostNodeParams = 1 << 5,
        hipGraphDebugDotFlagsEventNodeParams = 1 << 6,
        hipGraphDebugDotFlagsExtSemasSignalNodeParams = 1 << 7,
        hipGraphDebugDotFlagsExtSemasWaitNodeParams = 1 << 8,
        hipGraphDebugDotFlagsKernelNodeAttributes = 1 << 9,
        hipGraphDebugDotFlagsHandles = 1 << 10,
    }
);

common_types::records!(
    /// When an edge fires. All zero is an ordinary edge. The order of the fields is not CUDA's.
    /// Since 6.4.
    #[layout(bits64(8, 1), bits32(8, 1))]
    pub struct hipGraphEdgeData {
        /// [`hipGraphKernelNodePortDefault`] or its kin; 0 for other kinds of node.
        pub from_port: c_uchar,
        pub reserved: [c_uchar; 5],
        /// Must be 0.
        pub to_port: c_uchar,
        /// A [`hipGraphDependencyType`].
        pub type_: c_uchar,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Makes a graph with no nodes. `flags` must be 0. Since 6.4.
        pub fn hipGraphCreate(pGraph: *mut hipGraph_t, flags: c_uint) -> hipError_t;

        /// Frees a graph and its nodes. Since 6.4.
        pub fn hipGraphDestroy(graph: hipGraph_t) -> hipError_t;

        /// Makes a deep copy, which the caller must destroy. Since 6.4.
        pub fn hipGraphClone(pGraphClone: *mut hipGraph_t, originalGraph: hipGraph_t)
        -> hipError_t;

        /// Finds what a node became in a copy from [`hipGraphClone`]. Since 6.4.
        pub fn hipGraphNodeFindInClone(
            pNode: *mut hipGraphNode_t,
            originalNode: hipGraphNode_t,
            clonedGraph: hipGraph_t,
        ) -> hipError_t;

        /// Takes a node out of its graph, along with its edges. Since 6.4.
        pub fn hipGraphDestroyNode(node: hipGraphNode_t) -> hipError_t;

        /// Makes each `to[i]` wait for `from[i]`. Since 6.4.
        pub fn hipGraphAddDependencies(
            graph: hipGraph_t,
            from: *const hipGraphNode_t,
            to: *const hipGraphNode_t,
            numDependencies: usize,
        ) -> hipError_t;

        /// Cuts the edge from each `from[i]` to `to[i]`. Since 6.4.
        pub fn hipGraphRemoveDependencies(
            graph: hipGraph_t,
            from: *const hipGraphNode_t,
            to: *const hipGraphNode_t,
            numDependencies: usize,
        ) -> hipError_t;

        /// Lists up to `*numNodes` nodes, or only counts them if `nodes` is null. Since 6.4.
        pub fn hipGraphGetNodes(
            graph: hipGraph_t,
            nodes: *mut hipGraphNode_t,
            numNodes: *mut usize,
        ) -> hipError_t;

        /// [`hipGraphGetNodes`] for the nodes that wait for no other. Since 6.4.
        pub fn hipGraphGetRootNodes(
            graph: hipGraph_t,
            pRootNodes: *mut hipGraphNode_t,
            pNumRootNodes: *mut usize,
        ) -> hipError_t;

        /// Lists the ends of up to `*numEdges` edges, or only counts them if both arrays are null.
        /// Since 6.4.
        pub fn hipGraphGetEdges(
            graph: hipGraph_t,
            from: *mut hipGraphNode_t,
            to: *mut hipGraphNode_t,
            numEdges: *mut usize,
        ) -> hipError_t;

        /// Lists the nodes that `node` waits for, in the manner of [`hipGraphGetNodes`]. Since 6.4.
        pub fn hipGraphNodeGetDependencies(
            node: hipGraphNode_t,
            pDependencies: *mut hipGraphNode_t,
            pNumDependencies: *mut usize,
        ) -> hipError_t;

        /// Lists the nodes that wait for `node`, in the manner of [`hipGraphGetNodes`]. Since 6.4.
        pub fn hipGraphNodeGetDependentNodes(
            node: hipGraphNode_t,
            pDependentNodes: *mut hipGraphNode_t,
            pNumDependentNodes: *mut usize,
        ) -> hipError_t;

        /// Draws a graph as a Graphviz file. `flags` has bits of [`hipGraphDebugDotFlags`].
        /// Since 6.4.
        pub fn hipGraphDebugDotPrint(
            graph: hipGraph_t,
            path: *const c_char,
            flags: c_uint,
        ) -> hipError_t;
    }
);
