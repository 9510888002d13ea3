//! One record for a node of any type. `cudaGraphAddNode` is in the version modules.

use super::*;

common_types::handles!(
    /// A device's primary context, or a green one with a part of the device. Since 13.5.
    pub type cudaExecutionContext_t = *mut cudaExecutionContext_st;
);

/// The variable that a conditional node tests, and that kernels set. Since 12.4.
pub type cudaGraphConditionalHandle = c_ulonglong;

common_types::enums!(
    /// How a conditional node uses its variable. Since 12.4.
    #[repr(u32)]
    pub enum cudaGraphConditionalNodeType {
        /// Runs the first body unless it is 0, and otherwise the second, if any.
        cudaGraphCondTypeIf = 0,
        /// Repeats the body until it is 0.
        cudaGraphCondTypeWhile = 1,
        /// Runs the body with that index, if any. Since 12.9.
        cudaGraphCondTypeSwitch = 2,
    }

    /// Options for a conditional node's variable. Since 12.4.
    #[repr(u32)]
    #[flags]
    pub enum cudaGraphConditionalHandleFlags {
        /// Each launch starts it at its default value.
        cudaGraphCondAssignDefault = 1,
    }

    /// Whether a node copies its child graph or takes it over. Since 12.9.
    #[repr(i32)]
    pub enum cudaGraphChildGraphNodeOwnership {
        /// What a query gives, so that its answer cannot make a new node. Since 13.5.
        cudaGraphChildGraphOwnershipInvalid = -1,
        cudaGraphChildGraphOwnershipClone = 0,
        /// The caller must no longer destroy or instantiate the child.
        cudaGraphChildGraphOwnershipMove = 1,
    }

    /// What the `func` of a [`cudaKernelNodeParamsV2`] holds. Since 13.5.
    #[repr(u32)]
    pub enum cudaKernelFunctionType {
        /// The runtime works it out.
        cudaKernelFunctionTypeUnspecified = 0,
        /// A host stub that nvcc registered.
        cudaKernelFunctionTypeDeviceEntry = 1,
        /// A [`cudaKernel_t`].
        cudaKernelFunctionTypeKernel = 2,
        /// A [`cudaFunction_t`].
        cudaKernelFunctionTypeFunction = 3,
    }
);

