//! Pointer queries, managed memory, batched copies and the pools of a location.

use super::prelude::*;

common_types::records!(
    /// What a pointer points into, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(88, 8), bits32(48, 4), win64(56, 8))]
    pub struct cudaPointerAttributes {
        pub type_: cudaMemoryType,
        /// Whose memory it is; for host memory, the device through which it was set up.
        pub device: c_int,
        /// The address for the current device's kernels, or null.
        pub devicePointer: *mut c_void,
        /// The address for the host, or null.
        pub hostPointer: *mut c_void,
        /// Anonymous in C. Since 13.5.
        pub locality: cudaPointerAttributes_locality,
        pub reserved: [c_long; 7],
    }

    /// The part of a device that an allocation is tied to. Since 13.5.
    #[layout(bits64(8, 8), bits32(4, 4), win64(4, 4))]
    pub union cudaPointerAttributes_locality {
        /// -1 for none.
        pub localityDomainOrdinal: c_int,
        pub unused: c_long,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Says what an address points into. It succeeds for memory that CUDA does not know too.
        /// Since 13.0.
        pub fn cudaPointerGetAttributes(
            attributes: *mut cudaPointerAttributes,
            ptr: *const c_void,
        ) -> cudaError_t;

        /// Samples where a range's pages are. It writes one location for each `summaryGranularity`
        /// bytes, rounded up, and is not told how many fit. Since 13.5.
        pub fn cudaMemGetLocationInfo(
            devPtr: *mut c_void,
            size: usize,
            summaryGranularity: usize,
            samplingGranularity: usize,
            location_out: *mut cudaMemLocation,
        ) -> cudaError_t;

        /// Queues a move of managed bytes to a location. `flags` must be 0. Since 13.0.
        #[per_thread(cudaMemPrefetchAsync_ptsz)]
        pub fn cudaMemPrefetchAsync(
            devPtr: *const c_void,
            count: usize,
            location: cudaMemLocation,
            flags: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues moves of `count` managed ranges, in any order. `prefetchLocs[i]` holds from range
        /// `prefetchLocIdxs[i]` on. `flags` must be 0. Since 13.0.
        #[per_thread(cudaMemPrefetchBatchAsync_ptsz)]
        pub fn cudaMemPrefetchBatchAsync(
            dptrs: *mut *mut c_void,
            sizes: *mut usize,
            count: usize,
            prefetchLocs: *mut cudaMemLocation,
            prefetchLocIdxs: *mut usize,
            numPrefetchLocs: usize,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues the loss of what `count` managed ranges hold, which spares moving it. They stay
        /// allocated. `flags` must be 0. Since 13.0.
        #[per_thread(cudaMemDiscardBatchAsync_ptsz)]
        pub fn cudaMemDiscardBatchAsync(
            dptrs: *mut *mut c_void,
            sizes: *mut usize,
            count: usize,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// `cudaMemDiscardBatchAsync` and then `cudaMemPrefetchBatchAsync`, in one. Since 13.0.
        #[per_thread(cudaMemDiscardAndPrefetchBatchAsync_ptsz)]
        pub fn cudaMemDiscardAndPrefetchBatchAsync(
            dptrs: *mut *mut c_void,
            sizes: *mut usize,
            count: usize,
            prefetchLocs: *mut cudaMemLocation,
            prefetchLocIdxs: *mut usize,
            numPrefetchLocs: usize,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Hints at how a location will use managed bytes. Since 13.0.
        pub fn cudaMemAdvise(
            devPtr: *const c_void,
            count: usize,
            advice: cudaMemoryAdvise,
            location: cudaMemLocation,
        ) -> cudaError_t;

        /// Queues `count` copies that run in any order, in a stream other than the legacy one.
        /// `attrs[i]` holds from copy `attrsIdxs[i]` on. Since 13.0.
        #[per_thread(cudaMemcpyBatchAsync_ptsz)]
        pub fn cudaMemcpyBatchAsync(
            dsts: *const *mut c_void,
            srcs: *const *const c_void,
            sizes: *const usize,
            count: usize,
            attrs: *mut cudaMemcpyAttributes,
            attrsIdxs: *mut usize,
            numAttrs: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Like `cudaMemcpyBatchAsync`, for boxes and arrays. `flags` must be 0. Since 13.0.
        #[per_thread(cudaMemcpy3DBatchAsync_ptsz)]
        pub fn cudaMemcpy3DBatchAsync(
            numOps: usize,
            opList: *mut cudaMemcpy3DBatchOp,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// A `cudaMemcpyBatchAsync` of one copy. Since 13.5.
        #[per_thread(cudaMemcpyWithAttributesAsync_ptsz)]
        pub fn cudaMemcpyWithAttributesAsync(
            dst: *mut c_void,
            src: *const c_void,
            size: usize,
            attr: *mut cudaMemcpyAttributes,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// A `cudaMemcpy3DBatchAsync` of one copy. Since 13.5.
        #[per_thread(cudaMemcpy3DWithAttributesAsync_ptsz)]
        pub fn cudaMemcpy3DWithAttributesAsync(
            op: *mut cudaMemcpy3DBatchOp,
            flags: c_ulonglong,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Gives the pool that a location starts with, for one kind of memory. Since 13.0.
        pub fn cudaMemGetDefaultMemPool(
            memPool: *mut cudaMemPool_t,
            location: *mut cudaMemLocation,
            type_: cudaMemAllocationType,
        ) -> cudaError_t;

        /// Gives the pool last chosen for a location and kind, or else the default. Since 13.0.
        pub fn cudaMemGetMemPool(
            memPool: *mut cudaMemPool_t,
            location: *mut cudaMemLocation,
            type_: cudaMemAllocationType,
        ) -> cudaError_t;

        /// Chooses the pool for a location and kind, which must be the pool's own. Since 13.0.
        pub fn cudaMemSetMemPool(
            location: *mut cudaMemLocation,
            type_: cudaMemAllocationType,
            memPool: cudaMemPool_t,
        ) -> cudaError_t;
    }
);
