//! Graph nodes.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// [`hipGraphAddMemsetNode`] that also names a context. Since 7.2.
        pub fn hipDrvGraphAddMemsetNode(
            phGraphNode: *mut hipGraphNode_t,
            hGraph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            numDependencies: usize,
            memsetParams: *const hipMemsetParams,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// [`hipGraphExecMemsetNodeSetParams`] that also names a context. Since 7.2.
        pub fn hipDrvGraphExecMemsetNodeSetParams(
            hGraphExec: hipGraphExec_t,
            hNode: hipGraphNode_t,
            memsetParams: *const hipMemsetParams,
            ctx: hipCtx_t,
        ) -> hipError_t;

        /// Reads one launch attribute of a kernel node. Since 7.2.
        pub fn hipGraphKernelNodeGetAttribute(
            hNode: hipGraphNode_t,
            attr: hipLaunchAttributeID,
            value: *mut hipLaunchAttributeValue,
        ) -> hipError_t;

        /// Changes one launch attribute of a kernel node. Since 7.2.
        pub fn hipGraphKernelNodeSetAttribute(
            hNode: hipGraphNode_t,
            attr: hipLaunchAttributeID,
            value: *const hipLaunchAttributeValue,
        ) -> hipError_t;
    }
);
