//! Nodes that run other graphs: always, or on a condition.

use super::*;

/// A variable that kernels set and one conditional node tests. Since 12.4.
pub type CUgraphConditionalHandle = cuuint64_t;

/// For [`cuGraphConditionalHandleCreate`]: each launch resets the variable. Since 12.4.
pub const CU_GRAPH_COND_ASSIGN_DEFAULT: c_uint = 0x1;

common_types::enums!(
    /// Whether a parent copies a child graph or takes it over. Since 12.9.
    #[alias(CUgraphChildGraphNodeOwnership_enum)]
    #[repr(i32)]
    pub enum CUgraphChildGraphNodeOwnership {
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE = 0,
        /// The caller may no longer destroy or instantiate it. Needed if it allocates or frees.
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE = 1,
        /// What a query gives, so that its result cannot add a node. Since 13.5.
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID = -1,
    }

    /// How a conditional node picks among its bodies. Since 12.4.
    #[alias(CUgraphConditionalNodeType_enum)]
    #[repr(u32)]
    pub enum CUgraphConditionalNodeType {
        /// The first body unless the variable is 0; then the second, if there is one.
        CU_GRAPH_COND_TYPE_IF = 0,
        /// The only body, again and again until the variable is 0.
        CU_GRAPH_COND_TYPE_WHILE = 1,
        /// The body that the variable indexes, or none. Since 12.9.
        CU_GRAPH_COND_TYPE_SWITCH = 2,
    }
);

common_types::records!(
    /// A graph that runs as one node of another. Since 12.4.
    #[alias(CUDA_CHILD_GRAPH_NODE_PARAMS_st)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUDA_CHILD_GRAPH_NODE_PARAMS {
        pub graph: CUgraph,
        /// Since 12.9.
        pub ownership: CUgraphChildGraphNodeOwnership,
    }

    /// A branch or a loop, for [`cuGraphAddNode_v2`]. Since 12.4.
    #[layout(bits64(32, 8), bits32(24, 8), i386(24, 4))]
    pub struct CUDA_CONDITIONAL_NODE_PARAMS {
        pub handle: CUgraphConditionalHandle,
        pub type_: CUgraphConditionalNodeType,
        /// The number of bodies.
        pub size: c_uint,
        /// Set by the driver to the empty bodies, which the node owns and the caller fills.
        pub phGraph_out: *mut CUgraph,
        /// The one that `handle` was created with.
        pub ctx: CUcontext,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a copy of `childGraph` as one node, after `dependencies`. Since 11.8.
        pub fn cuGraphAddChildGraphNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            childGraph: CUgraph,
        ) -> CUresult;

        /// Lends the node's own graph, so that edits to it change the parent. Since 11.8.
        pub fn cuGraphChildGraphNodeGetGraph(hNode: CUgraphNode, phGraph: *mut CUgraph)
        -> CUresult;

        /// [`cuGraphExecUpdate_v2`] for one child of an instantiated graph. Since 11.8.
        pub fn cuGraphExecChildGraphNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            childGraph: CUgraph,
        ) -> CUresult;

        /// Creates a variable for a conditional node of `hGraph`. `defaultLaunchValue` counts only
        /// with [`CU_GRAPH_COND_ASSIGN_DEFAULT`]. Since 12.4.
        pub fn cuGraphConditionalHandleCreate(
            pHandle_out: *mut CUgraphConditionalHandle,
            hGraph: CUgraph,
            ctx: CUcontext,
            defaultLaunchValue: c_uint,
            flags: c_uint,
        ) -> CUresult;
    }
);
