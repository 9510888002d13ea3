//! Nodes that allocate or free memory.

use super::*;

common_types::enums!(
    /// A `u64` count of the bytes that graphs hold on a device. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphMemAttributeType {
        cudaGraphMemAttrUsedMemCurrent = 0,
        cudaGraphMemAttrUsedMemHigh = 1,
        cudaGraphMemAttrReservedMemCurrent = 2,
        cudaGraphMemAttrReservedMemHigh = 3,
    }
);

common_types::records!(
    /// The allocation that a node makes at each launch. Since 12.0.
    #[layout(bits64(120, 8), bits32(96, 4))]
    pub struct cudaMemAllocNodeParams {
        /// Its `handleTypes` must be none.
        pub poolProps: cudaMemPoolProps,
        /// The other devices that may reach the memory.
        pub accessDescs: *const cudaMemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        /// Written by the runtime: the address, the same in every launch.
        pub dptr: *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds an allocation for the nodes after it. Unless a node frees it, it outlasts the
        /// launch. Since 12.0.
        pub fn cudaGraphAddMemAllocNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            nodeParams: *mut cudaMemAllocNodeParams,
        ) -> cudaError_t;

        /// Gives a node's allocation. `accessDescs` stays the node's. Since 12.0.
        pub fn cudaGraphMemAllocNodeGetParams(
            node: cudaGraphNode_t,
            params_out: *mut cudaMemAllocNodeParams,
        ) -> cudaError_t;

        /// Adds the release of what a node, of this graph or another, allocates. Since 12.0.
        pub fn cudaGraphAddMemFreeNode(
            pGraphNode: *mut cudaGraphNode_t,
            graph: cudaGraph_t,
            pDependencies: *const cudaGraphNode_t,
            numDependencies: usize,
            dptr: *mut c_void,
        ) -> cudaError_t;

        /// Gives the address that a node frees. `dptr_out` points to a pointer. Since 12.0.
        pub fn cudaGraphMemFreeNodeGetParams(
            node: cudaGraphNode_t,
            dptr_out: *mut c_void,
        ) -> cudaError_t;

        /// Hands the memory that idle graphs hold back to the system. Since 12.0.
        pub fn cudaDeviceGraphMemTrim(device: c_int) -> cudaError_t;

        /// Reads a counter of graph memory into a `u64`. Since 12.0.
        pub fn cudaDeviceGetGraphMemAttribute(
            device: c_int,
            attr: cudaGraphMemAttributeType,
            value: *mut c_void,
        ) -> cudaError_t;

        /// Resets one of the two peaks. `value` points to a `u64` 0. Since 12.0.
        pub fn cudaDeviceSetGraphMemAttribute(
            device: c_int,
            attr: cudaGraphMemAttributeType,
            value: *mut c_void,
        ) -> cudaError_t;
    }
);
