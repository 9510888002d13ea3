//! Nodes that allocate and free memory, and the store that they draw from.

use super::*;

common_types::enums!(
    /// A count of the bytes that graphs hold on a device, as a `u64`. Since 11.8.
    #[alias(CUgraphMem_attribute_enum)]
    #[repr(u32)]
    pub enum CUgraphMem_attribute {
        CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT = 0,
        CU_GRAPH_MEM_ATTR_USED_MEM_HIGH = 1,
        /// In use, or kept for the next launch.
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT = 2,
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH = 3,
    }
);

common_types::records!(
    /// An allocation that each launch makes anew, at the same address. On 32-bit targets, the
    /// headers before 12.4 have a longer `poolProps`, which this layout does not match. Since 11.8.
    #[alias(
        CUDA_MEM_ALLOC_NODE_PARAMS_st,
        CUDA_MEM_ALLOC_NODE_PARAMS_v1,
        CUDA_MEM_ALLOC_NODE_PARAMS_v1_st
    )]
    #[layout(bits64(120, 8), bits32(96, 4))]
    pub struct CUDA_MEM_ALLOC_NODE_PARAMS {
        /// Where it lives. It can have no shareable handle.
        pub poolProps: CUmemPoolProps,
        /// The peers that may reach it.
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        /// Set by the driver when the node is added.
        pub dptr: CUdeviceptr,
    }

    /// [`CUDA_MEM_ALLOC_NODE_PARAMS`] as a member of [`CUgraphNodeParams`]. Since 12.4.
    #[alias(CUDA_MEM_ALLOC_NODE_PARAMS_v2_st)]
    #[layout(bits64(120, 8), bits32(96, 4))]
    pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v2 {
        pub poolProps: CUmemPoolProps,
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: CUdeviceptr,
    }

    /// The end of an allocation that a node made. Since 12.4.
    #[alias(CUDA_MEM_FREE_NODE_PARAMS_st)]
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct CUDA_MEM_FREE_NODE_PARAMS {
        pub dptr: CUdeviceptr,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Adds an allocation, and writes its address to `nodeParams`. Unless a node frees it, it
        /// outlives the launch, and the graph too. Since 11.8.
        pub fn cuGraphAddMemAllocNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            nodeParams: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
        ) -> CUresult;

        /// Describes an allocation. The array of peers is the node's, and read-only. Since 11.8.
        pub fn cuGraphMemAllocNodeGetParams(
            hNode: CUgraphNode,
            params_out: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
        ) -> CUresult;

        /// Adds the freeing of what a node of this or another graph allocated. Since 11.8.
        pub fn cuGraphAddMemFreeNode(
            phGraphNode: *mut CUgraphNode,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            numDependencies: usize,
            dptr: CUdeviceptr,
        ) -> CUresult;

        /// Gives the address that a node frees. Since 11.8.
        pub fn cuGraphMemFreeNodeGetParams(
            hNode: CUgraphNode,
            dptr_out: *mut CUdeviceptr,
        ) -> CUresult;

        /// Gives back the memory that is only kept for later launches of graphs. Since 11.8.
        pub fn cuDeviceGraphMemTrim(device: CUdevice) -> CUresult;

        /// Writes one count to the `u64` at `value`. Since 11.8.
        pub fn cuDeviceGetGraphMemAttribute(
            device: CUdevice,
            attr: CUgraphMem_attribute,
            value: *mut c_void,
        ) -> CUresult;

        /// Resets a high-water mark. `value` points to a `u64` that is 0. Since 11.8.
        pub fn cuDeviceSetGraphMemAttribute(
            device: CUdevice,
            attr: CUgraphMem_attribute,
            value: *mut c_void,
        ) -> CUresult;
    }
);
