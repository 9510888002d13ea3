//! Memory pools: allocating and freeing in stream order.

use super::prelude::*;

/// A cache of memory from which streams allocate. Since 11.8.
pub type CUmemoryPool = *mut CUmemPoolHandle_st;

/// [`cuMemBatchDecompressAsync`] may use the pool's memory. Since 12.9.
pub const CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: c_ushort = 0x2;

common_types::enums!(
    /// A setting or a counter of a pool. Each names the type of its value. Since 11.8.
    #[alias(CUmemPool_attribute_enum)]
    #[repr(u32)]
    pub enum CUmemPool_attribute {
        /// `c_int`: a stream may take what another freed, if it already waits for that free.
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
        /// `c_int`: a stream may take what another happens to have finished freeing.
        CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC = 2,
        /// `c_int`: the driver may make a stream wait for another's free.
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
        /// `u64`: the bytes that the pool keeps across a synchronisation. It starts at 0.
        CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4,
        /// `u64`: the bytes held, in use or not.
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT = 5,
        /// `u64`: the peak of the bytes held. Set it to 0 to start over.
        CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH = 6,
        /// `u64`: the bytes handed out.
        CU_MEMPOOL_ATTR_USED_MEM_CURRENT = 7,
        /// `u64`: the peak of the bytes handed out. Set it to 0 to start over.
        CU_MEMPOOL_ATTR_USED_MEM_HIGH = 8,
        /// [`CUmemAllocationType`]. Since 13.5.
        CU_MEMPOOL_ATTR_ALLOCATION_TYPE = 9,
        /// [`CUmemAllocationHandleType`]; none for an imported pool. Since 13.5.
        CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES = 10,
        /// `c_int`. Since 13.5.
        CU_MEMPOOL_ATTR_LOCATION_ID = 11,
        /// [`CUmemLocationType`]. Since 13.5.
        CU_MEMPOOL_ATTR_LOCATION_TYPE = 12,
        /// `u64`: bytes, or 0 for no limit. Since 13.5.
        CU_MEMPOOL_ATTR_MAX_POOL_SIZE = 13,
        /// `c_int`. Since 13.5.
        CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED = 14,
        /// `c_int`: -1 where the pool spans its device. Since 13.5.
        CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID = 15,
    }
);

