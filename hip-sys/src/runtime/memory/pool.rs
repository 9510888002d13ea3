//! Pools, which allocate and free in stream order.

use super::*;

common_types::handles!(
    /// A cache of device memory that streams allocate from. Since 6.4.
    pub type hipMemPool_t = *mut ihipMemPoolHandle_t;
);

common_types::enums!(
    /// A setting or a counter of a pool. The three `Reuse` switches are an `int`; the others are
    /// bytes, in a `u64`. Since 6.4.
    #[repr(u32)]
    pub enum hipMemPoolAttr {
        /// Reuse another stream's block when events already order the two.
        hipMemPoolReuseFollowEventDependencies = 1,
        /// Reuse any block whose free has already run.
        hipMemPoolReuseAllowOpportunistic = 2,
        /// Make a stream wait for another, in order to reuse its block.
        hipMemPoolReuseAllowInternalDependencies = 3,
        /// How much the pool keeps across a synchronisation. It starts at 0.
        hipMemPoolAttrReleaseThreshold = 4,
        hipMemPoolAttrReservedMemCurrent = 5,
        /// Setting it to 0 restarts it.
        hipMemPoolAttrReservedMemHigh = 6,
        hipMemPoolAttrUsedMemCurrent = 7,
        /// Setting it to 0 restarts it.
        hipMemPoolAttrUsedMemHigh = 8,
    }
);

common_types::records!(
    /// What kind of memory a new pool holds. Start from `Default`. Since 6.4.
    #[layout(bits64(88, 8), bits32(80, 4))]
    pub struct hipMemPoolProps {
        pub allocType: hipMemAllocationType,
        /// How the pool may be exported.
        pub handleTypes: hipMemAllocationHandleType,
        pub location: hipMemLocation,
        /// A `SECURITY_ATTRIBUTES` for `hipMemHandleTypeWin32`; otherwise null.
        pub win32SecurityAttributes: *mut c_void,
        /// In bytes; 0 leaves it to the runtime.
        pub maxSize: usize,
        pub reserved: [c_uchar; 56],
    }

    /// Names one allocation of a shared pool, for another process. Since 6.4.
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct hipMemPoolPtrExportData {
        pub reserved: [c_uchar; 64],
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Gives an address at once, whose memory is there when the stream reaches this point. It
        /// comes from the current pool of the stream's device. Since 6.4.
        pub fn hipMallocAsync(
            dev_ptr: *mut *mut c_void,
            size: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// [`hipMallocAsync`] from a pool of the caller's choice. Since 6.4.
        pub fn hipMallocFromPoolAsync(
            dev_ptr: *mut *mut c_void,
            size: usize,
            mem_pool: hipMemPool_t,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Hands memory back to its pool when the stream reaches this point. Since 6.4.
        pub fn hipFreeAsync(dev_ptr: *mut c_void, stream: hipStream_t) -> hipError_t;

        /// Gives the pool that the device starts with, which cannot be destroyed. Since 6.4.
        pub fn hipDeviceGetDefaultMemPool(mem_pool: *mut hipMemPool_t, device: c_int)
        -> hipError_t;

        /// Gives the pool that [`hipMallocAsync`] uses on a device. Since 6.4.
        pub fn hipDeviceGetMemPool(mem_pool: *mut hipMemPool_t, device: c_int) -> hipError_t;

        /// Makes [`hipMallocAsync`] use another of that device's pools. Since 6.4.
        pub fn hipDeviceSetMemPool(device: c_int, mem_pool: hipMemPool_t) -> hipError_t;

        /// Makes an empty pool. Since 6.4.
        pub fn hipMemPoolCreate(
            mem_pool: *mut hipMemPool_t,
            pool_props: *const hipMemPoolProps,
        ) -> hipError_t;

        /// Gives up a pool, which goes away with its last allocation. Since 6.4.
        pub fn hipMemPoolDestroy(mem_pool: hipMemPool_t) -> hipError_t;

        /// Returns a pool's idle memory to the system, down to the given size. Since 6.4.
        pub fn hipMemPoolTrimTo(mem_pool: hipMemPool_t, min_bytes_to_hold: usize) -> hipError_t;

        /// Reads a setting or counter. `value` must fit its type. Since 6.4.
        pub fn hipMemPoolGetAttribute(
            mem_pool: hipMemPool_t,
            attr: hipMemPoolAttr,
            value: *mut c_void,
        ) -> hipError_t;

        /// Changes a setting to what `value` points to. Since 6.4.
        pub fn hipMemPoolSetAttribute(
            mem_pool: hipMemPool_t,
            attr: hipMemPoolAttr,
            value: *mut c_void,
        ) -> hipError_t;

        /// Tells what `location` may do with the pool's memory. Since 6.4.
        pub fn hipMemPoolGetAccess(
            flags: *mut hipMemAccessFlags,
            mem_pool: hipMemPool_t,
            location: *mut hipMemLocation,
        ) -> hipError_t;

        /// Opens or closes all of the pool's memory to `count` devices. Since 6.4.
        pub fn hipMemPoolSetAccess(
            mem_pool: hipMemPool_t,
            desc_list: *const hipMemAccessDesc,
            count: usize,
        ) -> hipError_t;

        /// Writes a system handle for the pool, of a type that it was created with. `flags` must
        /// be 0. Since 6.4.
        pub fn hipMemPoolExportToShareableHandle(
            shared_handle: *mut c_void,
            mem_pool: hipMemPool_t,
            handle_type: hipMemAllocationHandleType,
            flags: c_uint,
        ) -> hipError_t;

        /// Opens another process's pool, for importing from and not for allocating. Since 6.4.
        pub fn hipMemPoolImportFromShareableHandle(
            mem_pool: *mut hipMemPool_t,
            shared_handle: *mut c_void,
            handle_type: hipMemAllocationHandleType,
            flags: c_uint,
        ) -> hipError_t;

        /// Names an allocation for a process that has imported its pool. Since 6.4.
        pub fn hipMemPoolExportPointer(
            export_data: *mut hipMemPoolPtrExportData,
            dev_ptr: *mut c_void,
        ) -> hipError_t;

        /// Maps an exported allocation. Free it here before the exporter does. Since 6.4.
        pub fn hipMemPoolImportPointer(
            dev_ptr: *mut *mut c_void,
            mem_pool: hipMemPool_t,
            export_data: *mut hipMemPoolPtrExportData,
        ) -> hipError_t;
    }
);
