//! Nodes that copy or fill memory.

use super::*;

common_types::records!(
    /// A copy, as [`hipGraphAddNode`] takes it. Since 6.4.
    #[layout(bits64(176, 8), bits32(96, 4))]
    pub struct hipMemcpyNodeParams {
        /// Must be 0.
        pub flags: c_int,
        pub reserved: [c_int; 3],
        pub copyParams: hipMemcpy3DParms,
    }

    /// A fill of one or more rows. The order of the fields is not CUDA's. Since 6.4.
    #[layout(bits64(48, 8), bits32(24, 4))]
    pub struct hipMemsetParams {
        pub dst: *mut c_void,
        /// 1, 2 or 4 bytes.
        pub elementSize: c_uint,
        /// In rows; at least 1.
        pub height: usize,
        /// Bytes from one row to the next.
        pub pitch: usize,
        pub value: c_uint,
        /// In elements.
        pub width: usize,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Adds a node that does a [`hipMemcpy3D`]. Since 6.4.
        pub fn hipGraphAddMemcpyNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            pCopyParams: *const hipMemcpy3DParms,
        ) -> hipError_t;

        /// Tells which box a node copies. Since 6.4.
        pub fn hipGraphMemcpyNodeGetParams(
            node: hipGraphNode_t,
            pNodeParams: *mut hipMemcpy3DParms,
        ) -> hipError_t;

        /// Makes a node copy another box. Since 6.4.
        pub fn hipGraphMemcpyNodeSetParams(
            node: hipGraphNode_t,
            pNodeParams: *const hipMemcpy3DParms,
        ) -> hipError_t;

        /// [`hipGraphMemcpyNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecMemcpyNodeSetParams(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            pNodeParams: *mut hipMemcpy3DParms,
        ) -> hipError_t;

        /// Adds a node that does a [`hipMemcpy`] of `count` bytes. Since 6.4.
        pub fn hipGraphAddMemcpyNode1D(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Makes a node copy another run of bytes. Since 6.4.
        pub fn hipGraphMemcpyNodeSetParams1D(
            node: hipGraphNode_t,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// [`hipGraphMemcpyNodeSetParams1D`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecMemcpyNodeSetParams1D(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Adds a node that does a [`hipMemcpyToSymbol`]. Since 6.4.
        pub fn hipGraphAddMemcpyNodeToSymbol(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Changes what a node writes into a `__device__` variable. Since 6.4.
        pub fn hipGraphMemcpyNodeSetParamsToSymbol(
            node: hipGraphNode_t,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// [`hipGraphMemcpyNodeSetParamsToSymbol`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecMemcpyNodeSetParamsToSymbol(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Adds a node that does a [`hipMemcpyFromSymbol`]. Since 6.4.
        pub fn hipGraphAddMemcpyNodeFromSymbol(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Changes what a node reads from a `__device__` variable. Since 6.4.
        pub fn hipGraphMemcpyNodeSetParamsFromSymbol(
            node: hipGraphNode_t,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// [`hipGraphMemcpyNodeSetParamsFromSymbol`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecMemcpyNodeSetParamsFromSymbol(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Adds a node that does a [`hipDrvMemcpy3D`]. Since 6.4.
        pub fn hipDrvGraphAddMemcpyNode(
            phGraphNode: *mut hipGraphNode_t,
            hGraph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            numDependencies: usize,
            copyParams: *const HIP_MEMCPY3D,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// Reads back a node from [`hipDrvGraphAddMemcpyNode`]. Since 6.4.
        pub fn hipDrvGraphMemcpyNodeGetParams(
            hNode: hipGraphNode_t,
            nodeParams: *mut HIP_MEMCPY3D,
        ) -> hipError_t;

        /// Makes a node from [`hipDrvGraphAddMemcpyNode`] copy another box. Since 6.4.
        pub fn hipDrvGraphMemcpyNodeSetParams(
            hNode: hipGraphNode_t,
            nodeParams: *const HIP_MEMCPY3D,
        ) -> hipError_t;

        /// [`hipDrvGraphMemcpyNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipDrvGraphExecMemcpyNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            copyParams: *const HIP_MEMCPY3D,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// Adds a node that fills rows with one value. Since 6.4.
        pub fn hipGraphAddMemsetNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            pMemsetParams: *const hipMemsetParams,
        ) -> hipError_t;

        /// Tells what a node fills, and with which value. Since 6.4.
        pub fn hipGraphMemsetNodeGetParams(
            node: hipGraphNode_t,
            pNodeParams: *mut hipMemsetParams,
        ) -> hipError_t;

        /// Changes what a node fills, and with which value. Since 6.4.
        pub fn hipGraphMemsetNodeSetParams(
            node: hipGraphNode_t,
            pNodeParams: *const hipMemsetParams,
        ) -> hipError_t;

        /// [`hipGraphMemsetNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecMemsetNodeSetParams(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            pNodeParams: *const hipMemsetParams,
        ) -> hipError_t;
    }
);
