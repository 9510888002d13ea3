//! Filling memory with one byte.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Fills `count` bytes with the low byte of `value`, in the default stream. It may return
        /// before the fill ends. Since 12.0.
        #[per_thread(cudaMemset_ptds)]
        pub fn cudaMemset(devPtr: *mut c_void, value: c_int, count: usize) -> cudaError_t;

        /// Queues a `cudaMemset` in a stream. Since 12.0.
        #[per_thread(cudaMemsetAsync_ptsz)]
        pub fn cudaMemsetAsync(
            devPtr: *mut c_void,
            value: c_int,
            count: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaMemset`, for the first `width` bytes of `height` pitched rows. Since 12.0.
        #[per_thread(cudaMemset2D_ptds)]
        pub fn cudaMemset2D(
            devPtr: *mut c_void,
            pitch: usize,
            value: c_int,
            width: usize,
            height: usize,
        ) -> cudaError_t;

        /// Queues a `cudaMemset2D` in a stream. Since 12.0.
        #[per_thread(cudaMemset2DAsync_ptsz)]
        pub fn cudaMemset2DAsync(
            devPtr: *mut c_void,
            pitch: usize,
            value: c_int,
            width: usize,
            height: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaMemset`, for a box at the start of a volume. The width is in bytes.
        /// Since 12.0.
        #[per_thread(cudaMemset3D_ptds)]
        pub fn cudaMemset3D(
            pitchedDevPtr: cudaPitchedPtr,
            value: c_int,
            extent: cudaExtent,
        ) -> cudaError_t;

        /// Queues a `cudaMemset3D` in a stream. Since 12.0.
        #[per_thread(cudaMemset3DAsync_ptsz)]
        pub fn cudaMemset3DAsync(
            pitchedDevPtr: cudaPitchedPtr,
            value: c_int,
            extent: cudaExtent,
            stream: cudaStream_t,
        ) -> cudaError_t;
    }
);
