//! Pointer queries, managed memory and batched copies.

use super::prelude::*;

common_types::records!(
    /// What a pointer points into, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct cudaPointerAttributes {
        pub type_: cudaMemoryType,
        /// Whose memory it is; for host memory, the device through which it was set up.
        pub device: c_int,
        /// The address for the current device's kernels, or null.
        pub devicePointer: *mut c_void,
        /// The address for the host, or null.
        pub hostPointer: *mut c_void,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Says what an address points into. It succeeds for memory that CUDA does not know too.
        /// Since 12.0.
        pub fn cudaPointerGetAttributes(
            attributes: *mut cudaPointerAttributes,
            ptr: *const c_void,
        ) -> cudaError_t;

        /// Queues a move of managed bytes to a device, or to [`cudaCpuDeviceId`]. Since 12.0.
        #[per_thread(cudaMemPrefetchAsync_ptsz)]
        pub fn cudaMemPrefetchAsync(
            devPtr: *const c_void,
            count: usize,
            dstDevice: c_int,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues a move of managed bytes to any location. `flags` must be 0. Since 12.4.
        #[per_thread(cudaMemPrefetchAsync_v2_ptsz)]
        pub fn cudaMemPrefetchAsync_v2(
            devPtr: *const c_void,
            count: usize,
            location: cudaMemLocation,
            flags: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Hints at how a device, or [`cudaCpuDeviceId`], will use managed bytes. Since 12.0.
        pub fn cudaMemAdvise(
            devPtr: *const c_void,
            count: usize,
            advice: cudaMemoryAdvise,
            device: c_int,
        ) -> cudaError_t;

        /// Hints at how any location will use managed bytes. Since 12.4.
        pub fn cudaMemAdvise_v2(
            devPtr: *const c_void,
            count: usize,
            advice: cudaMemoryAdvise,
            location: cudaMemLocation,
        ) -> cudaError_t;

        /// Queues `count` copies that run in any order, in a stream other than the legacy one.
        /// `attrs[i]` holds from copy `attrsIdxs[i]` on. `failIdx` gets the copy at fault, or
        /// `usize::MAX` for none in particular. Since 12.9.
        #[per_thread(cudaMemcpyBatchAsync_ptsz)]
        pub fn cudaMemcpyBatchAsync(
            dsts: *mut *mut c_void,
            srcs: *mut *mut c_void,
            sizes: *mut usize,
            count: usize,
            attrs: *mut cudaMemcpyAttributes,
            attrsIdxs: *mut usize,
            numAttrs: usize,
            failIdx: *mut usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaMemcpyBatchAsync`, for boxes and arrays. `flags` must be 0. Since 12.9.
        #[per_thread(cudaMemcpy3DBatchAsync_ptsz)]
        pub fn cudaMemcpy3DBatchAsync(
            numOps: usize,
            opList: *mut cudaMemcpy3DBatchOp,
            failIdx: *mut usize,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;
    }
);
