//! Unified addressing: what an address is, and where managed memory should go.

use super::prelude::*;

common_types::enums!(
    /// A question about an address. Since 11.8.
    #[alias(CUpointer_attribute_enum)]
    #[repr(u32)]
    pub enum CUpointer_attribute {
        /// [`CUcontext`]: the owner.
        CU_POINTER_ATTRIBUTE_CONTEXT = 1,
        /// [`CUmemorytype`].
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
        /// [`CUdeviceptr`]: the same byte, for the current context's kernels.
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        /// `*mut c_void`: the same byte, for the CPU.
        CU_POINTER_ATTRIBUTE_HOST_POINTER = 4,
        /// [`CUDA_POINTER_ATTRIBUTE_P2P_TOKENS`].
        CU_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
        /// Whether copies and fills that take no stream always wait for their end here.
        CU_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
        /// `c_ulonglong`: unlike the address, never reused for a later allocation.
        CU_POINTER_ATTRIBUTE_BUFFER_ID = 7,
        CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
        /// `c_int`.
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        /// Whether [`cuIpcGetMemHandle`] can export it.
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE = 10,
        /// Where the allocation or the reservation begins.
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
        /// The bytes in the allocation or the reservation.
        CU_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
        /// Whether any memory is behind it.
        CU_POINTER_ATTRIBUTE_MAPPED = 13,
        /// [`CUmemAllocationHandleType`] bits.
        CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
        CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
        /// [`CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS`].
        CU_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
        /// [`CUmemoryPool`], or null.
        CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
        CU_POINTER_ATTRIBUTE_MAPPING_SIZE = 18,
        CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR = 19,
        /// Equal for addresses in the same block of physical memory.
        CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID = 20,
        /// Since 12.9.
        CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE = 21,
        /// `c_int`: -1 for memory that is tied to none. Since 13.5.
        CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL = 22,
    }

    /// What the current context's device may do at an address. Since 11.8.
    #[alias(CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS {
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE = 0x0,
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ = 0x1,
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE = 0x3,
    }

    /// A hint on the use of managed memory. It affects speed, never results. Since 11.8.
    #[alias(CUmem_advise_enum)]
    #[repr(u32)]
    pub enum CUmem_advise {
        /// Each reader gets a copy of a page, which makes writes costly.
        CU_MEM_ADVISE_SET_READ_MOSTLY = 1,
        CU_MEM_ADVISE_UNSET_READ_MOSTLY = 2,
        /// Pages resist leaving the location; the hint does not move them there.
        CU_MEM_ADVISE_SET_PREFERRED_LOCATION = 3,
        CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION = 4,
        /// The location keeps the pages mapped, wherever they are.
        CU_MEM_ADVISE_SET_ACCESSED_BY = 5,
        CU_MEM_ADVISE_UNSET_ACCESSED_BY = 6,
    }

    /// A question about a range of managed memory. Each answer takes 4 bytes. Since 11.8.
    #[alias(CUmem_range_attribute_enum)]
    #[repr(u32)]
    pub enum CUmem_range_attribute {
        CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY = 1,
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION = 2,
        /// A list of devices, at 4 bytes each.
        CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY = 3,
        /// As requested: the prefetch may not have run yet.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION = 4,
        /// Since 12.4.
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE = 5,
        /// Since 12.4.
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID = 6,
        /// Since 12.4.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE = 7,
        /// Since 12.4.
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID = 8,
    }
);

