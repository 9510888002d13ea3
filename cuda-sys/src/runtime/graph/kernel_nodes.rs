//! Nodes that run code: kernels and host functions.

use super::*;

/// A kernel node as device code knows it: the driver's `CUgraphDeviceNode`. Since 12.4.
pub type cudaGraphDeviceNode_t = *mut CUgraphDeviceUpdatableNode_st;

pub const cudaKernelNodeAttributeAccessPolicyWindow: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeAccessPolicyWindow;
pub const cudaKernelNodeAttributeCooperative: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeCooperative;
pub const cudaKernelNodeAttributeClusterDimension: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeClusterDimension;
pub const cudaKernelNodeAttributeClusterSchedulingPolicyPreference: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeClusterSchedulingPolicyPreference;
pub const cudaKernelNodeAttributePriority: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributePriority;
pub const cudaKernelNodeAttributeMemSyncDomainMap: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomainMap;
pub const cudaKernelNodeAttributeMemSyncDomain: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomain;
/// Since 12.4.
pub const cudaKernelNodeAttributeDeviceUpdatableKernelNode: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeDeviceUpdatableKernelNode;
/// Since 12.9.
pub const cudaKernelNodeAttributePreferredSharedMemoryCarveout: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributePreferredSharedMemoryCarveout;
/// Since 13.0.
pub const cudaKernelNodeAttributeNvlinkUtilCentricScheduling: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeNvlinkUtilCentricScheduling;

common_types::enums!(
    /// The part of a kernel node that a [`cudaGraphKernelNodeUpdate`] changes. Since 12.4.
    #[repr(u32)]
    pub enum cudaGraphKernelNodeField {
        cudaGraphKernelNodeFieldInvalid = 0,
        cudaGraphKernelNodeFieldGridDim = 1,
        cudaGraphKernelNodeFieldParam = 2,
        cudaGraphKernelNodeFieldEnabled = 3,
    }
);

common_types::records!(
    /// The launch that a kernel node makes. Since 12.0.
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct cudaKernelNodeParams {
        /// What `cudaLaunchKernel` takes.
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        /// The dynamic part, for each block.
        pub sharedMemBytes: c_uint,
        /// A pointer to each argument. The node keeps copies of the values.
        pub kernelParams: *mut *mut c_void,
        /// The arguments in the driver's `CU_LAUNCH_PARAM_*` form; null with `kernelParams`.
        pub extra: *mut *mut c_void,
    }

    /// The call that a host node makes. Since 12.0.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaHostNodeParams {
        pub fn_: cudaHostFn_t,
        /// Must last through every launch.
        pub userData: *mut c_void,
    }

    /// A change to a kernel node, for device code to apply. Since 12.4.
    #[layout(bits64(40, 8), bits32(20, 4))]
    pub struct cudaGraphKernelNodeUpdate {
        pub node: cudaGraphDeviceNode_t,
        pub field: cudaGraphKernelNodeField,
        pub updateData: cudaGraphKernelNodeUpdate_updateData,
    }

    /// The new value of the part that a [`cudaGraphKernelNodeField`] names. Since 12.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub union cudaGraphKernelNodeUpdate_updateData {
        pub gridDim: dim3,
        pub param: cudaGraphKernelNodeUpdate_updateData_param,
        pub isEnabled: c_uint,
    }

    /// Bytes to write into a kernel's packed arguments. Since 12.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cudaGraphKernelNodeUpdate_updateData_param {
        pub pValue: *const c_void,
        pub offset: usize,
        pub size: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds a launch that follows the given nodes. Its arguments are copied now. Since 12.0.
        pub fn cudaGraphAddKernelNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            pNodeParams: *const cudaKernelNodeParams,
        ) -> cudaError_t;

        /// Gives a node's launch. The arguments stay the node's, and are read-only. Since 12.0.
        pub fn cudaGraphKernelNodeGetParams(
            node: cudaGraphNode_t,
            pNodeParams: *mut cudaKernelNodeParams,
        ) -> cudaError_t;

        /// Replaces a node's launch, for later instantiations. Since 12.0.
        pub fn cudaGraphKernelNodeSetParams(
            node: cudaGraphNode_t,
            pNodeParams: *const cudaKernelNodeParams,
        ) -> cudaError_t;

        /// Replaces a launch in an instantiated graph only. `node` is the original's. Since 12.0.
        pub fn cudaGraphExecKernelNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            pNodeParams: *const cudaKernelNodeParams,
        ) -> cudaError_t;

        /// Reads a `cudaKernelNodeAttribute*` setting into its member of the union. Since 12.0.
        pub fn cudaGraphKernelNodeGetAttribute(
            hNode: cudaGraphNode_t,
            attr: cudaLaunchAttributeID,
            value_out: *mut cudaLaunchAttributeValue,
        ) -> cudaError_t;

        /// Changes a `cudaKernelNodeAttribute*` setting. Since 12.0.
        pub fn cudaGraphKernelNodeSetAttribute(
            hNode: cudaGraphNode_t,
            attr: cudaLaunchAttributeID,
            value: *const cudaLaunchAttributeValue,
        ) -> cudaError_t;

        /// Gives one kernel node the settings of another. CUDA 12's prototype names the two the
        /// other way round, though its manual also puts the destination first. Since 12.0.
        pub fn cudaGraphKernelNodeCopyAttributes(
            hDst: cudaGraphNode_t,
            hSrc: cudaGraphNode_t,
        ) -> cudaError_t;

        /// Adds a call of a host function that follows the given nodes. Since 12.0.
        pub fn cudaGraphAddHostNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            pNodeParams: *const cudaHostNodeParams,
        ) -> cudaError_t;

        /// Gives the function that a node calls, and its argument. Since 12.0.
        pub fn cudaGraphHostNodeGetParams(
            node: cudaGraphNode_t,
            pNodeParams: *mut cudaHostNodeParams,
        ) -> cudaError_t;

        /// Replaces a node's host call, for later instantiations. Since 12.0.
        pub fn cudaGraphHostNodeSetParams(
            node: cudaGraphNode_t,
            pNodeParams: *const cudaHostNodeParams,
        ) -> cudaError_t;

        /// Replaces a host call in an instantiated graph only. Since 12.0.
        pub fn cudaGraphExecHostNodeSetParams(
            hGraphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            pNodeParams: *const cudaHostNodeParams,
        ) -> cudaError_t;
    }
);
