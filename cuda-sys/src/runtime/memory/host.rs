//! Pinned host memory, which a device can copy without the CPU.

use super::*;

pub const cudaHostAllocDefault: c_uint = 0x00;
/// It counts as pinned in every context.
pub const cudaHostAllocPortable: c_uint = 0x01;
/// Kernels may reach it.
pub const cudaHostAllocMapped: c_uint = 0x02;
/// It bypasses the CPU's caches, so the host reads it very slowly.
pub const cudaHostAllocWriteCombined: c_uint = 0x04;

pub const cudaHostRegisterDefault: c_uint = 0x00;
/// It counts as pinned in every context.
pub const cudaHostRegisterPortable: c_uint = 0x01;
/// Kernels may reach it.
pub const cudaHostRegisterMapped: c_uint = 0x02;
/// The range belongs to another PCI device.
pub const cudaHostRegisterIoMemory: c_uint = 0x04;
/// The device will only read it.
pub const cudaHostRegisterReadOnly: c_uint = 0x08;

common_types::functions!(
    unsafe extern "system" {
        /// Allocates pinned host memory, which `cudaFreeHost` releases. Since 12.0.
        pub fn cudaMallocHost(ptr: *mut *mut c_void, size: usize) -> cudaError_t;

        /// Like `cudaMallocHost`, with `cudaHostAlloc*` flags. Since 12.0.
        pub fn cudaHostAlloc(pHost: *mut *mut c_void, size: usize, flags: c_uint) -> cudaError_t;

        /// Releases what `cudaMallocHost` or `cudaHostAlloc` gave. Since 12.0.
        pub fn cudaFreeHost(ptr: *mut c_void) -> cudaError_t;

        /// Pins memory that the caller owns, and must not free before unregistering. Since 12.0.
        pub fn cudaHostRegister(ptr: *mut c_void, size: usize, flags: c_uint) -> cudaError_t;

        /// Unpins a range, given the very address that was registered. Since 12.0.
        pub fn cudaHostUnregister(ptr: *mut c_void) -> cudaError_t;

        /// Gives the address at which kernels see mapped host memory. `flags` must be 0.
        /// Since 12.0.
        pub fn cudaHostGetDevicePointer(
            pDevice: *mut *mut c_void,
            pHost: *mut c_void,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the `cudaHostAlloc*` flags of a pinned allocation. Since 12.0.
        pub fn cudaHostGetFlags(pFlags: *mut c_uint, pHost: *mut c_void) -> cudaError_t;
    }
);
