//! Copies of rectangles and boxes.

use super::*;

common_types::records!(
    /// A copy of a rectangle between pitched memory or arrays, measured in bytes and rows. Each
    /// side's memory type selects one of its three address fields. Since 11.8.
    #[alias(CUDA_MEMCPY2D_st, CUDA_MEMCPY2D_v2)]
    #[layout(bits64(128, 8), bits32(64, 4))]
    pub struct CUDA_MEMCPY2D {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        /// Bytes a row; ignored for an array.
        pub srcPitch: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        /// Bytes a row; ignored for an array.
        pub dstPitch: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
    }

    /// A [`CUDA_MEMCPY3D`] whose two sides each name their context. Since 11.8.
    #[alias(CUDA_MEMCPY3D_PEER_st, CUDA_MEMCPY3D_PEER_v1)]
    #[layout(bits64(200, 8), bits32(100, 4))]
    pub struct CUDA_MEMCPY3D_PEER {
        #[offset(0, 0)]
        pub srcXInBytes: usize,
        #[offset(8, 4)]
        pub srcY: usize,
        #[offset(16, 8)]
        pub srcZ: usize,
        /// Must be 0.
        #[offset(24, 12)]
        pub srcLOD: usize,
        #[offset(32, 16)]
        pub srcMemoryType: CUmemorytype,
        #[offset(40, 20)]
        pub srcHost: *const c_void,
        #[offset(48, 24)]
        pub srcDevice: CUdeviceptr,
        #[offset(56, 28)]
        pub srcArray: CUarray,
        /// Ignored for an array.
        #[offset(64, 32)]
        pub srcContext: CUcontext,
        /// Bytes a row; ignored for an array.
        #[offset(72, 36)]
        pub srcPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(80, 40)]
        pub srcHeight: usize,
        #[offset(88, 44)]
        pub dstXInBytes: usize,
        #[offset(96, 48)]
        pub dstY: usize,
        #[offset(104, 52)]
        pub dstZ: usize,
        /// Must be 0.
        #[offset(112, 56)]
        pub dstLOD: usize,
        #[offset(120, 60)]
        pub dstMemoryType: CUmemorytype,
        #[offset(128, 64)]
        pub dstHost: *mut c_void,
        #[offset(136, 68)]
        pub dstDevice: CUdeviceptr,
        #[offset(144, 72)]
        pub dstArray: CUarray,
        /// Ignored for an array.
        #[offset(152, 76)]
        pub dstContext: CUcontext,
        /// Bytes a row; ignored for an array.
        #[offset(160, 80)]
        pub dstPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(168, 84)]
        pub dstHeight: usize,
        #[offset(176, 88)]
        pub WidthInBytes: usize,
        #[offset(184, 92)]
        pub Height: usize,
        #[offset(192, 96)]
        pub Depth: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Copies a rectangle on the default stream. Within one device, only the pitches that
        /// [`cuMemAllocPitch_v2`] chooses are sure to be accepted. Since 11.8.
        #[alias(cuMemcpy2D)]
        #[per_thread(cuMemcpy2D_v2_ptds)]
        pub fn cuMemcpy2D_v2(pCopy: *const CUDA_MEMCPY2D) -> CUresult;

        /// [`cuMemcpy2D_v2`] for pitches of any alignment, at some cost in speed. Since 11.8.
        #[alias(cuMemcpy2DUnaligned)]
        #[per_thread(cuMemcpy2DUnaligned_v2_ptds)]
        pub fn cuMemcpy2DUnaligned_v2(pCopy: *const CUDA_MEMCPY2D) -> CUresult;

        /// Copies a box between pitched volumes or arrays, and can overrun a host volume unnoticed.
        /// The crate's `pitched` module builds and checks the parameters. Since 11.8.
        #[alias(cuMemcpy3D)]
        #[per_thread(cuMemcpy3D_v2_ptds)]
        pub fn cuMemcpy3D_v2(pCopy: *const CUDA_MEMCPY3D) -> CUresult;

        /// Copies a box from one context's memory to another's. Since 11.8.
        #[per_thread(cuMemcpy3DPeer_ptds)]
        pub fn cuMemcpy3DPeer(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult;

        /// Queues [`cuMemcpy2D_v2`] on a stream. Since 11.8.
        #[alias(cuMemcpy2DAsync)]
        #[per_thread(cuMemcpy2DAsync_v2_ptsz)]
        pub fn cuMemcpy2DAsync_v2(pCopy: *const CUDA_MEMCPY2D, hStream: CUstream) -> CUresult;

        /// Queues [`cuMemcpy3D_v2`] on a stream. Both sides must live until it has run. Since 11.8.
        #[alias(cuMemcpy3DAsync)]
        #[per_thread(cuMemcpy3DAsync_v2_ptsz)]
        pub fn cuMemcpy3DAsync_v2(pCopy: *const CUDA_MEMCPY3D, hStream: CUstream) -> CUresult;

        /// Queues [`cuMemcpy3DPeer`] on a stream. Since 11.8.
        #[per_thread(cuMemcpy3DPeerAsync_ptsz)]
        pub fn cuMemcpy3DPeerAsync(pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream)
        -> CUresult;
    }
);