common_types::records!(
    /// The kind of memory that a pool holds, and where. Leave 0 in the fields that are newer than
    /// the driver. On 32-bit targets, 11.8 and 12.0 expect 4 more zero bytes after it. Since 11.8.
    #[alias(CUmemPoolProps_st, CUmemPoolProps_v1)]
    #[layout(bits64(88, 8), bits32(80, 4))]
    pub struct CUmemPoolProps {
        pub allocType: CUmemAllocationType,
        /// How the pool can be exported later.
        pub handleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        /// A `SECURITY_ATTRIBUTES` with `CU_MEM_HANDLE_TYPE_WIN32`, otherwise null.
        pub win32SecurityAttributes: *mut c_void,
        /// In bytes; 0 leaves the limit to the driver. Since 12.4.
        pub maxSize: usize,
        /// `CU_MEM_POOL_CREATE_USAGE_*` bits. Since 12.9.
        pub usage: c_ushort,
        /// 1 if other devices, such as network cards, will access the memory directly. Since 13.5.
        pub gpuDirectRDMACapable: c_uchar,
        /// Must be 0.
        pub reserved: [c_uchar; 53],
    }

    /// Plain bytes that stand for one allocation of a shared pool in another process. Since 11.8.
    #[alias(CUmemPoolPtrExportData_st, CUmemPoolPtrExportData_v1)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct CUmemPoolPtrExportData {
        pub reserved: [c_uchar; 64],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Allocates from the current pool of the stream's device. The address comes at once, but
        /// only work ordered after this point of the stream may use it. Since 11.8.
        #[per_thread(cuMemAllocAsync_ptsz)]
        pub fn cuMemAllocAsync(
            dptr: *mut CUdeviceptr,
            bytesize: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// [`cuMemAllocAsync`] from a chosen pool, which may be another device's. Since 11.8.
        #[per_thread(cuMemAllocFromPoolAsync_ptsz)]
        pub fn cuMemAllocFromPoolAsync(
            dptr: *mut CUdeviceptr,
            bytesize: usize,
            pool: CUmemoryPool,
            hStream: CUstream,
        ) -> CUresult;

        /// Frees when the stream gets this far. Every use, on any stream, must be ordered before
        /// that. Since 11.8.
        #[per_thread(cuMemFreeAsync_ptsz)]
        pub fn cuMemFreeAsync(dptr: CUdeviceptr, hStream: CUstream) -> CUresult;

        /// Makes an empty pool, which grows as it is used. Since 11.8.
        pub fn cuMemPoolCreate(
            pool: *mut CUmemoryPool,
            poolProps: *const CUmemPoolProps,
        ) -> CUresult;

        /// Destroys a pool as soon as its last allocation is freed, without waiting. Default pools
        /// are refused. Since 11.8.
        pub fn cuMemPoolDestroy(pool: CUmemoryPool) -> CUresult;

        /// Shrinks a pool towards `minBytesToKeep`, as far as its idle memory allows. Since 11.8.
        pub fn cuMemPoolTrimTo(pool: CUmemoryPool, minBytesToKeep: usize) -> CUresult;

        /// Changes a setting. `value` points to the type that `attr` names. Since 11.8.
        pub fn cuMemPoolSetAttribute(
            pool: CUmemoryPool,
            attr: CUmemPool_attribute,
            value: *mut c_void,
        ) -> CUresult;

        /// Reads a setting or a counter into the type that `attr` names. Since 11.8.
        pub fn cuMemPoolGetAttribute(
            pool: CUmemoryPool,
            attr: CUmemPool_attribute,
            value: *mut c_void,
        ) -> CUresult;

        /// Grants or withdraws access to all of a pool's memory, for `count` locations. Peer access
        /// between contexts has no bearing on pools. Since 11.8.
        pub fn cuMemPoolSetAccess(
            pool: CUmemoryPool,
            map: *const CUmemAccessDesc,
            count: usize,
        ) -> CUresult;

        /// Tells what `location` may do with a pool's memory. Since 11.8.
        pub fn cuMemPoolGetAccess(
            flags: *mut CUmemAccess_flags,
            memPool: CUmemoryPool,
            location: *mut CUmemLocation,
        ) -> CUresult;

        /// Gives the driver's own pool for a place and a kind of memory. Since 13.0.
        pub fn cuMemGetDefaultMemPool(
            pool_out: *mut CUmemoryPool,
            location: *mut CUmemLocation,
            type_: CUmemAllocationType,
        ) -> CUresult;

        /// Gives the pool in force for a place and a kind of memory: the last one set, or else the
        /// default. Since 13.0.
        pub fn cuMemGetMemPool(
            pool: *mut CUmemoryPool,
            location: *mut CUmemLocation,
            type_: CUmemAllocationType,
        ) -> CUresult;

        /// Puts a pool in force. `location` and `type_` must be the pool's own. Since 13.0.
        pub fn cuMemSetMemPool(
            location: *mut CUmemLocation,
            type_: CUmemAllocationType,
            pool: CUmemoryPool,
        ) -> CUresult;

        /// Writes a handle by which another process can open the pool, of a type that was requested
        /// at creation. `flags` must be 0. Since 11.8.
        pub fn cuMemPoolExportToShareableHandle(
            handle_out: *mut c_void,
            pool: CUmemoryPool,
            handleType: CUmemAllocationHandleType,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Opens another process's pool, to import its allocations; it cannot make new ones.
        /// `flags` must be 0. Since 11.8.
        pub fn cuMemPoolImportFromShareableHandle(
            pool_out: *mut CUmemoryPool,
            handle: *mut c_void,
            handleType: CUmemAllocationHandleType,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Describes one allocation for a process that has opened its pool. Since 11.8.
        pub fn cuMemPoolExportPointer(
            shareData_out: *mut CUmemPoolPtrExportData,
            ptr: CUdeviceptr,
        ) -> CUresult;

        /// Gives this process's address for an exported allocation. Free it here before the
        /// exporter frees it. Since 11.8.
        pub fn cuMemPoolImportPointer(
            ptr_out: *mut CUdeviceptr,
            pool: CUmemoryPool,
            shareData: *mut CUmemPoolPtrExportData,
        ) -> CUresult;
    }
);
