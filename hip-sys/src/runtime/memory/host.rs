//! Pinned host memory.

use super::*;

pub const hipHostMallocDefault: c_uint = 0x0;
/// Pinned for every device, not just the current one. Since 6.4.
pub const hipHostMallocPortable: c_uint = 0x1;
/// Kernels can reach it, through [`hipHostGetDevicePointer`]. Since 6.4.
pub const hipHostMallocMapped: c_uint = 0x2;
/// Has no effect on AMD. Since 6.4.
pub const hipHostMallocWriteCombined: c_uint = 0x4;
/// The device does not cache it. Linux only. Since 7.2.
pub const hipHostMallocUncached: c_uint = 0x1000_0000;
/// The thread's NUMA policy decides where it lies. Since 6.4.
pub const hipHostMallocNumaUser: c_uint = 0x2000_0000;
/// Host and device see each other's writes while a kernel runs. Since 6.4.
pub const hipHostMallocCoherent: c_uint = 0x4000_0000;
/// The device may cache it, so writes show only after synchronising. Since 6.4.
pub const hipHostMallocNonCoherent: c_uint = 0x8000_0000;

pub const hipHostAllocDefault: c_uint = 0x0;
/// The same as [`hipHostMallocPortable`]. Since 6.4.
pub const hipHostAllocPortable: c_uint = 0x1;
/// The same as [`hipHostMallocMapped`]. Since 6.4.
pub const hipHostAllocMapped: c_uint = 0x2;
/// The same as [`hipHostMallocWriteCombined`]. Since 6.4.
pub const hipHostAllocWriteCombined: c_uint = 0x4;
/// The same as [`hipHostMallocUncached`]. Since 7.2.
pub const hipHostAllocUncached: c_uint = 0x1000_0000;

/// Both portable and mapped. Since 6.4.
pub const hipHostRegisterDefault: c_uint = 0x0;
/// Pinned for every device, not just the current one. Since 6.4.
pub const hipHostRegisterPortable: c_uint = 0x1;
/// Kernels can reach it, through [`hipHostGetDevicePointer`]. Since 6.4.
pub const hipHostRegisterMapped: c_uint = 0x2;
/// The range is another device's memory-mapped I/O. Since 6.4.
pub const hipHostRegisterIoMemory: c_uint = 0x4;
/// Protects nothing on AMD, and is the same bit as [`hipExtHostRegisterCoarseGrained`]. Since 6.4.
pub const hipHostRegisterReadOnly: c_uint = 0x8;
/// Writes show on the other side only after synchronising. Since 6.4.
pub const hipExtHostRegisterCoarseGrained: c_uint = 0x8;
/// The device does not cache it. Linux only. Since 7.2.
pub const hipExtHostRegisterUncached: c_uint = 0x8000_0000;

common_types::functions!(
    unsafe extern "C" {
        /// Allocates pinned memory, which copies need in order to run in the background. Free it
        /// with [`hipHostFree`]. Since 6.4.
        pub fn hipHostMalloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t;

        /// [`hipHostMalloc`] under CUDA's name, with [`hipHostAllocMapped`] and its kin. Since 6.4.
        pub fn hipHostAlloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t;

        /// Allocates pinned memory. Deprecated: use [`hipHostMalloc`]. Since 6.4.
        pub fn hipMallocHost(ptr: *mut *mut c_void, size: usize) -> hipError_t;

        /// The driver-style [`hipMallocHost`]. Deprecated: use [`hipHostMalloc`]. Since 6.4.
        pub fn hipMemAllocHost(ptr: *mut *mut c_void, size: usize) -> hipError_t;

        /// Waits for the device, then frees pinned memory. Null is allowed. Since 6.4.
        pub fn hipHostFree(ptr: *mut c_void) -> hipError_t;

        /// [`hipHostFree`] under CUDA's name. Since 6.4.
        pub fn hipFreeHost(ptr: *mut c_void) -> hipError_t;

        /// Pins memory that the caller owns, and must keep until [`hipHostUnregister`]. Since 6.4.
        pub fn hipHostRegister(hostPtr: *mut c_void, sizeBytes: usize, flags: c_uint)
        -> hipError_t;

        /// Unpins the range that [`hipHostRegister`] pinned at this address. Since 6.4.
        pub fn hipHostUnregister(hostPtr: *mut c_void) -> hipError_t;

        /// Gives the address at which kernels see pinned memory. `flags` must be 0. Since 6.4.
        pub fn hipHostGetDevicePointer(
            devPtr: *mut *mut c_void,
            hstPtr: *mut c_void,
            flags: c_uint,
        ) -> hipError_t;

        /// Reads back the flags that pinned memory was allocated with. Since 6.4.
        pub fn hipHostGetFlags(flagsPtr: *mut c_uint, hostPtr: *mut c_void) -> hipError_t;
    }
);
