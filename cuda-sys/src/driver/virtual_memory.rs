//! Addresses and physical memory, managed apart.

use super::prelude::*;

/// Physical memory, or a multicast object, with no address until it is mapped. Since 11.8.
pub type CUmemGenericAllocationHandle_v1 = c_ulonglong;
/// Physical memory, or a multicast object, with no address until it is mapped. Since 11.8.
pub type CUmemGenericAllocationHandle = CUmemGenericAllocationHandle_v1;

/// The memory backs arrays, through [`cuMemMapArrayAsync`]. Since 11.8.
pub const CU_MEM_CREATE_USAGE_TILE_POOL: c_ushort = 0x1;
/// [`cuMemBatchDecompressAsync`] may use the memory. Since 12.9.
pub const CU_MEM_CREATE_USAGE_HW_DECOMPRESS: c_ushort = 0x2;
/// RDMA will reach the memory by PCIe, which lets it stay in one locality domain. Needs
/// `gpuDirectRDMACapable`. Since 13.5.
pub const CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE: c_ushort = 0x4;

common_types::enums!(
    /// The forms in which memory can pass to another process. Since 11.8.
    #[alias(CUmemAllocationHandleType_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUmemAllocationHandleType {
        CU_MEM_HANDLE_TYPE_NONE = 0x0,
        /// A `c_int`.
        CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR = 0x1,
        /// A `HANDLE`.
        CU_MEM_HANDLE_TYPE_WIN32 = 0x2,
        /// A `D3DKMT_HANDLE`.
        CU_MEM_HANDLE_TYPE_WIN32_KMT = 0x4,
        /// A [`CUmemFabricHandle`]. Since 12.4.
        CU_MEM_HANDLE_TYPE_FABRIC = 0x8,
    }

    /// Whether memory stays put or migrates. The default, 0, is refused. Since 11.8.
    #[alias(CUmemAllocationType_enum)]
    #[repr(u32)]
    pub enum CUmemAllocationType {
        CU_MEM_ALLOCATION_TYPE_INVALID = 0x0,
        /// Stays where it is allocated, on a device or on the host.
        CU_MEM_ALLOCATION_TYPE_PINNED = 0x1,
        /// Since 13.0.
        CU_MEM_ALLOCATION_TYPE_MANAGED = 0x2,
    }

    /// Which answer [`cuMemGetAllocationGranularity`] gives. Since 11.8.
    #[alias(CUmemAllocationGranularity_flags_enum)]
    #[repr(u32)]
    pub enum CUmemAllocationGranularity_flags {
        CU_MEM_ALLOC_GRANULARITY_MINIMUM = 0x0,
        CU_MEM_ALLOC_GRANULARITY_RECOMMENDED = 0x1,
    }

    /// Whether the hardware may compress memory to save bandwidth. Since 11.8.
    #[alias(CUmemAllocationCompType_enum)]
    #[repr(u32)]
    pub enum CUmemAllocationCompType {
        CU_MEM_ALLOCATION_COMP_NONE = 0x0,
        CU_MEM_ALLOCATION_COMP_GENERIC = 0x1,
    }
);

