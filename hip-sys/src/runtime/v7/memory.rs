//! Managed memory by location, 2D fills, and exporting an address range.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// [`hipMemAdvise`] for a location, which may be a NUMA node. Since 7.2.
        pub fn hipMemAdvise_v2(
            dev_ptr: *const c_void,
            count: usize,
            advice: hipMemoryAdvise,
            location: hipMemLocation,
        ) -> hipError_t;

        /// [`hipMemPrefetchAsync`] to a location, which may be a NUMA node. `flags` must be 0.
        /// Since 7.2.
        pub fn hipMemPrefetchAsync_v2(
            dev_ptr: *const c_void,
            count: usize,
            location: hipMemLocation,
            flags: c_uint,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Exports device memory as a dma-buf, for a network card or the like. `handle` points to
        /// an `int`, and the caller closes that descriptor. Since 7.2.
        pub fn hipMemGetHandleForAddressRange(
            handle: *mut c_void,
            dptr: hipDeviceptr_t,
            size: usize,
            handleType: hipMemRangeHandleType,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Fills `height` rows, `dstPitch` bytes apart, with a byte. Since 7.2.
        pub fn hipMemsetD2D8(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_uchar,
            width: usize,
            height: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemsetD2D8`] on a stream. Since 7.2.
        pub fn hipMemsetD2D8Async(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_uchar,
            width: usize,
            height: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Fills `height` rows, `dstPitch` bytes apart, with a 16-bit value. Since 7.2.
        pub fn hipMemsetD2D16(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_ushort,
            width: usize,
            height: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemsetD2D16`] on a stream. Since 7.2.
        pub fn hipMemsetD2D16Async(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_ushort,
            width: usize,
            height: usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Fills `height` rows, `dstPitch` bytes apart, with a 32-bit value. Since 7.2.
        pub fn hipMemsetD2D32(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_uint,
            width: usize,
            height: usize,
        ) -> hipError_t;

        /// Queues a [`hipMemsetD2D32`] on a stream. Since 7.2.
        pub fn hipMemsetD2D32Async(
            dst: hipDeviceptr_t,
            dstPitch: usize,
            value: c_uint,
            width: usize,
            height: usize,
            stream: hipStream_t,
        ) -> hipError_t;
    }
);
