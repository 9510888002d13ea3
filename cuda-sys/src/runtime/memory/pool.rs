//! Pools, which allocate and free in stream order.

use super::*;

/// A pool of memory, the same type as the driver's `CUmemoryPool`. Since 12.0.
pub type cudaMemPool_t = *mut CUmemPoolHandle_st;

/// The pool will feed the GPU's decompression engine. Since 12.9.
pub const cudaMemPoolCreateUsageHwDecompress: c_ushort = 0x2;

common_types::enums!(
    /// The kind of memory in a pool. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemAllocationType {
        cudaMemAllocationTypeInvalid = 0,
        /// It stays where it was allocated.
        cudaMemAllocationTypePinned = 1,
        /// Since 13.0.
        cudaMemAllocationTypeManaged = 2,
    }

    /// The forms in which a pool can be handed to another process. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaMemAllocationHandleType {
        cudaMemHandleTypeNone = 0,
        cudaMemHandleTypePosixFileDescriptor = 1,
        cudaMemHandleTypeWin32 = 2,
        cudaMemHandleTypeWin32Kmt = 4,
        /// A [`cudaMemFabricHandle_t`]. Since 12.4.
        cudaMemHandleTypeFabric = 8,
    }

    /// A setting or a counter of a pool. Each names the type of its value. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemPoolAttr {
        /// `c_int`: reuse what a stream freed before an event that this one waited for.
        cudaMemPoolReuseFollowEventDependencies = 1,
        /// `c_int`: reuse whatever has been freed by now.
        cudaMemPoolReuseAllowOpportunistic = 2,
        /// `c_int`: make streams wait for each other, to reuse more.
        cudaMemPoolReuseAllowInternalDependencies = 3,
        /// `u64`: the bytes that the pool may keep past a synchronisation; 0 at first.
        cudaMemPoolAttrReleaseThreshold = 4,
        /// `u64`: the bytes taken from the system.
        cudaMemPoolAttrReservedMemCurrent = 5,
        /// `u64`: their peak. Setting 0 resets it.
        cudaMemPoolAttrReservedMemHigh = 6,
        /// `u64`: the bytes handed out.
        cudaMemPoolAttrUsedMemCurrent = 7,
        /// `u64`: their peak. Setting 0 resets it.
        cudaMemPoolAttrUsedMemHigh = 8,
        /// [`cudaMemAllocationType`]. Since 13.5.
        cudaMemPoolAttrAllocationType = 9,
        /// [`cudaMemAllocationHandleType`]. Since 13.5.
        cudaMemPoolAttrExportHandleTypes = 10,
        /// `c_int`. Since 13.5.
        cudaMemPoolAttrLocationId = 11,
        /// [`cudaMemLocationType`]. Since 13.5.
        cudaMemPoolAttrLocationType = 12,
        /// `u64`, in bytes. Since 13.5.
        cudaMemPoolAttrMaxPoolSize = 13,
        /// `c_int`. Since 13.5.
        cudaMemPoolAttrHwDecompressEnabled = 14,
        /// `c_int`; -1 for none. Since 13.5.
        cudaMemPoolAttrLocalityDomainId = 15,
    }
);