common_types::records!(
    /// Plain bytes that stand for memory in another process, even on another machine of the same
    /// NVLink fabric. Since 12.4.
    #[alias(CUmemFabricHandle_st, CUmemFabricHandle_v1)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct CUmemFabricHandle {
        pub data: [c_uchar; CU_IPC_HANDLE_SIZE],
    }

    /// The kind of memory that [`cuMemCreate`] makes, and where. Since 11.8.
    #[alias(CUmemAllocationProp_st, CUmemAllocationProp_v1)]
    #[layout(bits64(32, 8), bits32(28, 4))]
    pub struct CUmemAllocationProp {
        pub type_: CUmemAllocationType,
        /// How it can be exported later.
        pub requestedHandleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        /// An `OBJECT_ATTRIBUTES` with `CU_MEM_HANDLE_TYPE_WIN32`, otherwise null.
        pub win32HandleMetaData: *mut c_void,
        pub allocFlags: CUmemAllocationProp_allocFlags,
    }

    /// Special uses of an allocation; all zero for ordinary memory. Since 11.8.
    #[layout(bits64(8, 2), bits32(8, 2))]
    pub struct CUmemAllocationProp_allocFlags {
        /// A [`CUmemAllocationCompType`]. Only a wish: read the properties back to see the outcome.
        pub compressionType: c_uchar,
        /// 1 if other devices, such as network cards, will access the memory directly.
        pub gpuDirectRDMACapable: c_uchar,
        /// `CU_MEM_CREATE_USAGE_*` bits.
        pub usage: c_ushort,
        pub reserved: [c_uchar; 4],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Sets addresses aside, with no memory behind them. `addr` is a wish, and it and
        /// `alignment` may be 0; `flags` must be. Since 11.8.
        pub fn cuMemAddressReserve(
            ptr: *mut CUdeviceptr,
            size: usize,
            alignment: usize,
            addr: CUdeviceptr,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Gives back one whole reservation, once nothing is mapped in it. Since 11.8.
        pub fn cuMemAddressFree(ptr: CUdeviceptr, size: usize) -> CUresult;

        /// Allocates physical memory, a multiple of [`cuMemGetAllocationGranularity`] in size.
        /// `flags` must be 0. Since 11.8.
        pub fn cuMemCreate(
            handle: *mut CUmemGenericAllocationHandle,
            size: usize,
            prop: *const CUmemAllocationProp,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Drops a handle. The memory lives on while a mapping or another handle does. Since 11.8.
        pub fn cuMemRelease(handle: CUmemGenericAllocationHandle) -> CUresult;

        /// Puts memory behind reserved addresses. Nothing can touch it before [`cuMemSetAccess`].
        /// `flags` must be 0. Since 11.8.
        pub fn cuMemMap(
            ptr: CUdeviceptr,
            size: usize,
            offset: usize,
            handle: CUmemGenericAllocationHandle,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Removes whole mappings, never a part of one. The addresses stay reserved. Since 11.8.
        pub fn cuMemUnmap(ptr: CUdeviceptr, size: usize) -> CUresult;

        /// Grants or withdraws access to a mapped range, for `count` locations. Since 11.8.
        pub fn cuMemSetAccess(
            ptr: CUdeviceptr,
            size: usize,
            desc: *const CUmemAccessDesc,
            count: usize,
        ) -> CUresult;

        /// Tells what `location` may do at `ptr`: a [`CUmemAccess_flags`], but written as 64 bits.
        /// Since 11.8.
        pub fn cuMemGetAccess(
            flags: *mut c_ulonglong,
            location: *const CUmemLocation,
            ptr: CUdeviceptr,
        ) -> CUresult;

        /// Writes a new handle for another process, of a type that was requested at creation. The
        /// caller closes it. `flags` must be 0. Since 11.8.
        pub fn cuMemExportToShareableHandle(
            shareableHandle: *mut c_void,
            handle: CUmemGenericAllocationHandle,
            handleType: CUmemAllocationHandleType,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Opens exported memory. `osHandle` is a descriptor or `HANDLE` itself, cast to a pointer,
        /// but the address of a fabric handle. Since 11.8.
        pub fn cuMemImportFromShareableHandle(
            handle: *mut CUmemGenericAllocationHandle,
            osHandle: *mut c_void,
            shHandleType: CUmemAllocationHandleType,
        ) -> CUresult;

        /// Gives the unit, in bytes, of sizes and mapped addresses for such memory. Since 11.8.
        pub fn cuMemGetAllocationGranularity(
            granularity: *mut usize,
            prop: *const CUmemAllocationProp,
            option: CUmemAllocationGranularity_flags,
        ) -> CUresult;

        /// Tells what kind of memory a handle stands for. Since 11.8.
        pub fn cuMemGetAllocationPropertiesFromHandle(
            prop: *mut CUmemAllocationProp,
            handle: CUmemGenericAllocationHandle,
        ) -> CUresult;

        /// Finds the memory mapped at `addr`. The handle needs a [`cuMemRelease`] of its own.
        /// Since 11.8.
        pub fn cuMemRetainAllocationHandle(
            handle: *mut CUmemGenericAllocationHandle,
            addr: *mut c_void,
        ) -> CUresult;
    }
);
