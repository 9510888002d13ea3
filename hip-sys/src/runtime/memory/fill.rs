//! Filling device memory.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Sets each byte to the low byte of `value`. It may return before that is done. Since 6.4.
        #[per_thread(hipMemset_spt)]
        pub fn hipMemset(dst: *mut c_void, value: c_int, sizeBytes: usize) -> hipError_t;

        /// Queues a [`hipMemset`] on a stream. Since 6.4.
        #[per_thread(hipMemsetAsync_spt)]
        pub fn hipMemsetAsync(
            dst: *mut c_void,
            value: c_int,
            sizeBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Sets the first `width` bytes of each of `height` rows. Since 6.4.
        #[per_thread(hipMemset2D_spt)]
        pub fn hipMemset2D(
            dst: *mut c_void,
            pitch: usize,
            value: c_int,
            width: usize,
            height: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemset2D`] on a stream. Since 6.4.
        #[per_thread(hipMemset2DAsync_spt)]
        pub fn hipMemset2DAsync(
            dst: *mut c_void,
            pitch: usize,
            value: c_int,
            width: usize,
            height: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Sets the bytes of a box at the start of a volume. Its width is in bytes. Since 6.4.
        #[per_thread(hipMemset3D_spt)]
        pub fn hipMemset3D(
            pitchedDevPtr: hipPitchedPtr,
            value: c_int,
            extent: hipExtent,
        ) -> hipError_t;

        /// Queues a [`hipMemset3D`] on a stream. Since 6.4.
        #[per_thread(hipMemset3DAsync_spt)]
        pub fn hipMemset3DAsync(
            pitchedDevPtr: hipPitchedPtr,
            value: c_int,
            extent: hipExtent,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Stores `count` copies of a byte. Since 6.4.
        pub fn hipMemsetD8(dest: hipDeviceptr_t, value: c_uchar, count: usize) -> hipError_t;

        /// Queues a [`hipMemsetD8`] on a stream. Since 6.4.
        pub fn hipMemsetD8Async(
            dest: hipDeviceptr_t,
            value: c_uchar,
            count: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Stores `count` copies of a 16-bit value, so twice as many bytes. Since 6.4.
        pub fn hipMemsetD16(dest: hipDeviceptr_t, value: c_ushort, count: usize) -> hipError_t;

        /// Queues a [`hipMemsetD16`] on a stream. Since 6.4.
        pub fn hipMemsetD16Async(
            dest: hipDeviceptr_t,
            value: c_ushort,
            count: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Stores `count` copies of a 32-bit value, so four times as many bytes. Since 6.4.
        pub fn hipMemsetD32(dest: hipDeviceptr_t, value: c_int, count: usize) -> hipError_t;

        /// Queues a [`hipMemsetD32`] on a stream. Since 6.4.
        pub fn hipMemsetD32Async(
            dst: hipDeviceptr_t,
            value: c_int,
            count: usize,
            stream: hipStream_t,
        ) -> hipError_t;
    }
);
