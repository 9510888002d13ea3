//! Nodes that copy or fill memory.

use super::*;

common_types::records!(
    /// A fill of pitched rows with one value. Since 12.0.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct cudaMemsetParams {
        pub dst: *mut c_void,
        /// In bytes; ignored for a single row.
        pub pitch: usize,
        pub value: c_uint,
        /// 1, 2 or 4 bytes.
        pub elementSize: c_uint,
        /// In elements.
        pub width: usize,
        pub height: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a `cudaMemcpy3D` that follows the given nodes. Both sides must last through every
        /// launch. Since 12.0.
        pub fn cudaGraphAddMemcpyNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            pCopyParams: *const cudaMemcpy3DParms,
        ) -> cudaError_t;

        /// Adds a copy of `count` bytes that follows the given nodes. Since 12.0.
        pub fn cudaGraphAddMemcpyNode1D(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Adds a `cudaMemcpyToSymbol` that follows the given nodes. Since 12.0.
        pub fn cudaGraphAddMemcpyNodeToSymbol(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Adds a `cudaMemcpyFromSymbol` that follows the given nodes. Since 12.0.
        pub fn cudaGraphAddMemcpyNodeFromSymbol(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Gives a node's copy in 3D form, however it was added. Since 12.0.
        pub fn cudaGraphMemcpyNodeGetParams(
            node: cudaGraphNode_t,
            pNodeParams: *mut cudaMemcpy3DParms,
        ) -> cudaError_t;

        /// Replaces a node's copy, for later instantiations. Since 12.0.
        pub fn cudaGraphMemcpyNodeSetParams(
            node: cudaGraphNode_t,
            pNodeParams: *const cudaMemcpy3DParms,
        ) -> cudaError_t;

        /// Replaces a node's copy with one of `count` bytes. Since 12.0.
        pub fn cudaGraphMemcpyNodeSetParams1D(
            node: cudaGraphNode_t,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Replaces a node's copy with a write to a device variable. Since 12.0.
        pub fn cudaGraphMemcpyNodeSetParamsToSymbol(
            node: cudaGraphNode_t,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Replaces a node's copy with a read of a device variable. Since 12.0.
        pub fn cudaGraphMemcpyNodeSetParamsFromSymbol(
            node: cudaGraphNode_t,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Replaces a copy in an instantiated graph only. The old and the new must both be 1D, in
        /// the same contexts. Since 12.0.
        pub fn cudaGraphExecMemcpyNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            pNodeParams: *const cudaMemcpy3DParms,
        ) -> cudaError_t;

        /// Replaces a copy in an instantiated graph with one of `count` bytes. Since 12.0.
        pub fn cudaGraphExecMemcpyNodeSetParams1D(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Replaces a copy in an instantiated graph with a write to a device variable. Since 12.0.
        pub fn cudaGraphExecMemcpyNodeSetParamsToSymbol(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Replaces a copy in an instantiated graph with a read of a device variable. Since 12.0.
        pub fn cudaGraphExecMemcpyNodeSetParamsFromSymbol(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Adds a fill that follows the given nodes. Since 12.0.
        pub fn cudaGraphAddMemsetNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            pMemsetParams: *const cudaMemsetParams,
        ) -> cudaError_t;

        /// Gives what a node fills, and with what. Since 12.0.
        pub fn cudaGraphMemsetNodeGetParams(
            node: cudaGraphNode_t,
            pNodeParams: *mut cudaMemsetParams,
        ) -> cudaError_t;

        /// Replaces a node's fill, for later instantiations. Since 12.0.
        pub fn cudaGraphMemsetNodeSetParams(
            node: cudaGraphNode_t,
            pNodeParams: *const cudaMemsetParams,
        ) -> cudaError_t;

        /// Replaces a fill in an instantiated graph only; a change of shape may be refused.
        /// Since 12.0.
        pub fn cudaGraphExecMemsetNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            pNodeParams: *const cudaMemsetParams,
        ) -> cudaError_t;
    }
);
