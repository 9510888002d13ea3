//! Recording a stream's work as a graph. Its dependencies are in the version modules.

use super::*;

common_types::enums!(
    /// Whose captures forbid a thread the calls that cannot be recorded, such as `cudaMalloc`.
    /// Since 12.0.
    #[repr(u32)]
    pub enum cudaStreamCaptureMode {
        /// Its own, and other threads' global ones.
        cudaStreamCaptureModeGlobal = 0,
        /// Its own.
        cudaStreamCaptureModeThreadLocal = 1,
        /// Nobody's.
        cudaStreamCaptureModeRelaxed = 2,
    }

    /// Whether a stream records its work or runs it. Since 12.0.
    #[repr(u32)]
    pub enum cudaStreamCaptureStatus {
        cudaStreamCaptureStatusNone = 0,
        cudaStreamCaptureStatusActive = 1,
        /// A forbidden call spoilt the capture, which must still be ended.
        cudaStreamCaptureStatusInvalidated = 2,
    }

    /// Whether nodes join or replace those that the next captured work waits for. Since 12.0.
    #[repr(u32)]
    pub enum cudaStreamUpdateCaptureDependenciesFlags {
        cudaStreamAddCaptureDependencies = 0,
        cudaStreamSetCaptureDependencies = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// From now on a stream records its work and runs none. The legacy stream cannot.
        /// Since 12.0.
        #[per_thread(cudaStreamBeginCapture_ptsz)]
        pub fn cudaStreamBeginCapture(
            stream: cudaStream_t,
            mode: cudaStreamCaptureMode,
        ) -> cudaError_t;

        /// Starts recording into a graph that exists, after the given nodes. `dependencyData` may
        /// be null. Since 12.4.
        #[per_thread(cudaStreamBeginCaptureToGraph_ptsz)]
        pub fn cudaStreamBeginCaptureToGraph(
            stream: cudaStream_t,
            graph: cudaGraph_t,
            dependencies: *const cudaGraphNode_t,
            dependencyData: *const cudaGraphEdgeData,
            numDependencies: usize,
            mode: cudaStreamCaptureMode,
        ) -> cudaError_t;

        /// Stops recording and hands over the graph. Unless the mode was relaxed, the thread that
        /// began must call it. Since 12.0.
        #[per_thread(cudaStreamEndCapture_ptsz)]
        pub fn cudaStreamEndCapture(stream: cudaStream_t, pGraph: *mut cudaGraph_t) -> cudaError_t;

        /// Says whether work queued now would be recorded. Since 12.0.
        #[per_thread(cudaStreamIsCapturing_ptsz)]
        pub fn cudaStreamIsCapturing(
            stream: cudaStream_t,
            pCaptureStatus: *mut cudaStreamCaptureStatus,
        ) -> cudaError_t;

        /// Sets the calling thread's mode, and leaves the former one in `mode`. Since 12.0.
        pub fn cudaThreadExchangeStreamCaptureMode(mode: *mut cudaStreamCaptureMode)
        -> cudaError_t;
    }
);
