//! Copies of rectangles and boxes.

use super::*;

common_types::records!(
    /// A copy of a rectangle in the driver style. On each side, the memory type says which of the
    /// three addresses counts. Since 6.4.
    #[layout(bits64(128, 8), bits32(64, 4))]
    pub struct hip_Memcpy2D {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcMemoryType: hipMemoryType,
        pub srcHost: *const c_void,
        pub srcDevice: hipDeviceptr_t,
        pub srcArray: hipArray_t,
        /// Bytes a row; ignored for an array.
        pub srcPitch: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstMemoryType: hipMemoryType,
        pub dstHost: *mut c_void,
        pub dstDevice: hipDeviceptr_t,
        pub dstArray: hipArray_t,
        /// Bytes a row; ignored for an array.
        pub dstPitch: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Copies `height` rows of `width` bytes, which must fit both pitches. Since 6.4.
        #[per_thread(hipMemcpy2D_spt)]
        pub fn hipMemcpy2D(
            dst: *mut c_void,
            dpitch: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
        ) -> hipError_t;

        /// Queues a [`hipMemcpy2D`] on a stream. Since 6.4.
        #[per_thread(hipMemcpy2DAsync_spt)]
        pub fn hipMemcpy2DAsync(
            dst: *mut c_void,
            dpitch: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: hipMemcpyKind,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies a rectangle between any two kinds of memory. Since 6.4.
        pub fn hipMemcpyParam2D(pCopy: *const hip_Memcpy2D) -> hipError_t;

        /// Queues a [`hipMemcpyParam2D`] on a stream. Since 6.4.
        pub fn hipMemcpyParam2DAsync(pCopy: *const hip_Memcpy2D, stream: hipStream_t)
        -> hipError_t;

        /// [`hipMemcpyParam2D`] for pitches that the runtime did not choose. Since 6.4.
        pub fn hipDrvMemcpy2DUnaligned(pCopy: *const hip_Memcpy2D) -> hipError_t;

        /// Copies a box between pitched volumes or arrays. The crate's `pitched` module builds
        /// parameters that stay in bounds. Since 6.4.
        #[per_thread(hipMemcpy3D_spt)]
        pub fn hipMemcpy3D(p: *const hipMemcpy3DParms) -> hipError_t;

        /// Queues a [`hipMemcpy3D`] on a stream. Since 6.4.
        #[per_thread(hipMemcpy3DAsync_spt)]
        pub fn hipMemcpy3DAsync(p: *const hipMemcpy3DParms, stream: hipStream_t) -> hipError_t;

        /// The driver-style [`hipMemcpy3D`], which measures arrays in bytes too. Since 6.4.
        pub fn hipDrvMemcpy3D(pCopy: *const HIP_MEMCPY3D) -> hipError_t;

        /// Queues a [`hipDrvMemcpy3D`] on a stream. Since 6.4.
        pub fn hipDrvMemcpy3DAsync(pCopy: *const HIP_MEMCPY3D, stream: hipStream_t) -> hipError_t;
    }
);
