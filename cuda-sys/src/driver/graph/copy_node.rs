//! Nodes that copy or fill memory.

use super::*;

common_types::records!(
    /// A copy, as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_MEMCPY_NODE_PARAMS_st)]
    #[layout(bits64(216, 8), bits32(112, 4))]
    pub struct CUDA_MEMCPY_NODE_PARAMS {
        /// Must be 0.
        pub flags: c_int,
        /// Must be 0.
        pub reserved: c_int,
        pub copyCtx: CUcontext,
        pub copyParams: CUDA_MEMCPY3D,
    }

    /// A fill of `height` rows with one value. Since 11.8.
    #[alias(CUDA_MEMSET_NODE_PARAMS_st, CUDA_MEMSET_NODE_PARAMS_v1)]
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct CUDA_MEMSET_NODE_PARAMS {
        pub dst: CUdeviceptr,
        /// Bytes a row; ignored for a single row.
        pub pitch: usize,
        pub value: c_uint,
        /// 1, 2 or 4 bytes.
        pub elementSize: c_uint,
        /// In elements.
        pub width: usize,
        pub height: usize,
    }

    /// [`CUDA_MEMSET_NODE_PARAMS`] and its context, for [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_MEMSET_NODE_PARAMS_v2_st)]
    #[layout(bits64(48, 8), bits32(28, 4))]
    pub struct CUDA_MEMSET_NODE_PARAMS_v2 {
        pub dst: CUdeviceptr,
        pub pitch: usize,
        pub value: c_uint,
        pub elementSize: c_uint,
        pub width: usize,
        pub height: usize,
        pub ctx: CUcontext,
    }

    /// The arguments of [`cuMemcpyBatchAsync_v2`] as a node. Once it is instantiated, only the
    /// addresses and sizes can change. Since 13.5.
    #[alias(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st, CUDA_MEMCPY_BATCH_NODE_PARAMS)]
    #[layout(bits64(64, 8), bits32(32, 4))]
    pub struct CUDA_MEMCPY_BATCH_NODE_PARAMS_V1 {
        /// The length of the next three arrays.
        pub count: usize,
        pub dsts: *mut CUdeviceptr,
        pub srcs: *mut CUdeviceptr,
        /// In bytes; 0 skips that copy.
        pub sizes: *mut usize,
        pub attrs: *mut CUmemcpyAttributes,
        /// For each of `attrs`, the first copy that it covers.
        pub attrsIdxs: *mut usize,
        pub numAttrs: usize,
        /// An anonymous union in C.
        pub context: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_context,
    }

    /// Where a batch of copies should run. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }

    /// Copies through logical endpoints, which must stay bound while a graph has the node.
    /// Since 13.5.
    #[alias(
        CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st,
        CUDA_FABRIC_CPY_BATCH_NODE_PARAMS
    )]
    #[layout(bits64(32, 8), bits32(24, 8), i386(20, 4))]
    pub struct CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1 {
        pub numOps: usize,
        pub opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
        /// Must be 0.
        pub flags: c_ulonglong,
        /// An anonymous union in C.
        pub context: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_context,
    }

    /// Where a batch of fabric copies should run. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_context {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a copy after `dependencies`. Both sides must be valid at every launch. Since 11.8.
        pub fn cuGraphAddMemcpyNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            copyParams: *const CUDA_MEMCPY3D,
            ctx: CUcontext,
        ) -> CUresult;

        /// Describes a node's copy, as a 3D one however it was added. Since 11.8.
        pub fn cuGraphMemcpyNodeGetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUDA_MEMCPY3D,
        ) -> CUresult;

        /// Replaces a copy, for later instantiations. Since 11.8.
        pub fn cuGraphMemcpyNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_MEMCPY3D,
        ) -> CUresult;

        /// Replaces a 1D copy in an instantiated graph, between memory of the same contexts.
        /// Since 11.8.
        pub fn cuGraphExecMemcpyNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            copyParams: *const CUDA_MEMCPY3D,
            ctx: CUcontext,
        ) -> CUresult;

        /// Adds a fill after `dependencies`, to run in `ctx`. Since 11.8.
        pub fn cuGraphAddMemsetNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
            ctx: CUcontext,
        ) -> CUresult;

        /// Describes a node's fill. Since 11.8.
        pub fn cuGraphMemsetNodeGetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a fill, for later instantiations. Since 11.8.
        pub fn cuGraphMemsetNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
        ) -> CUresult;

        /// Replaces a fill in an instantiated graph. A change of shape may be refused. Since 11.8.
        pub fn cuGraphExecMemsetNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
            ctx: CUcontext,
        ) -> CUresult;
    }
);
