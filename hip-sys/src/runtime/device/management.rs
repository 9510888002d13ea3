//! Finding, selecting and configuring devices.

use super::*;

/// A device, by the same ordinal that [`hipSetDevice`] takes. Since 6.4.
pub type hipDevice_t = c_int;

/// Stands for the host where a device ordinal is expected. Since 6.4.
pub const hipCpuDeviceId: c_int = -1;
/// What a query gives where no single device is the answer. Since 6.4.
pub const hipInvalidDeviceId: c_int = -2;

/// The runtime picks how the host waits. Since 6.4.
pub const hipDeviceScheduleAuto: c_uint = 0x0;
/// The host waits in a busy loop. Since 6.4.
pub const hipDeviceScheduleSpin: c_uint = 0x1;
/// The host gives up its time slice while it waits. Since 6.4.
pub const hipDeviceScheduleYield: c_uint = 0x2;
/// The host sleeps while it waits. Since 6.4.
pub const hipDeviceScheduleBlockingSync: c_uint = 0x4;
/// The bits of the device flags that say how the host waits. Since 6.4.
pub const hipDeviceScheduleMask: c_uint = 0x7;
/// Pinned host memory can be mapped for the device. Since 6.4.
pub const hipDeviceMapHost: c_uint = 0x8;
/// Accepted for the sake of ported CUDA code. Since 6.4.
pub const hipDeviceLmemResizeToMax: c_uint = 0x10;

common_types::enums!(
    /// A budget of the current device. Since 6.4.
    #[repr(u32)]
    pub enum hipLimit_t {
        /// Bytes a thread.
        hipLimitStackSize = 0x0,
        hipLimitPrintfFifoSize = 0x1,
        /// Bytes for `malloc` inside kernels.
        hipLimitMallocHeapSize = 0x2,
        /// The lowest that `hipExtLimitScratchCurrent` may be; read-only. Since 7.2.
        hipExtLimitScratchMin = 0x1000,
        /// The highest that `hipExtLimitScratchCurrent` may be; read-only. Since 7.2.
        hipExtLimitScratchMax = 0x1001,
        /// The threshold for scratch memory, in bytes. Since 7.2.
        hipExtLimitScratchCurrent = 0x1002,
    }

    /// A wish for dividing on-chip memory between L1 and shared memory, which AMD GPUs ignore.
    /// Since 6.4.
    #[repr(u32)]
    pub enum hipFuncCache_t {
        hipFuncCachePreferNone = 0,
        hipFuncCachePreferShared = 1,
        hipFuncCachePreferL1 = 2,
        hipFuncCachePreferEqual = 3,
    }

    /// A wish for the width of shared memory's banks, which AMD GPUs ignore. Since 6.4.
    #[repr(u32)]
    pub enum hipSharedMemConfig {
        hipSharedMemBankSizeDefault = 0,
        hipSharedMemBankSizeFourByte = 1,
        hipSharedMemBankSizeEightByte = 2,
    }
);

common_types::records!(
    /// Sixteen bytes that identify a device whatever its ordinal. Since 6.4.
    #[alias(hipUUID_t)]
    #[layout(bits64(16, 1), bits32(16, 1))]
    pub struct hipUUID {
        pub bytes: [c_char; 16],
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Counts the visible GPUs. With none, it fails with `hipErrorNoDevice`. Since 6.4.
        pub fn hipGetDeviceCount(count: *mut c_int) -> hipError_t;

        /// Gives the ordinal of the device that this thread's calls go to. Since 6.4.
        pub fn hipGetDevice(deviceId: *mut c_int) -> hipError_t;

        /// Sends this thread's later calls to a device. Other threads keep their own. Since 6.4.
        pub fn hipSetDevice(deviceId: c_int) -> hipError_t;

        /// Lists, best first, the ordinals that this thread may fall back on. Since 6.4.
        pub fn hipSetValidDevices(device_arr: *mut c_int, len: c_int) -> hipError_t;

        /// Checks an ordinal, and gives it back as a [`hipDevice_t`]. Since 6.4.
        pub fn hipDeviceGet(device: *mut hipDevice_t, ordinal: c_int) -> hipError_t;

        /// Finds the device at a PCI address such as `0000:03:00.0`. Since 6.4.
        pub fn hipDeviceGetByPCIBusId(device: *mut c_int, pciBusId: *const c_char) -> hipError_t;

        /// Writes the PCI address as text, into a buffer of `len` bytes. Since 6.4.
        pub fn hipDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, device: c_int)
        -> hipError_t;

        /// Writes the product's name, into a buffer of `len` bytes. Since 6.4.
        pub fn hipDeviceGetName(name: *mut c_char, len: c_int, device: hipDevice_t) -> hipError_t;

        /// Gives the identifier that stays the same when ordinals change. Since 6.4.
        pub fn hipDeviceGetUuid(uuid: *mut hipUUID, device: hipDevice_t) -> hipError_t;

        /// Gives the size of the device's memory, used or not. Since 6.4.
        pub fn hipDeviceTotalMem(bytes: *mut usize, device: hipDevice_t) -> hipError_t;

        /// Gives the hardware's generation. To pick code for it, use `gcnArchName` in
        /// [`hipDeviceProp_t`] instead. Since 6.4.
        pub fn hipDeviceComputeCapability(
            major: *mut c_int,
            minor: *mut c_int,
            device: hipDevice_t,
        ) -> hipError_t;

        /// Blocks until every stream of the current device is idle. Since 6.4.
        pub fn hipDeviceSynchronize() -> hipError_t;

        /// Throws away this process's state on the current device. Its allocations, streams and
        /// events dangle afterwards, in every thread. Since 6.4.
        pub fn hipDeviceReset() -> hipError_t;

        /// Reads back what [`hipSetDeviceFlags`] set. Since 6.4.
        pub fn hipGetDeviceFlags(flags: *mut c_uint) -> hipError_t;

        /// Chooses how the host waits for the current device, with [`hipDeviceScheduleSpin`] and
        /// its kin. Since 6.4.
        pub fn hipSetDeviceFlags(flags: c_uint) -> hipError_t;

        /// Reads one of the current device's budgets. Since 6.4.
        pub fn hipDeviceGetLimit(pValue: *mut usize, limit: hipLimit_t) -> hipError_t;

        /// Changes one of the current device's budgets. Since 6.4.
        pub fn hipDeviceSetLimit(limit: hipLimit_t, value: usize) -> hipError_t;

        /// Reads the current device's preference between L1 and shared memory. Since 6.4.
        pub fn hipDeviceGetCacheConfig(cacheConfig: *mut hipFuncCache_t) -> hipError_t;

        /// States a preference between L1 and shared memory, to no effect on AMD. Since 6.4.
        pub fn hipDeviceSetCacheConfig(cacheConfig: hipFuncCache_t) -> hipError_t;

        /// Reads the width of the current device's shared-memory banks. Since 6.4.
        pub fn hipDeviceGetSharedMemConfig(pConfig: *mut hipSharedMemConfig) -> hipError_t;

        /// Asks for a width of shared-memory banks, to no effect on AMD. Since 6.4.
        pub fn hipDeviceSetSharedMemConfig(config: hipSharedMemConfig) -> hipError_t;
    }
);
