//! Nodes that call host code.

use super::*;

common_types::records!(
    /// A call of `fn_(userData)`. The data must be valid at every launch. Since 11.8.
    #[alias(CUDA_HOST_NODE_PARAMS_st, CUDA_HOST_NODE_PARAMS_v1)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUDA_HOST_NODE_PARAMS {
        pub fn_: CUhostFn,
        pub userData: *mut c_void,
    }

    /// [`CUDA_HOST_NODE_PARAMS`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_HOST_NODE_PARAMS_v2_st)]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUDA_HOST_NODE_PARAMS_v2 {
        pub fn_: CUhostFn,
        pub userData: *mut c_void,
        /// A [`CUhostTaskSyncMode`]. Since 13.5.
        pub syncMode: c_uint,
        /// An anonymous union in C. Since 13.5.
        pub context: CUDA_HOST_NODE_PARAMS_v2_context,
    }

    /// The context that should schedule a host node. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_HOST_NODE_PARAMS_v2_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a [`cuLaunchHostFunc`] after `dependencies`. Since 11.8.
        pub fn cuGraphAddHostNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_HOST_NODE_PARAMS,
        ) -> CUresult;

        /// Gives the function that a node calls, and its argument. Since 11.8.
        pub fn cuGraphHostNodeGetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUDA_HOST_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a host call, for later instantiations. Since 11.8.
        pub fn cuGraphHostNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_HOST_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a host call in an instantiated graph, for later launches. Since 11.8.
        pub fn cuGraphExecHostNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_HOST_NODE_PARAMS,
        ) -> CUresult;
    }
);
