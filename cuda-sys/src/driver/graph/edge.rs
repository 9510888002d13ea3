//! The order among a graph's nodes.

use super::*;

/// As a `from_port`: the kernel has ended. Since 12.4.
pub const CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: c_uchar = 0;
/// As a `from_port` of a programmatic edge: each block has signalled or ended. Since 12.4.
pub const CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: c_uchar = 1;
/// As a `from_port`: each block has started. Since 12.4.
pub const CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: c_uchar = 2;

common_types::enums!(
    /// How strictly an edge orders its nodes. Since 12.4.
    #[alias(CUgraphDependencyType_enum)]
    #[repr(u32)]
    pub enum CUgraphDependencyType {
        CU_GRAPH_DEPENDENCY_TYPE_DEFAULT = 0,
        /// Between kernels: the second may start early, and does its own waiting.
        CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC = 1,
    }
);

common_types::records!(
    /// What an edge waits for. All zero is an ordinary edge: one node ends, and then the other
    /// starts and sees its writes. Since 12.4.
    #[alias(CUgraphEdgeData_st)]
    #[layout(bits64(8, 1), bits32(8, 1))]
    pub struct CUgraphEdgeData {
        /// 0, or after a kernel, one of the `CU_GRAPH_KERNEL_NODE_PORT_` constants.
        pub from_port: c_uchar,
        /// Must be 0.
        pub to_port: c_uchar,
        /// A [`CUgraphDependencyType`], in one byte.
        pub type_: c_uchar,
        /// Must be 0.
        pub reserved: [c_uchar; 5],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuGraphAddDependencies_v2`] for ordinary edges. Since 11.8, until 12.9.
        pub fn cuGraphAddDependencies(
            hGraph: CUgraph,
            from: *const CUgraphNode,
            to: *const CUgraphNode,
            numDependencies: usize,
        ) -> CUresult;

        /// Makes each `to[i]` wait for `from[i]`. A null `edgeData` means ordinary edges.
        /// Since 12.4.
        pub fn cuGraphAddDependencies_v2(
            hGraph: CUgraph,
            from: *const CUgraphNode,
            to: *const CUgraphNode,
            edgeData: *const CUgraphEdgeData,
            numDependencies: usize,
        ) -> CUresult;

        /// [`cuGraphRemoveDependencies_v2`] for ordinary edges. Since 11.8, until 12.9.
        pub fn cuGraphRemoveDependencies(
            hGraph: CUgraph,
            from: *const CUgraphNode,
            to: *const CUgraphNode,
            numDependencies: usize,
        ) -> CUresult;

        /// Deletes edges, each of which must exist with that very data. Since 12.4.
        pub fn cuGraphRemoveDependencies_v2(
            hGraph: CUgraph,
            from: *const CUgraphNode,
            to: *const CUgraphNode,
            edgeData: *const CUgraphEdgeData,
            numDependencies: usize,
        ) -> CUresult;

        /// [`cuGraphGetEdges_v2`] without the edge data. Since 11.8, until 12.9.
        pub fn cuGraphGetEdges(
            hGraph: CUgraph,
            from: *mut CUgraphNode,
            to: *mut CUgraphNode,
            numEdges: *mut usize,
        ) -> CUresult;

        /// Lists all edges into parallel arrays, in the way of [`cuGraphGetNodes`]. `edgeData` may
        /// be null if they are all ordinary. Since 12.4.
        pub fn cuGraphGetEdges_v2(
            hGraph: CUgraph,
            from: *mut CUgraphNode,
            to: *mut CUgraphNode,
            edgeData: *mut CUgraphEdgeData,
            numEdges: *mut usize,
        ) -> CUresult;

        /// [`cuGraphNodeGetDependencies_v2`] without the edge data. Since 11.8, until 12.9.
        pub fn cuGraphNodeGetDependencies(
            hNode: CUgraphNode,
            dependencies: *mut CUgraphNode,
            numDependencies: *mut usize,
        ) -> CUresult;

        /// Lists the nodes that `hNode` waits for, like [`cuGraphGetEdges_v2`]. Since 12.4.
        pub fn cuGraphNodeGetDependencies_v2(
            hNode: CUgraphNode,
            dependencies: *mut CUgraphNode,
            edgeData: *mut CUgraphEdgeData,
            numDependencies: *mut usize,
        ) -> CUresult;

        /// [`cuGraphNodeGetDependentNodes_v2`] without the edge data. Since 11.8, until 12.9.
        pub fn cuGraphNodeGetDependentNodes(
            hNode: CUgraphNode,
            dependentNodes: *mut CUgraphNode,
            numDependentNodes: *mut usize,
        ) -> CUresult;

        /// Lists the nodes that wait for `hNode`, like [`cuGraphGetEdges_v2`]. Since 12.4.
        pub fn cuGraphNodeGetDependentNodes_v2(
            hNode: CUgraphNode,
            dependentNodes: *mut CUgraphNode,
            edgeData: *mut CUgraphEdgeData,
            numDependentNodes: *mut usize,
        ) -> CUresult;
    }
);
