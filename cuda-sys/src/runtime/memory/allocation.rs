//! Linear device memory.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Allocates `size` uninitialised bytes on the current device, aligned to at least 256.
        /// Since 12.0.
        pub fn cudaMalloc(devPtr: *mut *mut c_void, size: usize) -> cudaError_t;

        /// Allocates `height` rows of `width` bytes, and gives the padded row length that it chose.
        /// Since 12.0.
        pub fn cudaMallocPitch(
            devPtr: *mut *mut c_void,
            pitch: *mut usize,
            width: usize,
            height: usize,
        ) -> cudaError_t;

        /// Allocates a volume with padded rows. The extent's width is in bytes. Since 12.0.
        pub fn cudaMalloc3D(pitchedDevPtr: *mut cudaPitchedPtr, extent: cudaExtent) -> cudaError_t;

        /// Releases device or managed memory, and may wait for the device. Null is allowed.
        /// Since 12.0.
        pub fn cudaFree(devPtr: *mut c_void) -> cudaError_t;

        /// Gives the free and the total bytes of the current device, counting all processes.
        /// Since 12.0.
        pub fn cudaMemGetInfo(free: *mut usize, total: *mut usize) -> cudaError_t;

        /// Gives the device address of a `__device__` or `__constant__` variable. `symbol` is the
        /// host address that nvcc registered for it, never its name. Since 12.0.
        pub fn cudaGetSymbolAddress(devPtr: *mut *mut c_void, symbol: *const c_void)
        -> cudaError_t;

        /// Gives the bytes in a variable that nvcc registered. Since 12.0.
        pub fn cudaGetSymbolSize(size: *mut usize, symbol: *const c_void) -> cudaError_t;
    }
);
