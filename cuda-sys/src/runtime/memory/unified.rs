//! Managed memory. Prefetching, advice and `cudaPointerGetAttributes` are in the version modules.

use super::*;

/// Any stream of any device may touch the memory.
pub const cudaMemAttachGlobal: c_uint = 0x01;
/// Devices without concurrent managed access must leave the memory alone.
pub const cudaMemAttachHost: c_uint = 0x02;
/// Only one stream will touch the memory.
pub const cudaMemAttachSingle: c_uint = 0x04;

/// Stands for the host where a device ordinal is expected.
pub const cudaCpuDeviceId: c_int = -1;
/// Stands for no device, or for no single one.
pub const cudaInvalidDeviceId: c_int = -2;

common_types::enums!(
    /// What a pointer points into. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemoryType {
        /// Nothing that CUDA knows, such as ordinary host memory.
        cudaMemoryTypeUnregistered = 0,
        /// Pinned host memory.
        cudaMemoryTypeHost = 1,
        cudaMemoryTypeDevice = 2,
        cudaMemoryTypeManaged = 3,
    }

    /// A hint on how managed memory will be used. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemoryAdvise {
        /// Each reader may keep a copy, and writes cost more.
        cudaMemAdviseSetReadMostly = 1,
        cudaMemAdviseUnsetReadMostly = 2,
        cudaMemAdviseSetPreferredLocation = 3,
        cudaMemAdviseUnsetPreferredLocation = 4,
        /// The location keeps the range mapped, wherever it moves.
        cudaMemAdviseSetAccessedBy = 5,
        cudaMemAdviseUnsetAccessedBy = 6,
    }

    /// A fact about a range of managed memory, given as 4 bytes. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemRangeAttribute {
        cudaMemRangeAttributeReadMostly = 1,
        cudaMemRangeAttributePreferredLocation = 2,
        /// As many ordinals as fit, padded with [`cudaInvalidDeviceId`].
        cudaMemRangeAttributeAccessedBy = 3,
        cudaMemRangeAttributeLastPrefetchLocation = 4,
        /// Since 12.4.
        cudaMemRangeAttributePreferredLocationType = 5,
        /// Since 12.4.
        cudaMemRangeAttributePreferredLocationId = 6,
        /// Since 12.4.
        cudaMemRangeAttributeLastPrefetchLocationType = 7,
        /// Since 12.4.
        cudaMemRangeAttributeLastPrefetchLocationId = 8,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Allocates memory that moves between host and devices on demand; `cudaFree` releases it.
        /// `flags` is [`cudaMemAttachGlobal`] or [`cudaMemAttachHost`], never 0. Since 12.0.
        pub fn cudaMallocManaged(
            devPtr: *mut *mut c_void,
            size: usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Writes one fact about `count` managed bytes into `dataSize` bytes. Since 12.0.
        pub fn cudaMemRangeGetAttribute(
            data: *mut c_void,
            dataSize: usize,
            attribute: cudaMemRangeAttribute,
            devPtr: *const c_void,
            count: usize,
        ) -> cudaError_t;

        /// Like `cudaMemRangeGetAttribute`, with three arrays of `numAttributes`. Since 12.0.
        pub fn cudaMemRangeGetAttributes(
            data: *mut *mut c_void,
            dataSizes: *mut usize,
            attributes: *mut cudaMemRangeAttribute,
            numAttributes: usize,
            devPtr: *const c_void,
            count: usize,
        ) -> cudaError_t;

        /// Queues a change of who may touch managed memory, by a `cudaMemAttach*` flag. A `length`
        /// of 0 means the whole allocation. Since 12.0.
        #[per_thread(cudaStreamAttachMemAsync_ptsz)]
        pub fn cudaStreamAttachMemAsync(
            stream: cudaStream_t,
            devPtr: *mut c_void,
            length: usize,
            flags: c_uint,
        ) -> cudaError_t;
    }
);
