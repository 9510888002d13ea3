//! Copies of linear memory and of volumes.

use super::*;

common_types::records!(
    /// A copy of a box from one device to another. Each side is either an array or a pitched
    /// pointer, with the other left zero. Since 12.0.
    #[layout(bits64(168, 8), bits32(84, 4))]
    pub struct cudaMemcpy3DPeerParms {
        #[offset(0, 0)]
        pub srcArray: cudaArray_t,
        #[offset(8, 4)]
        pub srcPos: cudaPos,
        #[offset(32, 16)]
        pub srcPtr: cudaPitchedPtr,
        #[offset(64, 32)]
        pub srcDevice: c_int,
        #[offset(72, 36)]
        pub dstArray: cudaArray_t,
        #[offset(80, 40)]
        pub dstPos: cudaPos,
        #[offset(104, 52)]
        pub dstPtr: cudaPitchedPtr,
        #[offset(136, 68)]
        pub dstDevice: c_int,
        #[offset(144, 72)]
        pub extent: cudaExtent,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Copies `count` bytes in the default stream; the ranges must not overlap. Host memory is
        /// free to use on return, but a write to a device may still be under way. Since 12.0.
        #[per_thread(cudaMemcpy_ptds)]
        pub fn cudaMemcpy(
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a copy of `count` bytes. Both sides must last until it has run, and the call may
        /// block where host memory is not pinned. Since 12.0.
        #[per_thread(cudaMemcpyAsync_ptsz)]
        pub fn cudaMemcpyAsync(
            dst: *mut c_void,
            src: *const c_void,
            count: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Copies `height` rows of `width` bytes, which must fit both pitches. Since 12.0.
        #[per_thread(cudaMemcpy2D_ptds)]
        pub fn cudaMemcpy2D(
            dst: *mut c_void,
            dpitch: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpy2D`. Both sides must last until it has run. Since 12.0.
        #[per_thread(cudaMemcpy2DAsync_ptsz)]
        pub fn cudaMemcpy2DAsync(
            dst: *mut c_void,
            dpitch: usize,
            src: *const c_void,
            spitch: usize,
            width: usize,
            height: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Copies a box between pitched volumes or arrays. Nothing checks its depth against a host
        /// volume: too many slices overrun it. Since 12.0.
        #[per_thread(cudaMemcpy3D_ptds)]
        pub fn cudaMemcpy3D(p: *const cudaMemcpy3DParms) -> cudaError_t;

        /// Queues a `cudaMemcpy3D`. The volumes must last until it has run; `p` need not.
        /// Since 12.0.
        #[per_thread(cudaMemcpy3DAsync_ptsz)]
        pub fn cudaMemcpy3DAsync(p: *const cudaMemcpy3DParms, stream: cudaStream_t) -> cudaError_t;

        /// Copies bytes between two devices, with or without peer access. It may return before the
        /// copy ends. Since 12.0.
        pub fn cudaMemcpyPeer(
            dst: *mut c_void,
            dstDevice: c_int,
            src: *const c_void,
            srcDevice: c_int,
            count: usize,
        ) -> cudaError_t;

        /// Queues a copy of bytes between two devices. Since 12.0.
        pub fn cudaMemcpyPeerAsync(
            dst: *mut c_void,
            dstDevice: c_int,
            src: *const c_void,
            srcDevice: c_int,
            count: usize,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Copies a box between two devices. It may return before the copy ends. Since 12.0.
        #[per_thread(cudaMemcpy3DPeer_ptds)]
        pub fn cudaMemcpy3DPeer(p: *const cudaMemcpy3DPeerParms) -> cudaError_t;

        /// Queues a copy of a box between two devices. Since 12.0.
        #[per_thread(cudaMemcpy3DPeerAsync_ptsz)]
        pub fn cudaMemcpy3DPeerAsync(
            p: *const cudaMemcpy3DPeerParms,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Writes into a device variable from byte `offset` on. `symbol` is the host address that
        /// nvcc registered for it, never its name. Since 12.0.
        #[per_thread(cudaMemcpyToSymbol_ptds)]
        pub fn cudaMemcpyToSymbol(
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpyToSymbol`. The source must last until it has run. Since 12.0.
        #[per_thread(cudaMemcpyToSymbolAsync_ptsz)]
        pub fn cudaMemcpyToSymbolAsync(
            symbol: *const c_void,
            src: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Reads a device variable that nvcc registered, from byte `offset` on. Since 12.0.
        #[per_thread(cudaMemcpyFromSymbol_ptds)]
        pub fn cudaMemcpyFromSymbol(
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
        ) -> cudaError_t;

        /// Queues a `cudaMemcpyFromSymbol`. The destination must last until it has run. Since 12.0.
        #[per_thread(cudaMemcpyFromSymbolAsync_ptsz)]
        pub fn cudaMemcpyFromSymbolAsync(
            dst: *mut c_void,
            symbol: *const c_void,
            count: usize,
            offset: usize,
            kind: cudaMemcpyKind,
            stream: cudaStream_t,
        ) -> cudaError_t;
    }
);