common_types::records!(
    /// The keys with which a Linux kernel module pins an allocation for RDMA. Since 11.8.
    #[alias(
        CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st,
        CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1
    )]
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS {
        pub p2pToken: c_ulonglong,
        pub vaSpaceToken: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Answers one question about an address, in a type that depends on the question. An
        /// address that the driver does not know is an error. Since 11.8.
        pub fn cuPointerGetAttribute(
            data: *mut c_void,
            attribute: CUpointer_attribute,
            ptr: CUdeviceptr,
        ) -> CUresult;

        /// Answers several questions, each through its own pointer in `data`. An unknown address
        /// succeeds here, with empty answers. Since 11.8.
        pub fn cuPointerGetAttributes(
            numAttributes: c_uint,
            attributes: *mut CUpointer_attribute,
            data: *mut *mut c_void,
            ptr: CUdeviceptr,
        ) -> CUresult;

        /// Changes `CU_POINTER_ATTRIBUTE_SYNC_MEMOPS`, the only writable one, for a whole
        /// allocation. Since 11.8.
        pub fn cuPointerSetAttribute(
            value: *const c_void,
            attribute: CUpointer_attribute,
            ptr: CUdeviceptr,
        ) -> CUresult;

        /// Queues a move of `count` managed bytes to a device or `CU_DEVICE_CPU`. CUDA 13's header
        /// gives this name to [`cuMemPrefetchAsync_v2`]. Since 11.8, until 12.9.
        #[per_thread(cuMemPrefetchAsync_ptsz)]
        pub fn cuMemPrefetchAsync(
            devPtr: CUdeviceptr,
            count: usize,
            dstDevice: CUdevice,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues a move of `count` managed bytes, which spares the page faults of their first use.
        /// `flags` must be 0. Since 12.4.
        #[per_thread(cuMemPrefetchAsync_v2_ptsz)]
        pub fn cuMemPrefetchAsync_v2(
            devPtr: CUdeviceptr,
            count: usize,
            location: CUmemLocation,
            flags: c_uint,
            hStream: CUstream,
        ) -> CUresult;

        /// Gives a hint for `count` managed bytes and a device or `CU_DEVICE_CPU`. CUDA 13's header
        /// gives this name to [`cuMemAdvise_v2`]. Since 11.8, until 12.9.
        pub fn cuMemAdvise(
            devPtr: CUdeviceptr,
            count: usize,
            advice: CUmem_advise,
            device: CUdevice,
        ) -> CUresult;

        /// Gives a hint for every page that `count` managed bytes touch. Since 12.4.
        pub fn cuMemAdvise_v2(
            devPtr: CUdeviceptr,
            count: usize,
            advice: CUmem_advise,
            location: CUmemLocation,
        ) -> CUresult;

        /// Queues moves of `count` ranges, in any order. `prefetchLocs[i]` holds from range
        /// `prefetchLocIdxs[i]` on. `flags` must be 0. Since 13.0.
        #[per_thread(cuMemPrefetchBatchAsync_ptsz)]
        pub fn cuMemPrefetchBatchAsync(
            dptrs: *mut CUdeviceptr,
            sizes: *mut usize,
            count: usize,
            prefetchLocs: *mut CUmemLocation,
            prefetchLocIdxs: *mut usize,
            numPrefetchLocs: usize,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;

        /// Gives up the contents of `count` managed ranges, in stream order, so that they need not
        /// migrate. They stay allocated. `flags` must be 0. Since 13.0.
        #[per_thread(cuMemDiscardBatchAsync_ptsz)]
        pub fn cuMemDiscardBatchAsync(
            dptrs: *mut CUdeviceptr,
            sizes: *mut usize,
            count: usize,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;

        /// Places ranges as [`cuMemPrefetchBatchAsync`] does, but leaves their contents behind.
        /// Since 13.0.
        #[per_thread(cuMemDiscardAndPrefetchBatchAsync_ptsz)]
        pub fn cuMemDiscardAndPrefetchBatchAsync(
            dptrs: *mut CUdeviceptr,
            sizes: *mut usize,
            count: usize,
            prefetchLocs: *mut CUmemLocation,
            prefetchLocIdxs: *mut usize,
            numPrefetchLocs: usize,
            flags: c_ulonglong,
            hStream: CUstream,
        ) -> CUresult;

        /// Reads back a hint or the last prefetch of `count` managed bytes. Since 11.8.
        pub fn cuMemRangeGetAttribute(
            data: *mut c_void,
            dataSize: usize,
            attribute: CUmem_range_attribute,
            devPtr: CUdeviceptr,
            count: usize,
        ) -> CUresult;

        /// [`cuMemRangeGetAttribute`] for several questions, each with its own buffer. Since 11.8.
        pub fn cuMemRangeGetAttributes(
            data: *mut *mut c_void,
            dataSizes: *mut usize,
            attributes: *mut CUmem_range_attribute,
            numAttributes: usize,
            devPtr: CUdeviceptr,
            count: usize,
        ) -> CUresult;

        /// Samples where managed or pageable memory is now. `location_out` needs room for
        /// `size.div_ceil(summaryGranularity)` entries. Since 13.5.
        pub fn cuMemGetLocationInfo(
            ptr: CUdeviceptr,
            size: usize,
            summaryGranularity: usize,
            samplingGranularity: usize,
            location_out: *mut CUmemLocation,
        ) -> CUresult;
    }
);