common_types::records!(
    /// A node of any type. Every byte that the type does not use must be zero, as must fields newer
    /// than the runtime: start from `Default`, and assign to the one member. Since 12.4.
    #[layout(bits64(256, 8), bits32(256, 8), i386(256, 4))]
    pub struct cudaGraphNodeParams {
        pub type_: cudaGraphNodeType,
        pub reserved0: [c_int; 3],
        /// Anonymous in C.
        pub params: cudaGraphNodeParams_params,
        pub reserved2: c_longlong,
    }

    /// The parameters of the node that a [`cudaGraphNodeType`] names. Since 12.4.
    #[layout(bits64(232, 8), bits32(232, 8), i386(232, 4))]
    pub union cudaGraphNodeParams_params {
        pub reserved1: [c_longlong; 29],
        pub kernel: cudaKernelNodeParamsV2,
        pub memcpy: cudaMemcpyNodeParams,
        pub memset: cudaMemsetParamsV2,
        pub host: cudaHostNodeParamsV2,
        pub graph: cudaChildGraphNodeParams,
        pub eventWait: cudaEventWaitNodeParams,
        pub eventRecord: cudaEventRecordNodeParams,
        pub extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2,
        pub extSemWait: cudaExternalSemaphoreWaitNodeParamsV2,
        pub alloc: cudaMemAllocNodeParamsV2,
        pub free: cudaMemFreeNodeParams,
        pub conditional: cudaConditionalNodeParams,
        /// Since 13.5.
        pub memcpyBatch: cudaMemcpyBatchNodeParams,
    }

    /// A [`cudaKernelNodeParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(72, 8), bits32(48, 4))]
    pub struct cudaKernelNodeParamsV2 {
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        /// Null for the current context. Since 13.5.
        pub ctx: cudaExecutionContext_t,
        /// Since 13.5.
        pub functionType: cudaKernelFunctionType,
    }

    /// A copy inside [`cudaGraphNodeParams`]. On 32-bit targets, which have no such runtime,
    /// headers before 13.5 put `copyParams` 4 bytes later. Since 12.4.
    #[layout(bits64(176, 8), bits32(92, 4))]
    pub struct cudaMemcpyNodeParams {
        /// Must be 0.
        pub flags: c_int,
        pub reserved: c_int,
        /// Null for the current context. Since 13.5.
        pub ctx: cudaExecutionContext_t,
        pub copyParams: cudaMemcpy3DParms,
    }

    /// The arguments of `cudaMemcpyBatchAsync`, as a node. Once it is instantiated, only the
    /// addresses and sizes can change. Since 13.5.
    #[layout(bits64(64, 8), bits32(32, 4))]
    pub struct cudaMemcpyBatchNodeParams {
        pub count: usize,
        pub dsts: *mut *mut c_void,
        pub srcs: *mut *mut c_void,
        /// In bytes; 0 skips that copy.
        pub sizes: *mut usize,
        pub attrs: *mut cudaMemcpyAttributes,
        pub attrsIdxs: *mut usize,
        pub numAttrs: usize,
        pub ctx: cudaExecutionContext_t,
    }

    /// A [`cudaMemsetParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(48, 8), bits32(28, 4))]
    pub struct cudaMemsetParamsV2 {
        pub dst: *mut c_void,
        pub pitch: usize,
        pub value: c_uint,
        pub elementSize: c_uint,
        pub width: usize,
        pub height: usize,
        /// Null for the current context. Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }

    /// A [`cudaHostNodeParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudaHostNodeParamsV2 {
        pub fn_: cudaHostFn_t,
        pub userData: *mut c_void,
        /// A [`cudaHostTaskSyncMode`]. Since 13.5.
        pub syncMode: c_uint,
        /// Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }

    /// The graph that a node runs. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaChildGraphNodeParams {
        pub graph: cudaGraph_t,
        /// Since 12.9.
        pub ownership: cudaGraphChildGraphNodeOwnership,
    }

    /// The event that a node waits for. Since 12.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct cudaEventWaitNodeParams {
        pub event: cudaEvent_t,
    }

    /// The event that a node records. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaEventRecordNodeParams {
        pub event: cudaEvent_t,
        /// Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }

    /// A [`cudaExternalSemaphoreSignalNodeParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudaExternalSemaphoreSignalNodeParamsV2 {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreSignalParams,
        pub numExtSems: c_uint,
        /// Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }

    /// A [`cudaExternalSemaphoreWaitNodeParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudaExternalSemaphoreWaitNodeParamsV2 {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreWaitParams,
        pub numExtSems: c_uint,
        /// Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }

    /// A [`cudaMemAllocNodeParams`] inside [`cudaGraphNodeParams`]. Since 12.4.
    #[layout(bits64(120, 8), bits32(96, 4))]
    pub struct cudaMemAllocNodeParamsV2 {
        pub poolProps: cudaMemPoolProps,
        pub accessDescs: *const cudaMemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        /// Written by the runtime.
        pub dptr: *mut c_void,
    }

    /// The allocation that a node frees. Since 12.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct cudaMemFreeNodeParams {
        pub dptr: *mut c_void,
    }

    /// A branch or a loop that the device decides. Since 12.4.
    #[layout(bits64(32, 8), bits32(24, 8), i386(24, 4))]
    pub struct cudaConditionalNodeParams {
        pub handle: cudaGraphConditionalHandle,
        pub type_: cudaGraphConditionalNodeType,
        /// The number of bodies.
        pub size: c_uint,
        /// Written by the runtime: `size` empty graphs to fill, which the node owns.
        pub phGraph_out: *mut cudaGraph_t,
        /// Since 13.5.
        pub ctx: cudaExecutionContext_t,
    }
);

common_types::union_members!(
    impl cudaKernelNodeParamsV2 {
        /// The kernel, where `functionType` is `cudaKernelFunctionTypeKernel`. Since 13.5.
        #[overlays(func)]
        #[setter(set_kern)]
        pub fn kern(&self) -> cudaKernel_t;

        /// The kernel, where `functionType` is `cudaKernelFunctionTypeFunction`. Since 13.5.
        #[overlays(func)]
        #[setter(set_cuFunc)]
        pub fn cuFunc(&self) -> cudaFunction_t;
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Replaces a node's parameters with others of its type, for later instantiations.
        /// Since 12.4.
        pub fn cudaGraphNodeSetParams(
            node: cudaGraphNode_t,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Changes what a node does from the next launch on; the source graph is untouched.
        /// Since 12.4.
        pub fn cudaGraphExecNodeSetParams(
            graphExec: cudaGraphExec_t,
            node: cudaGraphNode_t,
            nodeParams: *mut cudaGraphNodeParams,
        ) -> cudaError_t;

        /// Makes the variable for one conditional node of `graph`, which owns it. `flags` are
        /// [`cudaGraphConditionalHandleFlags`]. Since 12.4.
        pub fn cudaGraphConditionalHandleCreate(
            pHandle_out: *mut cudaGraphConditionalHandle,
            graph: cudaGraph_t,
            defaultLaunchValue: c_uint,
            flags: c_uint,
        ) -> cudaError_t;
    }
);