common_types::records!(
    /// What a new pool holds, and where. Fields newer than the runtime must be zero. On
    /// 32-bit targets, which have no CUDA 12 runtime, 12.0's header makes it larger. Since 12.0.
    #[layout(bits64(88, 8), bits32(80, 4))]
    pub struct cudaMemPoolProps {
        pub allocType: cudaMemAllocationType,
        pub handleTypes: cudaMemAllocationHandleType,
        pub location: cudaMemLocation,
        /// A `SECURITY_ATTRIBUTES` for `cudaMemHandleTypeWin32`, otherwise null.
        pub win32SecurityAttributes: *mut c_void,
        /// In bytes; 0 leaves it to the driver. Since 12.4.
        pub maxSize: usize,
        /// 0 or [`cudaMemPoolCreateUsageHwDecompress`]. Since 12.9.
        pub usage: c_ushort,
        pub reserved: [c_uchar; 53],
        pub reserved1: c_uchar,
    }

    /// Bytes that name one allocation of a shared pool to another process. Since 12.0.
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct cudaMemPoolPtrExportData {
        pub reserved: [c_uchar; 64],
    }

    /// Bytes that name a pool to another process or machine on the same GPU fabric. Since 12.4.
    #[alias(cudaMemFabricHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct cudaMemFabricHandle_t {
        pub reserved: [c_char; 64],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Allocates from the current pool of the stream's device. The address comes at once, but
        /// is usable only once the stream gets this far. Since 12.0.
        #[per_thread(cudaMallocAsync_ptsz)]
        pub fn cudaMallocAsync(
            devPtr: *mut *mut c_void,
            size: usize,
            hStream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaMallocAsync`, from a pool of the caller's choice. Since 12.0.
        #[per_thread(cudaMallocFromPoolAsync_ptsz)]
        pub fn cudaMallocFromPoolAsync(
            ptr: *mut *mut c_void,
            size: usize,
            memPool: cudaMemPool_t,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Returns memory to its pool once the stream gets this far. Since 12.0.
        #[per_thread(cudaFreeAsync_ptsz)]
        pub fn cudaFreeAsync(devPtr: *mut c_void, hStream: cudaStream_t) -> cudaError_t;

        /// Gives the pool that a device starts with, which cannot be destroyed. Since 12.0.
        pub fn cudaDeviceGetDefaultMemPool(
            memPool: *mut cudaMemPool_t,
            device: c_int,
        ) -> cudaError_t;

        /// Gives the pool that `cudaMallocAsync` uses on a device. Since 12.0.
        pub fn cudaDeviceGetMemPool(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t;

        /// Chooses which of a device's pools `cudaMallocAsync` uses. Since 12.0.
        pub fn cudaDeviceSetMemPool(device: c_int, memPool: cudaMemPool_t) -> cudaError_t;

        /// Makes an empty pool, which grows as it is used. Since 12.0.
        pub fn cudaMemPoolCreate(
            memPool: *mut cudaMemPool_t,
            poolProps: *const cudaMemPoolProps,
        ) -> cudaError_t;

        /// Gives up a pool. It lingers until its last allocation is freed. Since 12.0.
        pub fn cudaMemPoolDestroy(memPool: cudaMemPool_t) -> cudaError_t;

        /// Hands a pool's idle memory back to the system, down to `minBytesToKeep`. Since 12.0.
        pub fn cudaMemPoolTrimTo(memPool: cudaMemPool_t, minBytesToKeep: usize) -> cudaError_t;

        /// Changes a setting. `value` points to the type that `attr` names. Since 12.0.
        pub fn cudaMemPoolSetAttribute(
            memPool: cudaMemPool_t,
            attr: cudaMemPoolAttr,
            value: *mut c_void,
        ) -> cudaError_t;

        /// Reads a setting or a counter into the type that `attr` names. Since 12.0.
        pub fn cudaMemPoolGetAttribute(
            memPool: cudaMemPool_t,
            attr: cudaMemPoolAttr,
            value: *mut c_void,
        ) -> cudaError_t;

        /// Says which devices may reach a pool's memory; peer access has no say. Since 12.0.
        pub fn cudaMemPoolSetAccess(
            memPool: cudaMemPool_t,
            descList: *const cudaMemAccessDesc,
            count: usize,
        ) -> cudaError_t;

        /// Gives what one location may do with a pool's memory. Since 12.0.
        pub fn cudaMemPoolGetAccess(
            flags: *mut cudaMemAccessFlags,
            memPool: cudaMemPool_t,
            location: *mut cudaMemLocation,
        ) -> cudaError_t;

        /// Writes a handle for another process, of a type that the pool was made for. `flags` must
        /// be 0. Since 12.0.
        pub fn cudaMemPoolExportToShareableHandle(
            shareableHandle: *mut c_void,
            memPool: cudaMemPool_t,
            handleType: cudaMemAllocationHandleType,
            flags: c_uint,
        ) -> cudaError_t;

        /// Opens another process's pool, to import its allocations but make none. A file
        /// descriptor is cast to the pointer, not pointed to. Since 12.0.
        pub fn cudaMemPoolImportFromShareableHandle(
            memPool: *mut cudaMemPool_t,
            shareableHandle: *mut c_void,
            handleType: cudaMemAllocationHandleType,
            flags: c_uint,
        ) -> cudaError_t;

        /// Names an allocation for a process that has imported its pool. Since 12.0.
        pub fn cudaMemPoolExportPointer(
            exportData: *mut cudaMemPoolPtrExportData,
            ptr: *mut c_void,
        ) -> cudaError_t;

        /// Maps an exported allocation, which must be freed here before its owner frees it.
        /// Since 12.0.
        pub fn cudaMemPoolImportPointer(
            ptr: *mut *mut c_void,
            memPool: cudaMemPool_t,
            exportData: *mut cudaMemPoolPtrExportData,
        ) -> cudaError_t;
    }
);
