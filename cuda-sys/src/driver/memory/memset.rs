//! Filling device memory with one value.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Fills `N` bytes on the default stream. Like every fill of device memory, it can return
        /// before it is done. Since 11.8.
        #[alias(cuMemsetD8)]
        #[per_thread(cuMemsetD8_v2_ptds)]
        pub fn cuMemsetD8_v2(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) -> CUresult;

        /// Fills `N` 16-bit elements, from an even address. Since 11.8.
        #[alias(cuMemsetD16)]
        #[per_thread(cuMemsetD16_v2_ptds)]
        pub fn cuMemsetD16_v2(dstDevice: CUdeviceptr, us: c_ushort, N: usize) -> CUresult;

        /// Fills `N` 32-bit elements, from an address that is a multiple of 4. Since 11.8.
        #[alias(cuMemsetD32)]
        #[per_thread(cuMemsetD32_v2_ptds)]
        pub fn cuMemsetD32_v2(dstDevice: CUdeviceptr, ui: c_uint, N: usize) -> CUresult;

        /// Fills `Width` bytes of each of `Height` rows that lie `dstPitch` bytes apart.
        /// Since 11.8.
        #[alias(cuMemsetD2D8)]
        #[per_thread(cuMemsetD2D8_v2_ptds)]
        pub fn cuMemsetD2D8_v2(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            uc: c_uchar,
            Width: usize,
            Height: usize,
        ) -> CUresult;

        /// Fills a rectangle. `Width` counts 16-bit elements but `dstPitch` bytes; address and
        /// pitch are even. Since 11.8.
        #[alias(cuMemsetD2D16)]
        #[per_thread(cuMemsetD2D16_v2_ptds)]
        pub fn cuMemsetD2D16_v2(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            us: c_ushort,
            Width: usize,
            Height: usize,
        ) -> CUresult;

        /// Fills a rectangle. `Width` counts 32-bit elements but `dstPitch` bytes; address and
        /// pitch are multiples of 4. Since 11.8.
        #[alias(cuMemsetD2D32)]
        #[per_thread(cuMemsetD2D32_v2_ptds)]
        pub fn cuMemsetD2D32_v2(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            ui: c_uint,
            Width: usize,
            Height: usize,
        ) -> CUresult;

        /// Queues [`cuMemsetD8_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD8Async_ptsz)]
        pub fn cuMemsetD8Async(
            dstDevice: CUdeviceptr,
            uc: c_uchar,
            N: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemsetD16_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD16Async_ptsz)]
        pub fn cuMemsetD16Async(
            dstDevice: CUdeviceptr,
            us: c_ushort,
            N: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemsetD32_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD32Async_ptsz)]
        pub fn cuMemsetD32Async(
            dstDevice: CUdeviceptr,
            ui: c_uint,
            N: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemsetD2D8_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD2D8Async_ptsz)]
        pub fn cuMemsetD2D8Async(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            uc: c_uchar,
            Width: usize,
            Height: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemsetD2D16_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD2D16Async_ptsz)]
        pub fn cuMemsetD2D16Async(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            us: c_ushort,
            Width: usize,
            Height: usize,
            hStream: CUstream,
        ) -> CUresult;

        /// Queues [`cuMemsetD2D32_v2`] on a stream. Since 11.8.
        #[per_thread(cuMemsetD2D32Async_ptsz)]
        pub fn cuMemsetD2D32Async(
            dstDevice: CUdeviceptr,
            dstPitch: usize,
            ui: c_uint,
            Width: usize,
            Height: usize,
            hStream: CUstream,
        ) -> CUresult;
    }
);
