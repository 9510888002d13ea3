//! Nodes that allocate and free.

use super::*;

common_types::enums!(
    /// A counter of the bytes that a device holds for graphs, as a `u64`. Since 6.4.
    #[repr(u32)]
    pub enum hipGraphMemAttributeType {
        hipGraphMemAttrUsedMemCurrent = 0,
        hipGraphMemAttrUsedMemHigh = 1,
        hipGraphMemAttrReservedMemCurrent = 2,
        hipGraphMemAttrReservedMemHigh = 3,
    }
);

common_types::records!(
    /// An allocation, as a node. Since 6.4.
    #[layout(bits64(120, 8), bits32(96, 4))]
    pub struct hipMemAllocNodeParams {
        pub poolProps: hipMemPoolProps,
        /// The rights of other devices.
        pub accessDescs: *const hipMemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        /// Filled in when the node is added.
        pub dptr: *mut c_void,
    }

    /// A free, as [`hipGraphAddNode`] takes it. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct hipMemFreeNodeParams {
        pub dptr: *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Adds an allocation. Its address is known at once, and usable by the nodes that wait for
        /// this one. Since 6.4.
        pub fn hipGraphAddMemAllocNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            pNodeParams: *mut hipMemAllocNodeParams,
        ) -> hipError_t;

        /// Tells what a node allocates, and at which address. Since 6.4.
        pub fn hipGraphMemAllocNodeGetParams(
            node: hipGraphNode_t,
            pNodeParams: *mut hipMemAllocNodeParams,
        ) -> hipError_t;

        /// Adds a node that frees what an allocation node gave. Since 6.4.
        pub fn hipGraphAddMemFreeNode(
            pGraphNode: *mut hipGraphNode_t,
            graph: hipGraph_t,
            pDependencies: *const hipGraphNode_t,
            numDependencies: usize,
            dev_ptr: *mut c_void,
        ) -> hipError_t;

        /// The driver-style [`hipGraphAddMemFreeNode`]. Since 6.4.
        pub fn hipDrvGraphAddMemFreeNode(
            phGraphNode: *mut hipGraphNode_t,
            hGraph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            numDependencies: usize,
            dptr: hipDeviceptr_t,
        ) -> hipError_t;

        /// Tells which address a node frees. `dev_ptr` points to room for a pointer. Since 6.4.
        pub fn hipGraphMemFreeNodeGetParams(
            node: hipGraphNode_t,
            dev_ptr: *mut c_void,
        ) -> hipError_t;

        /// Reads a counter of graph memory into a `u64`. Since 6.4.
        pub fn hipDeviceGetGraphMemAttribute(
            device: c_int,
            attr: hipGraphMemAttributeType,
            value: *mut c_void,
        ) -> hipError_t;

        /// Restarts one of the `High` counters, given a `u64` of 0. Since 6.4.
        pub fn hipDeviceSetGraphMemAttribute(
            device: c_int,
            attr: hipGraphMemAttributeType,
            value: *mut c_void,
        ) -> hipError_t;

        /// Returns to the system the graph memory that nothing is using. Since 6.4.
        pub fn hipDeviceGraphMemTrim(device: c_int) -> hipError_t;
    }
);
