//! Copies to and from 1D and 2D arrays.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Writes pitched rows into an array. `wOffset` and `width` are in bytes. Since 12.0.
        #[per_thread(cudaMemcpy2DToArray_ptds)]
        pub fn cudaMemcpy2DToArray(
            dst: cudaArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpy2DToArray`. The source must last until it has run. Since 12.0.
        #[per_thread(cudaMemcpy2DToArrayAsync_ptsz)]
        pub fn cudaMemcpy2DToArrayAsync(
            dst: cudaArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Reads a rectangle of an array into pitched rows. `wOffset` and `width` are in bytes.
        /// Since 12.0.
        #[per_thread(cudaMemcpy2DFromArray_ptds)]
        pub fn cudaMemcpy2DFromArray(
            dst: *mut c_void,
            dpitch: usize,
            src: cudaArray_const_t,
            wOffset: usize,
            hOffset: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpy2DFromArray`. The destination must last until it has run.
        /// Since 12.0.
        #[per_thread(cudaMemcpy2DFromArrayAsync_ptsz)]
        pub fn cudaMemcpy2DFromArrayAsync(
            dst: *mut c_void,
            dpitch: usize,
            src: cudaArray_const_t,
            wOffset: usize,
            hOffset: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Copies a rectangle between arrays. Horizontal measures are in bytes. Since 12.0.
        #[per_thread(cudaMemcpy2DArrayToArray_ptds)]
        pub fn cudaMemcpy2DArrayToArray(
            dst: cudaArray_t,
            wOffsetDst: usize,
            hOffsetDst: usize,
            src: cudaArray_const_t,
            wOffsetSrc: usize,
            hOffsetSrc: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Writes a run of bytes into an array. Deprecated for `cudaMemcpy2DToArray`. Since 12.0.
        #[per_thread(cudaMemcpyToArray_ptds)]
        pub fn cudaMemcpyToArray(
            dst: cudaArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpyToArray`. Deprecated for `cudaMemcpy2DToArrayAsync`. Since 12.0.
        #[per_thread(cudaMemcpyToArrayAsync_ptsz)]
        pub fn cudaMemcpyToArrayAsync(
            dst: cudaArray_t,
            wOffset: usize,
            hOffset: usize,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Reads a run of bytes from an array. Deprecated for `cudaMemcpy2DFromArray`. Since 12.0.
        #[per_thread(cudaMemcpyFromArray_ptds)]
        pub fn cudaMemcpyFromArray(
            dst: *mut c_void,
            src: cudaArray_const_t,
            wOffset: usize,
            hOffset: usize,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpyFromArray`. Deprecated for `cudaMemcpy2DFromArrayAsync`. Since 12.0.
        #[per_thread(cudaMemcpyFromArrayAsync_ptsz)]
        pub fn cudaMemcpyFromArrayAsync(
            dst: *mut c_void,
            src: cudaArray_const_t,
            wOffset: usize,
            hOffset: usize,
            count: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Copies a run of bytes between arrays. Deprecated for `cudaMemcpy2DArrayToArray`.
        /// Since 12.0.
        #[per_thread(cudaMemcpyArrayToArray_ptds)]
        pub fn cudaMemcpyArrayToArray(
            dst: cudaArray_t,
            wOffsetDst: usize,
            hOffsetDst: usize,
            src: cudaArray_const_t,
            wOffsetSrc: usize,
            hOffsetSrc: usize,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;
    }
);
