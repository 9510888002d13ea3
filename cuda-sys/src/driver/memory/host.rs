//! Pinned host memory, which a device reads and writes directly.

use super::*;

/// Every context treats the allocation as pinned, not only the current one. Since 11.8.
pub const CU_MEMHOSTALLOC_PORTABLE: c_uint = 0x01;
/// Kernels can reach the allocation; see [`cuMemHostGetDevicePointer_v2`]. Since 11.8.
pub const CU_MEMHOSTALLOC_DEVICEMAP: c_uint = 0x02;
/// Bypasses the CPU's caches: good for uploads, very slow for the CPU to read. Since 11.8.
pub const CU_MEMHOSTALLOC_WRITECOMBINED: c_uint = 0x04;

/// Every context treats the range as pinned, not only the current one. Since 11.8.
pub const CU_MEMHOSTREGISTER_PORTABLE: c_uint = 0x01;
/// Kernels can reach the range; see [`cuMemHostGetDevicePointer_v2`]. Since 11.8.
pub const CU_MEMHOSTREGISTER_DEVICEMAP: c_uint = 0x02;
/// The range is not RAM but another device's memory or registers. Since 11.8.
pub const CU_MEMHOSTREGISTER_IOMEMORY: c_uint = 0x04;
/// Devices only read the range, so its pages need not be writable. Since 11.8.
pub const CU_MEMHOSTREGISTER_READ_ONLY: c_uint = 0x08;

common_types::functions!(
    unsafe extern "system" {
        /// [`cuMemHostAlloc`] with no flags. Since 11.8.
        #[alias(cuMemAllocHost)]
        pub fn cuMemAllocHost_v2(pp: *mut *mut c_void, bytesize: usize) -> CUresult;

        /// Allocates host memory that is never paged out, so that copies need no staging and can
        /// overlap other work. `Flags` are `CU_MEMHOSTALLOC_*` bits. Since 11.8.
        pub fn cuMemHostAlloc(pp: *mut *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult;

        /// Frees what [`cuMemHostAlloc`] or [`cuMemAllocHost_v2`] gave. Since 11.8.
        pub fn cuMemFreeHost(p: *mut c_void) -> CUresult;

        /// Translates an address in mapped, pinned memory for use by kernels. `Flags` must be 0.
        /// Since 11.8.
        #[alias(cuMemHostGetDevicePointer)]
        pub fn cuMemHostGetDevicePointer_v2(
            pdptr: *mut CUdeviceptr,
            p: *mut c_void,
            Flags: c_uint,
        ) -> CUresult;

        /// Gives the `CU_MEMHOSTALLOC_*` bits of the pinned allocation at `p`. Since 11.8.
        pub fn cuMemHostGetFlags(pFlags: *mut c_uint, p: *mut c_void) -> CUresult;

        /// Pins memory that the caller owns and must keep until [`cuMemHostUnregister`]. `Flags`
        /// are `CU_MEMHOSTREGISTER_*` bits. Since 11.8.
        #[alias(cuMemHostRegister)]
        pub fn cuMemHostRegister_v2(p: *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult;

        /// Unpins the range that was registered at exactly `p`, without freeing it. Since 11.8.
        pub fn cuMemHostUnregister(p: *mut c_void) -> CUresult;
    }
);
