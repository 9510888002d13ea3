//! Nodes of any kind, and those that run a kernel, a host function or another graph.

use super::*;

common_types::enums!(
    /// What a node does. Since 6.4.
    #[repr(u32)]
    pub enum hipGraphNodeType {
        hipGraphNodeTypeKernel = 0,
        hipGraphNodeTypeMemcpy = 1,
        hipGraphNodeTypeMemset = 2,
        hipGraphNodeTypeHost = 3,
        hipGraphNodeTypeGraph = 4,
        hipGraphNodeTypeEmpty = 5,
        hipGraphNodeTypeWaitEvent = 6,
        hipGraphNodeTypeEventRecord = 7,
        hipGraphNodeTypeExtSemaphoreSignal = 8,
        hipGraphNodeTypeExtSemaphoreWait = 9,
        hipGraphNodeTypeMemAlloc = 10,
        hipGraphNodeTypeMemFree = 11,
        hipGraphNodeTypeMemcpyFromSymbol = 12,
        hipGraphNodeTypeMemcpyToSymbol = 13,
        hipGraphNodeTypeBatchMemOp = 14,
    }
);

common_types::records!(
    /// A node of any kind. Start from `Default`, so that unused bytes are zero. Since 6.4.
    #[layout(bits64(256, 8), bits32(256, 8), i386(256, 4))]
    pub struct hipGraphNodeParams {
        pub type_: hipGraphNodeType,
        pub reserved0: [c_int; 3],
        /// An anonymous union in C.
        pub params: hipGraphNodeParams_params,
        pub reserved2: c_longlong,
    }

    /// The parameters for the kind of node that `type_` names. Since 6.4.
    #[layout(bits64(232, 8), bits32(232, 8), i386(232, 4))]
    pub union hipGraphNodeParams_params {
        pub reserved1: [c_longlong; 29],
        pub kernel: hipKernelNodeParams,
        pub memcpy: hipMemcpyNodeParams,
        pub memset: hipMemsetParams,
        pub host: hipHostNodeParams,
        pub graph: hipChildGraphNodeParams,
        pub eventWait: hipEventWaitNodeParams,
        pub eventRecord: hipEventRecordNodeParams,
        pub extSemSignal: hipExternalSemaphoreSignalNodeParams,
        pub extSemWait: hipExternalSemaphoreWaitNodeParams,
        pub alloc: hipMemAllocNodeParams,
        pub free: hipMemFreeNodeParams,
    }

    /// A launch, as a node. The order of the fields is not CUDA's. Since 6.4.
    #[layout(bits64(64, 8), bits32(40, 4))]
    pub struct hipKernelNodeParams {
        pub blockDim: dim3,
        /// As for [`hipModuleLaunchKernel`]; null if `kernelParams` is used.
        pub extra: *mut *mut c_void,
        /// The address of a host stub, or a [`hipFunction_t`].
        pub func: *mut c_void,
        pub gridDim: dim3,
        /// One pointer to each argument.
        pub kernelParams: *mut *mut c_void,
        pub sharedMemBytes: c_uint,
    }

    /// A call of a host function, as a node. Since 6.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct hipHostNodeParams {
        pub fn_: hipHostFn_t,
        /// Must stay valid for every launch.
        pub userData: *mut c_void,
    }

    /// A whole graph, as a node. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipChildGraphNodeParams {
        /// The node keeps a copy of it.
        pub graph: hipGraph_t,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Adds a node of any kind. An allocation's address comes back in `nodeParams`. Since 6.4.
        pub fn hipGraphAddNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            nodeParams: *mut hipGraphNodeParams,
        ) -> hipError_t;

        /// Tells what kind of work a node does. Since 6.4.
        pub fn hipGraphNodeGetType(
            node: hipGraphNode_t,
            pType: *mut hipGraphNodeType,
        ) -> hipError_t;

        /// Replaces a node's parameters with others of the same kind. Since 6.4.
        pub fn hipGraphNodeSetParams(
            node: hipGraphNode_t,
            nodeParams: *mut hipGraphNodeParams,
        ) -> hipError_t;

        /// [`hipGraphNodeSetParams`] for later launches of one executable graph. `node` is that of
        /// the source graph, which stays as it is. Since 6.4.
        pub fn hipGraphExecNodeSetParams(
            graphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            nodeParams: *mut hipGraphNodeParams,
        ) -> hipError_t;

        /// Adds a node that does nothing, as a place for many edges to meet. Since 6.4.
        pub fn hipGraphAddEmptyNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
        ) -> hipError_t;

        /// Adds a launch. The arguments' values are copied now. Since 6.4.
        pub fn hipGraphAddKernelNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            pNodeParams: *const hipKernelNodeParams,
        ) -> hipError_t;

        /// Reads a launch back. The argument lists still belong to the node. Since 6.4.
        pub fn hipGraphKernelNodeGetParams(
            node: hipGraphNode_t,
            pNodeParams: *mut hipKernelNodeParams,
        ) -> hipError_t;

        /// Replaces a node's kernel, shape and arguments. Since 6.4.
        pub fn hipGraphKernelNodeSetParams(
            node: hipGraphNode_t,
            pNodeParams: *const hipKernelNodeParams,
        ) -> hipError_t;

        /// [`hipGraphKernelNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecKernelNodeSetParams(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            pNodeParams: *const hipKernelNodeParams,
        ) -> hipError_t;

        /// Gives the second kernel node the launch attributes of the first. Since 6.4.
        pub fn hipGraphKernelNodeCopyAttributes(
            hSrc: hipGraphNode_t,
            hDst: hipGraphNode_t,
        ) -> hipError_t;

        /// Adds a call of a host function. Since 6.4.
        pub fn hipGraphAddHostNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            pNodeParams: *const hipHostNodeParams,
        ) -> hipError_t;

        /// Tells which function a node calls, and with what. Since 6.4.
        pub fn hipGraphHostNodeGetParams(
            node: hipGraphNode_t,
            pNodeParams: *mut hipHostNodeParams,
        ) -> hipError_t;

        /// Replaces a node's host function and its argument. Since 6.4.
        pub fn hipGraphHostNodeSetParams(
            node: hipGraphNode_t,
            pNodeParams: *const hipHostNodeParams,
        ) -> hipError_t;

        /// [`hipGraphHostNodeSetParams`] in an executable graph alone. Since 6.4.
        pub fn hipGraphExecHostNodeSetParams(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            pNodeParams: *const hipHostNodeParams,
        ) -> hipError_t;

        /// Adds a node that runs a copy of `childGraph`. Since 6.4.
        pub fn hipGraphAddChildGraphNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            childGraph: hipGraph_t,
        ) -> hipError_t;

        /// Lends out the graph inside a node: do not destroy it. Since 6.4.
        pub fn hipGraphChildGraphNodeGetGraph(
            node: hipGraphNode_t,
            pGraph: *mut hipGraph_t,
        ) -> hipError_t;

        /// Updates a nested graph, in an executable graph alone, from one of the same shape.
        /// Since 6.4.
        pub fn hipGraphExecChildGraphNodeSetParams(
            hGraphExec: hipGraphExec_t,
            node: hipGraphNode_t,
            childGraph: hipGraph_t,
        ) -> hipError_t;
    }
);
