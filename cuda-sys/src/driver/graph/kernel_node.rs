//! Nodes that launch a kernel.

use super::*;

/// The handle by which device code changes a kernel node. Since 12.4.
pub type CUgraphDeviceNode = *mut CUgraphDeviceUpdatableNode_st;

/// Which attribute of a kernel node is meant. Since 11.8.
pub type CUkernelNodeAttrID = CUlaunchAttributeID;
/// The value of one attribute of a kernel node. Since 11.8.
pub type CUkernelNodeAttrValue_v1 = CUlaunchAttributeValue;
/// The value of one attribute of a kernel node. Since 11.8.
pub type CUkernelNodeAttrValue = CUkernelNodeAttrValue_v1;

/// Selects `accessPolicyWindow`. Since 11.8.
pub const CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
/// Selects `cooperative`. Since 11.8.
pub const CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
/// Selects `clusterDim`. Since 11.8.
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
/// Selects `clusterSchedulingPolicyPreference`. Since 11.8.
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE;
/// Selects `priority`. Since 11.8.
pub const CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY;
/// Selects `memSyncDomainMap`. Since 12.0.
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;
/// Selects `memSyncDomain`. Since 12.0.
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN;
/// Selects `preferredClusterDim`. Since 12.9.
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION;
/// Selects `deviceUpdatableKernelNode`. Since 12.4.
pub const CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE;
/// Selects `sharedMemCarveout`. Since 12.9.
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUkernelNodeAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;

/// What the `_v2` functions take. 11.8's header gave this name to
/// [`CUDA_KERNEL_NODE_PARAMS_v1`], which the functions with no suffix take. Since 11.8.
pub type CUDA_KERNEL_NODE_PARAMS = CUDA_KERNEL_NODE_PARAMS_v2;

common_types::records!(
    /// The arguments of [`cuLaunchKernel`], less the stream. Since 11.8.
    #[alias(CUDA_KERNEL_NODE_PARAMS_st)]
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct CUDA_KERNEL_NODE_PARAMS_v1 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
    }

    /// [`CUDA_KERNEL_NODE_PARAMS_v1`], which can name a library's kernel instead. Since 12.0.
    #[alias(CUDA_KERNEL_NODE_PARAMS_v2_st)]
    #[layout(bits64(72, 8), bits32(48, 4))]
    pub struct CUDA_KERNEL_NODE_PARAMS_v2 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        /// Counts only where `func` is null.
        pub kern: CUkernel,
        /// Where `kern` runs; null means the current context.
        pub ctx: CUcontext,
    }

    /// [`CUDA_KERNEL_NODE_PARAMS_v2`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_KERNEL_NODE_PARAMS_v3_st)]
    #[layout(bits64(72, 8), bits32(48, 4))]
    pub struct CUDA_KERNEL_NODE_PARAMS_v3 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub kern: CUkernel,
        pub ctx: CUcontext,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuGraphAddKernelNode_v2`] with the shorter record. Since 11.8, until 11.8.
        pub fn cuGraphAddKernelNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
        ) -> CUresult;

        /// Adds a launch after `dependencies`. The arguments' values are copied now. Since 12.0.
        pub fn cuGraphAddKernelNode_v2(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
        ) -> CUresult;

        /// [`cuGraphKernelNodeGetParams_v2`] with the shorter record. Since 11.8, until 11.8.
        pub fn cuGraphKernelNodeGetParams(
            hNode: CUgraphNode,
            nodeParams: *mut CUDA_KERNEL_NODE_PARAMS_v1,
        ) -> CUresult;

        /// Describes a launch. The arguments that it points to are the node's: read-only, and
        /// valid until the node changes. Since 12.0.
        pub fn cuGraphKernelNodeGetParams_v2(
            hNode: CUgraphNode,
            nodeParams: *mut CUDA_KERNEL_NODE_PARAMS,
        ) -> CUresult;

        /// [`cuGraphKernelNodeSetParams_v2`] with the shorter record. Since 11.8, until 11.8.
        pub fn cuGraphKernelNodeSetParams(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
        ) -> CUresult;

        /// Replaces a launch, for later instantiations. Since 12.0.
        pub fn cuGraphKernelNodeSetParams_v2(
            hNode: CUgraphNode,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
        ) -> CUresult;

        /// [`cuGraphExecKernelNodeSetParams_v2`] with the shorter record. Since 11.8, until 11.8.
        pub fn cuGraphExecKernelNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
        ) -> CUresult;

        /// Replaces a launch in an instantiated graph, within the same context. Since 12.0.
        pub fn cuGraphExecKernelNodeSetParams_v2(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
        ) -> CUresult;

        /// Fills the member of `value_out` that `attr` selects. Since 11.8.
        pub fn cuGraphKernelNodeGetAttribute(
            hNode: CUgraphNode,
            attr: CUkernelNodeAttrID,
            value_out: *mut CUkernelNodeAttrValue,
        ) -> CUresult;

        /// Gives a node one of the attributes that [`cuLaunchKernelEx`] takes. Since 11.8.
        pub fn cuGraphKernelNodeSetAttribute(
            hNode: CUgraphNode,
            attr: CUkernelNodeAttrID,
            value: *const CUkernelNodeAttrValue,
        ) -> CUresult;

        /// Gives `dst` every attribute of `src`, a node of the same context. Since 11.8.
        pub fn cuGraphKernelNodeCopyAttributes(dst: CUgraphNode, src: CUgraphNode) -> CUresult;
    }
);
