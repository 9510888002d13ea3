//! Copies of a run of bytes.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Copies between ranges that do not overlap. Host memory is free again on return, but a
        /// copy within a device may still be running. Since 6.4.
        #[per_thread(hipMemcpy_spt)]
        pub fn hipMemcpy(
            dst: *mut c_void,
            src: *const c_void,
            sizeBytes: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a copy. Both ranges must stay valid until the stream has done it; with unpinned
        /// host memory the call blocks. Since 6.4.
        #[per_thread(hipMemcpyAsync_spt)]
        pub fn hipMemcpyAsync(
            dst: *mut c_void,
            src: *const c_void,
            sizeBytes: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// [`hipMemcpy`], ordered on `stream` in place of the default one. Since 6.4.
        pub fn hipMemcpyWithStream(
            dst: *mut c_void,
            src: *const c_void,
            sizeBytes: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Uploads bytes from the host. Since 6.4.
        pub fn hipMemcpyHtoD(
            dst: hipDeviceptr_t,
            src: *const c_void,
            sizeBytes: usize,
        ) -> hipError_t;

        /// Queues an upload. `src` must stay valid until the stream has done it. Since 6.4.
        pub fn hipMemcpyHtoDAsync(
            dst: hipDeviceptr_t,
            src: *const c_void,
            sizeBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Downloads bytes to the host, and waits for them. Since 6.4.
        pub fn hipMemcpyDtoH(dst: *mut c_void, src: hipDeviceptr_t, sizeBytes: usize)
        -> hipError_t;

        /// Queues a download. Leave `dst` alone until the stream has done it. Since 6.4.
        pub fn hipMemcpyDtoHAsync(
            dst: *mut c_void,
            src: hipDeviceptr_t,
            sizeBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies bytes within device memory, on the default stream. Since 6.4.
        pub fn hipMemcpyDtoD(
            dst: hipDeviceptr_t,
            src: hipDeviceptr_t,
            sizeBytes: usize,
        ) -> hipError_t;

        /// Queues a copy within device memory. Since 6.4.
        pub fn hipMemcpyDtoDAsync(
            dst: hipDeviceptr_t,
            src: hipDeviceptr_t,
            sizeBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies bytes between two devices, with or without peer access. Since 6.4.
        pub fn hipMemcpyPeer(
            dst: *mut c_void,
            dstDeviceId: c_int,
            src: *const c_void,
            srcDeviceId: c_int,
            sizeBytes: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemcpyPeer`] on a stream. Since 6.4.
        pub fn hipMemcpyPeerAsync(
            dst: *mut c_void,
            dstDeviceId: c_int,
            src: *const c_void,
            srcDevice: c_int,
            sizeBytes: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Writes into a `__device__` variable, `offset` bytes in. `symbol` is the address of its
        /// host-side twin, not a name. Since 6.4.
        #[per_thread(hipMemcpyToSymbol_spt)]
        pub fn hipMemcpyToSymbol(
            symbol: *const c_void,
            src: *const c_void,
            sizeBytes: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a [`hipMemcpyToSymbol`] on a stream. Since 6.4.
        #[per_thread(hipMemcpyToSymbolAsync_spt)]
        pub fn hipMemcpyToSymbolAsync(
            symbol: *const c_void,
            src: *const c_void,
            sizeBytes: usize,
            offset: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Reads from a `__device__` variable, named as for [`hipMemcpyToSymbol`]. Since 6.4.
        #[per_thread(hipMemcpyFromSymbol_spt)]
        pub fn hipMemcpyFromSymbol(
            dst: *mut c_void,
            symbol: *const c_void,
            sizeBytes: usize,
            offset: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a [`hipMemcpyFromSymbol`] on a stream. Since 6.4.
        #[per_thread(hipMemcpyFromSymbolAsync_spt)]
        pub fn hipMemcpyFromSymbolAsync(
            dst: *mut c_void,
            symbol: *const c_void,
            sizeBytes: usize,
            offset: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;
    }
);
