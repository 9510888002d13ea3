//! Choosing a device and setting it up.

use super::*;

/// The runtime picks how a waiting thread behaves, from the number of contexts and CPUs.
pub const cudaDeviceScheduleAuto: c_uint = 0x00;
/// A waiting thread keeps its CPU busy, and so wakes soonest.
pub const cudaDeviceScheduleSpin: c_uint = 0x01;
/// A waiting thread polls, but lets others run.
pub const cudaDeviceScheduleYield: c_uint = 0x02;
/// A waiting thread sleeps.
pub const cudaDeviceScheduleBlockingSync: c_uint = 0x04;
/// Deprecated for [`cudaDeviceScheduleBlockingSync`].
pub const cudaDeviceBlockingSync: c_uint = 0x04;
pub const cudaDeviceScheduleMask: c_uint = 0x07;
/// Kernels may reach pinned host memory.
pub const cudaDeviceMapHost: c_uint = 0x08;
/// Local memory that grew for one launch stays that large.
pub const cudaDeviceLmemResizeToMax: c_uint = 0x10;
/// A copy or fill without `Async` always finishes before it returns. Since 12.4.
pub const cudaDeviceSyncMemops: c_uint = 0x80;
/// Every device flag. In 12.0, which has fewer, C defines it as `0x1f`.
pub const cudaDeviceMask: c_uint = 0xff;

/// Makes `cudaInitDevice` apply its `deviceFlags`.
pub const cudaInitDeviceFlagsAreValid: c_uint = 0x01;

common_types::enums!(
    /// A budget of the current device, in bytes unless it says otherwise. Since 12.0.
    #[repr(u32)]
    pub enum cudaLimit {
        /// For each GPU thread.
        cudaLimitStackSize = 0,
        cudaLimitPrintfFifoSize = 1,
        /// For `malloc` inside kernels.
        cudaLimitMallocHeapSize = 2,
        /// In levels of nested launches.
        cudaLimitDevRuntimeSyncDepth = 3,
        /// In launches.
        cudaLimitDevRuntimePendingLaunchCount = 4,
        /// A hint, from 0 to 128.
        cudaLimitMaxL2FetchGranularity = 5,
        cudaLimitPersistingL2CacheSize = 6,
        /// Since 13.5.
        cudaLimitPerBlockMemorySize = 10,
    }

    /// A wish for how on-chip memory is divided between L1 cache and shared memory. Since 12.0.
    #[repr(u32)]
    pub enum cudaFuncCache {
        cudaFuncCachePreferNone = 0,
        cudaFuncCachePreferShared = 1,
        cudaFuncCachePreferL1 = 2,
        cudaFuncCachePreferEqual = 3,
    }

    /// The width of shared memory's banks. Deprecated: it is fixed on current GPUs. Since 12.0.
    #[repr(u32)]
    pub enum cudaSharedMemConfig {
        cudaSharedMemBankSizeDefault = 0,
        cudaSharedMemBankSizeFourByte = 1,
        cudaSharedMemBankSizeEightByte = 2,
    }

    /// Whose incoming RDMA writes a flush covers. Since 12.0.
    #[repr(u32)]
    pub enum cudaFlushGPUDirectRDMAWritesTarget {
        cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0,
    }

    /// Who must see RDMA writes once they are flushed. Since 12.0.
    #[repr(u32)]
    pub enum cudaFlushGPUDirectRDMAWritesScope {
        cudaFlushGPUDirectRDMAWritesToOwner = 100,
        cudaFlushGPUDirectRDMAWritesToAllDevices = 200,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Counts the GPUs that this process can see. With none, it fails. Since 12.0.
        pub fn cudaGetDeviceCount(count: *mut c_int) -> cudaError_t;

        /// Makes a device the calling thread's, and creates its primary context if need be.
        /// Since 12.0.
        pub fn cudaSetDevice(device: c_int) -> cudaError_t;

        /// Gives the ordinal of the calling thread's device. Since 12.0.
        pub fn cudaGetDevice(device: *mut c_int) -> cudaError_t;

        /// Creates a device's primary context, and leaves the thread's device as it is. Since 12.0.
        pub fn cudaInitDevice(device: c_int, deviceFlags: c_uint, flags: c_uint) -> cudaError_t;

        /// Lists the devices to try, in order, for a thread that has not chosen one. Since 12.0.
        pub fn cudaSetValidDevices(device_arr: *mut c_int, len: c_int) -> cudaError_t;

        /// Sets how threads wait for the current device, and its other `cudaDevice*` flags.
        /// Since 12.0.
        pub fn cudaSetDeviceFlags(flags: c_uint) -> cudaError_t;

        /// Gives the `cudaDevice*` flags in force for the calling thread. Since 12.0.
        pub fn cudaGetDeviceFlags(flags: *mut c_uint) -> cudaError_t;

        /// Blocks until every stream of the current device is idle. Since 12.0.
        pub fn cudaDeviceSynchronize() -> cudaError_t;

        /// Destroys the current device's primary context for the whole process. Its streams,
        /// events and memory are gone for every thread and library. Since 12.0.
        pub fn cudaDeviceReset() -> cudaError_t;

        /// Asks for another budget. The driver may round it, so read it back. Since 12.0.
        pub fn cudaDeviceSetLimit(limit: cudaLimit, value: usize) -> cudaError_t;

        /// Gives the budget in force. Since 12.0.
        pub fn cudaDeviceGetLimit(pValue: *mut usize, limit: cudaLimit) -> cudaError_t;

        /// Sets the cache split for kernels that have no wish of their own. Since 12.0.
        pub fn cudaDeviceSetCacheConfig(cacheConfig: cudaFuncCache) -> cudaError_t;

        /// Gives the device-wide wish for the cache split. Since 12.0.
        pub fn cudaDeviceGetCacheConfig(pCacheConfig: *mut cudaFuncCache) -> cudaError_t;

        /// Sets the bank width where a GPU has a choice. Deprecated, with no successor. Since 12.0.
        pub fn cudaDeviceSetSharedMemConfig(config: cudaSharedMemConfig) -> cudaError_t;

        /// Gives the bank width in force. Deprecated, with no successor. Since 12.0.
        pub fn cudaDeviceGetSharedMemConfig(pConfig: *mut cudaSharedMemConfig) -> cudaError_t;

        /// Blocks until what other PCI devices wrote to GPU memory can be seen in `scope`.
        /// Since 12.0.
        pub fn cudaDeviceFlushGPUDirectRDMAWrites(
            target: cudaFlushGPUDirectRDMAWritesTarget,
            scope: cudaFlushGPUDirectRDMAWritesScope,
        ) -> cudaError_t;
    }
);
