//! Copies of one run of bytes.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Copies on the default stream, and tells host from device by the addresses. Since 11.8.
        #[per_thread(cuMemcpy_ptds)]
        pub fn cuMemcpy(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize) -> CUresult;

        /// Copies between the device memory of two contexts, with or without peer access.
        /// Since 11.8.
        #[per_thread(cuMemcpyPeer_ptds)]
        pub fn cuMemcpyPeer(
            dstDevice: CUdeviceptr,
            dstContext: CUcontext,
            srcDevice: CUdeviceptr,
            srcContext: CUcontext,
            ByteCount: usize,
        ) -> CUresult;

        /// Uploads on the default stream. On return the source is free for reuse, but bytes from
        /// pageable memory may still be on their way. Since 11.8.
        #[alias(cuMemcpyHtoD)]
        #[per_thread(cuMemcpyHtoD_v2_ptds)]
        pub fn cuMemcpyHtoD_v2(
            dstDevice: CUdeviceptr,
            srcHost: *const c_void,
            ByteCount: usize,
        ) -> CUresult;

        /// Downloads on the default stream, and blocks until the bytes have arrived. Since 11.8.
        #[alias(cuMemcpyDtoH)]
        #[per_thread(cuMemcpyDtoH_v2_ptds)]
        pub fn cuMemcpyDtoH_v2(
            dstHost: *mut c_void,
            srcDevice: CUdeviceptr,
            ByteCount: usize,
        ) -> CUresult;

        /// Copies within device memory on the default stream, without waiting. Since 11.8.
        #[alias(cuMemcpyDtoD)]
        #[per_thread(cuMemcpyDtoD_v2_ptds)]
        pub fn cuMemcpyDtoD_v2(
            dstDevice: CUdeviceptr,
            srcDevice: CUdeviceptr,
            ByteCount: usize,
        ) -> CUresult;

        /// Writes device memory into a 1D array, `dstOffset` bytes in. Since 11.8.
        #[alias(cuMemcpyDtoA)]
        #[per_thread(cuMemcpyDtoA_v2_ptds)]
        pub fn cuMemcpyDtoA_v2(
            dstArray: CUarray,
            dstOffset: usize,
            srcDevice: CUdeviceptr,
            ByteCount: usize,
        ) -> CUresult;

        /// Reads whole elements of a 1D array, from `srcOffset` bytes in, into device memory.
        /// Since 11.8.
        #[alias(cuMemcpyAtoD)]
        #[per_thread(cuMemcpyAtoD_v2_ptds)]
        pub fn cuMemcpyAtoD_v2(
            dstDevice: CUdeviceptr,
            srcArray: CUarray,
            srcOffset: usize,
            ByteCount: usize,
        ) -> CUresult;

        /// Uploads into a 1D array, `dstOffset` bytes in. Since 11.8.
        #[alias(cuMemcpyHtoA)]
        #[per_thread(cuMemcpyHtoA_v2_ptds)]
        pub fn cuMemcpyHtoA_v2(
            dstArray: CUarray,
            dstOffset: usize,
            srcHost: *const c_void,
            ByteCount: usize,
        ) -> CUresult;

        /// Downloads from a 1D array, `srcOffset` bytes in. Since 11.8.
        #[alias(cuMemcpyAtoH)]
        #[per_thread(cuMemcpyAtoH_v2_ptds)]
        pub fn cuMemcpyAtoH_v2(
            dstHost: *mut c_void,
            srcArray: CUarray,
            srcOffset: usize,
            ByteCount: usize,
        ) -> CUresult;

        /// Copies between 1D arrays whose elements are equally large. Offsets are in bytes.
        /// Since 11.8.
        #[alias(cuMemcpyAtoA)]
        #[per_thread(cuMemcpyAtoA_v2_ptds)]
        pub fn cuMemcpyAtoA_v2(
            dstArray: CUarray,
            dstOffset: usize,
            srcArray: CUarray,
            srcOffset: usize,
            ByteCount: usize,
        ) -> CUresult;

        /// Queues [`cuMemcpy`] on a stream. Both sides must live until it has run. Since 11.8.
        #[per_thread(cuMemcpyAsync_ptsz)]
        pub fn cuMemcpyAsync(
            dst: CUdeviceptr,
            src: CUdeviceptr,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemcpyPeer`] on a stream. Since 11.8.
        #[per_thread(cuMemcpyPeerAsync_ptsz)]
        pub fn cuMemcpyPeerAsync(
            dstDevice: CUdeviceptr,
            dstContext: CUcontext,
            srcDevice: CUdeviceptr,
            srcContext: CUcontext,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues an upload. Leave the source alone until it has run; unless that is pinned, the
        /// call may block. Since 11.8.
        #[alias(cuMemcpyHtoDAsync)]
        #[per_thread(cuMemcpyHtoDAsync_v2_ptsz)]
        pub fn cuMemcpyHtoDAsync_v2(
            dstDevice: CUdeviceptr,
            srcHost: *const c_void,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues a download. Leave the destination alone until it has run; unless that is pinned,
        /// the call may block. Since 11.8.
        #[alias(cuMemcpyDtoHAsync)]
        #[per_thread(cuMemcpyDtoHAsync_v2_ptsz)]
        pub fn cuMemcpyDtoHAsync_v2(
            dstHost: *mut c_void,
            srcDevice: CUdeviceptr,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemcpyDtoD_v2`] on a stream. Since 11.8.
        #[alias(cuMemcpyDtoDAsync)]
        #[per_thread(cuMemcpyDtoDAsync_v2_ptsz)]
        pub fn cuMemcpyDtoDAsync_v2(
            dstDevice: CUdeviceptr,
            srcDevice: CUdeviceptr,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemcpyHtoA_v2`] on a stream. Since 11.8.
        #[alias(cuMemcpyHtoAAsync)]
        #[per_thread(cuMemcpyHtoAAsync_v2_ptsz)]
        pub fn cuMemcpyHtoAAsync_v2(
            dstArray: CUarray,
            dstOffset: usize,
            srcHost: *const c_void,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemcpyAtoH_v2`] on a stream. Since 11.8.
        #[alias(cuMemcpyAtoHAsync)]
        #[per_thread(cuMemcpyAtoHAsync_v2_ptsz)]
        pub fn cuMemcpyAtoHAsync_v2(
            dstHost: *mut c_void,
            srcArray: CUarray,
            srcOffset: usize,
            ByteCount: usize,
            hStream: CUstream,
        ) -> CUresult;
    }
);
