//! Copies into and out of arrays.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Writes pitched rows into an array. `wOffset` and `width` are in bytes. Since 6.4.
        #[per_thread(hipMemcpy2DToArray_spt)]
        pub fn hipMemcpy2DToArray(
            dst: hipArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a [`hipMemcpy2DToArray`] on a stream. Since 6.4.
        #[per_thread(hipMemcpy2DToArrayAsync_spt)]
        pub fn hipMemcpy2DToArrayAsync(
            dst: hipArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Reads a rectangle of an array into pitched rows. `width` is in bytes. Since 6.4.
        #[per_thread(hipMemcpy2DFromArray_spt)]
        pub fn hipMemcpy2DFromArray(
            dst: *mut c_void,
            dpitch: usize,
            src: hipArray_const_t,
            wOffset: usize,
            hOffset: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a [`hipMemcpy2DFromArray`] on a stream. Since 6.4.
        #[per_thread(hipMemcpy2DFromArrayAsync_spt)]
        pub fn hipMemcpy2DFromArrayAsync(
            dst: *mut c_void,
            dpitch: usize,
            src: hipArray_const_t,
            wOffset: usize,
            hOffset: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies a rectangle from one array to another. `width` is in bytes. Since 6.4.
        pub fn hipMemcpy2DArrayToArray(
            dst: hipArray_t,
            wOffsetDst: usize,
            hOffsetDst: usize,
            src: hipArray_const_t,
            wOffsetSrc: usize,
            hOffsetSrc: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Writes `count` bytes into an array. Deprecated: use [`hipMemcpy2DToArray`]. Since 6.4.
        pub fn hipMemcpyToArray(
            dst: hipArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            count: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Reads `count` bytes of an array. Deprecated: use [`hipMemcpy2DFromArray`]. Since 6.4.
        #[per_thread(hipMemcpyFromArray_spt)]
        pub fn hipMemcpyFromArray(
            dst: *mut c_void,
            srcArray: hipArray_const_t,
            wOffset: usize,
            hOffset: usize,
            count: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Uploads bytes into a 1D array, at a byte offset. Since 6.4.
        pub fn hipMemcpyHtoA(
            dstArray: hipArray_t,
            dstOffset: usize,
            srcHost: *const c_void,
            count: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemcpyHtoA`] on a stream. Since 6.4.
        pub fn hipMemcpyHtoAAsync(
            dstArray: hipArray_t,
            dstOffset: usize,
            srcHost: *const c_void,
            ByteCount: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Downloads bytes of a 1D array, from a byte offset. Since 6.4.
        pub fn hipMemcpyAtoH(
            dst: *mut c_void,
            srcArray: hipArray_t,
            srcOffset: usize,
            count: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemcpyAtoH`] on a stream. Since 6.4.
        pub fn hipMemcpyAtoHAsync(
            dstHost: *mut c_void,
            srcArray: hipArray_t,
            srcOffset: usize,
            ByteCount: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies linear device memory into a 1D array, at a byte offset. Since 6.4.
        pub fn hipMemcpyDtoA(
            dstArray: hipArray_t,
            dstOffset: usize,
            srcDevice: hipDeviceptr_t,
            ByteCount: usize,
        ) -> hipError_t;

        /// Copies a 1D array, from a byte offset, into linear device memory. Since 6.4.
        pub fn hipMemcpyAtoD(
            dstDevice: hipDeviceptr_t,
            srcArray: hipArray_t,
            srcOffset: usize,
            ByteCount: usize,
        ) -> hipError_t;

        /// Copies between two 1D arrays, with offsets in bytes. Since 6.4.
        pub fn hipMemcpyAtoA(
            dstArray: hipArray_t,
            dstOffset: usize,
            srcArray: hipArray_t,
            srcOffset: usize,
            ByteCount: usize,
        ) -> hipError_t;
    }
);
