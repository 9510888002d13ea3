//! Device and managed allocations.

use super::*;

common_types::enums!(
    /// Which streams may touch managed memory. Since 11.8.
    #[alias(CUmemAttach_flags_enum)]
    #[repr(u32)]
    pub enum CUmemAttach_flags {
        /// All of them.
        CU_MEM_ATTACH_GLOBAL = 0x1,
        /// None: the memory is left to the host.
        CU_MEM_ATTACH_HOST = 0x2,
        /// Just one; for `cuStreamAttachMemAsync`, not for allocating.
        CU_MEM_ATTACH_SINGLE = 0x4,
    }

    /// What [`cuMemGetHandleForAddressRange`] makes. Since 11.8.
    #[alias(CUmemRangeHandleType_enum)]
    #[repr(u32)]
    pub enum CUmemRangeHandleType {
        /// A Linux dma-buf, written as a `c_int` that the caller closes.
        CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD = 0x1,
    }

    /// The `flags` of [`cuMemGetHandleForAddressRange`]. Since 12.9.
    #[alias(CUmemRangeFlags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUmemRangeFlags {
        /// The importer reaches the memory through the GPU's BAR1 window.
        CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE = 0x1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Tells how many bytes the current context's device has, and how many no process holds at
        /// this moment. Since 11.8.
        #[alias(cuMemGetInfo)]
        pub fn cuMemGetInfo_v2(free: *mut usize, total: *mut usize) -> CUresult;

        /// Allocates device memory in the current context, without clearing it. A size of 0 is an
        /// error. Since 11.8.
        #[alias(cuMemAlloc)]
        pub fn cuMemAlloc_v2(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult;

        /// Allocates `Height` rows, padded for fast access, and gives the bytes from one row to the
        /// next. `ElementSizeBytes` is the widest access that kernels make: 4, 8 or 16. Since 11.8.
        #[alias(cuMemAllocPitch)]
        pub fn cuMemAllocPitch_v2(
            dptr: *mut CUdeviceptr,
            pPitch: *mut usize,
            WidthInBytes: usize,
            Height: usize,
            ElementSizeBytes: c_uint,
        ) -> CUresult;

        /// Allocates memory that migrates between the host and devices as they use it. `flags` is a
        /// [`CUmemAttach_flags`], and 0 is not one. Since 11.8.
        pub fn cuMemAllocManaged(
            dptr: *mut CUdeviceptr,
            bytesize: usize,
            flags: c_uint,
        ) -> CUresult;

        /// Frees a device or managed allocation, given its first address. It may wait for the
        /// device, but never does for memory from a pool. Since 11.8.
        #[alias(cuMemFree)]
        pub fn cuMemFree_v2(dptr: CUdeviceptr) -> CUresult;

        /// Finds the allocation that contains `dptr`. Either output may be null. Since 11.8.
        #[alias(cuMemGetAddressRange)]
        pub fn cuMemGetAddressRange_v2(
            pbase: *mut CUdeviceptr,
            psize: *mut usize,
            dptr: CUdeviceptr,
        ) -> CUresult;

        /// Exports whole host pages' worth of mapped memory to another kernel driver, such as a
        /// network card's. Since 11.8.
        pub fn cuMemGetHandleForAddressRange(
            handle: *mut c_void,
            dptr: CUdeviceptr,
            size: usize,
            handleType: CUmemRangeHandleType,
            flags: c_ulonglong,
        ) -> CUresult;
    }
);
