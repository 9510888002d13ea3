//! Graph nodes.

use super::prelude::*;

common_types::records!(
    /// A fill in the driver style. ROCm 7 takes a [`hipMemsetParams`] in its place. Since 6.4.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct HIP_MEMSET_NODE_PARAMS {
        pub dst: hipDeviceptr_t,
        /// Bytes from one row to the next.
        pub pitch: usize,
        pub value: c_uint,
        /// 1, 2 or 4 bytes.
        pub elementSize: c_uint,
        /// In elements.
        pub width: usize,
        /// In rows; at least 1.
        pub height: usize,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// The driver-style [`hipGraphAddMemsetNode`], with a struct of its own. Since 6.4.
        pub fn hipDrvGraphAddMemsetNode(
            phGraphNode: *mut hipGraphNode_t,
            hGraph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            numDependencies: usize,
            memsetParams: *const HIP_MEMSET_NODE_PARAMS,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// The driver-style [`hipGraphExecMemsetNodeSetParams`], with a struct of its own.
        /// Since 6.4.
        pub fn hipDrvGraphExecMemsetNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            memsetParams: *const HIP_MEMSET_NODE_PARAMS,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// Reads one launch attribute of a kernel node. Since 6.4.
        pub fn hipGraphKernelNodeGetAttribute(
            hNode: hipGraphNode_t,
            attr: hipLaunchAttributeID,
            value: *mut hipLaunchAttributeValue,
        ) -> hipError_t;

        /// Changes one launch attribute of a kernel node. Since 6.4.
        pub fn hipGraphKernelNodeSetAttribute(
            hNode: hipGraphNode_t,
            attr: hipLaunchAttributeID,
            value: *const hipLaunchAttributeValue,
        ) -> hipError_t;
    }
);
