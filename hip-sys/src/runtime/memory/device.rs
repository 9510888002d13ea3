//! Linear device memory.

use super::*;

/// The memory that [`hipMalloc`] gives. Since 6.4.
pub const hipDeviceMallocDefault: c_uint = 0x0;
/// Coherent with the host and other devices while kernels run. Since 6.4.
pub const hipDeviceMallocFinegrained: c_uint = 0x1;
/// An HSA signal of 8 bytes, for [`hipStreamWaitValue64`] and its kin. Since 6.4.
pub const hipMallocSignalMemory: c_uint = 0x2;
/// Bypasses the caches. A value of its own, not the two above combined. Since 6.4.
pub const hipDeviceMallocUncached: c_uint = 0x3;
/// In one physical piece. Since 6.4.
pub const hipDeviceMallocContiguous: c_uint = 0x4;

common_types::functions!(
    unsafe extern "C" {
        /// Allocates uninitialised bytes on the current device. Size 0 gives null. Since 6.4.
        pub fn hipMalloc(ptr: *mut *mut c_void, size: usize) -> hipError_t;

        /// [`hipMalloc`] for one special kind of memory, such as [`hipDeviceMallocFinegrained`].
        /// Since 6.4.
        pub fn hipExtMallocWithFlags(
            ptr: *mut *mut c_void,
            sizeBytes: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// Allocates `height` rows of `width` bytes, and gives their padded length. Since 6.4.
        pub fn hipMallocPitch(
            ptr: *mut *mut c_void,
            pitch: *mut usize,
            width: usize,
            height: usize,
        ) -> hipError_t;

        /// The driver-style [`hipMallocPitch`], which is also told how wide kernels' accesses
        /// are: 4, 8 or 16 bytes. Since 6.4.
        pub fn hipMemAllocPitch(
            dptr: *mut hipDeviceptr_t,
            pitch: *mut usize,
            widthInBytes: usize,
            height: usize,
            elementSizeBytes: c_uint,
        ) -> hipError_t;

        /// Allocates a volume with padded rows. The extent's width is in bytes. Since 6.4.
        pub fn hipMalloc3D(pitchedDevPtr: *mut hipPitchedPtr, extent: hipExtent) -> hipError_t;

        /// Waits for the device, then frees device or managed memory. Null is allowed. Since 6.4.
        pub fn hipFree(ptr: *mut c_void) -> hipError_t;

        /// Gives the current device's unused and total bytes. On Windows, `free` overlooks what
        /// other processes hold. Since 6.4.
        pub fn hipMemGetInfo(free: *mut usize, total: *mut usize) -> hipError_t;

        /// Finds a `__device__` variable, given the address of its host-side twin. Since 6.4.
        pub fn hipGetSymbolAddress(devPtr: *mut *mut c_void, symbol: *const c_void) -> hipError_t;

        /// Gives the bytes in a `__device__` variable, given its host-side twin. Since 6.4.
        pub fn hipGetSymbolSize(size: *mut usize, symbol: *const c_void) -> hipError_t;
    }
);
