//! Recording a stream's work as a graph.

use super::*;

common_types::enums!(
    /// Whose calls are refused, while a capture runs, if they could upset it. Since 6.4.
    #[repr(u32)]
    pub enum hipStreamCaptureMode {
        /// Those of any thread.
        hipStreamCaptureModeGlobal = 0,
        /// Those of the capturing thread.
        hipStreamCaptureModeThreadLocal = 1,
        /// Nobody's.
        hipStreamCaptureModeRelaxed = 2,
    }

    /// Whether a stream is recording. Since 6.4.
    #[repr(u32)]
    pub enum hipStreamCaptureStatus {
        hipStreamCaptureStatusNone = 0,
        hipStreamCaptureStatusActive = 1,
        /// An error has spoiled the capture, which must still be ended.
        hipStreamCaptureStatusInvalidated = 2,
    }

    /// Whether nodes join or replace those that the next captured work waits for. Since 6.4.
    #[repr(u32)]
    pub enum hipStreamUpdateCaptureDependenciesFlags {
        hipStreamAddCaptureDependencies = 0,
        hipStreamSetCaptureDependencies = 1,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// From now on, the stream's work is recorded and not run. The legacy stream cannot do
        /// that. Since 6.4.
        #[per_thread(hipStreamBeginCapture_spt)]
        pub fn hipStreamBeginCapture(stream: hipStream_t, mode: hipStreamCaptureMode)
        -> hipError_t;

        /// Records into an existing graph, behind some of its nodes. Pass null for
        /// `dependencyData`. Since 6.4.
        pub fn hipStreamBeginCaptureToGraph(
            stream: hipStream_t,
            graph: hipGraph_t,
            dependencies: *const hipGraphNode_t,
            dependencyData: *const hipGraphEdgeData,
            numDependencies: usize,
            mode: hipStreamCaptureMode,
        ) -> hipError_t;

        /// Stops recording and gives the graph, which the caller must destroy. Since 6.4.
        #[per_thread(hipStreamEndCapture_spt)]
        pub fn hipStreamEndCapture(stream: hipStream_t, pGraph: *mut hipGraph_t) -> hipError_t;

        /// Tells whether work on the stream would be recorded or run. Since 6.4.
        #[per_thread(hipStreamIsCapturing_spt)]
        pub fn hipStreamIsCapturing(
            stream: hipStream_t,
            pCaptureStatus: *mut hipStreamCaptureStatus,
        ) -> hipError_t;

        /// [`hipStreamIsCapturing`] that also gives the capture's number. Since 6.4.
        #[per_thread(hipStreamGetCaptureInfo_spt)]
        pub fn hipStreamGetCaptureInfo(
            stream: hipStream_t,
            pCaptureStatus: *mut hipStreamCaptureStatus,
            pId: *mut c_ulonglong,
        ) -> hipError_t;

        /// Also gives the graph so far, and the nodes that the next work will wait for. That list
        /// is the runtime's, and lasts until the next call on the stream. Since 6.4.
        #[per_thread(hipStreamGetCaptureInfo_v2_spt)]
        pub fn hipStreamGetCaptureInfo_v2(
            stream: hipStream_t,
            captureStatus_out: *mut hipStreamCaptureStatus,
            id_out: *mut c_ulonglong,
            graph_out: *mut hipGraph_t,
            dependencies_out: *mut *const hipGraphNode_t,
            numDependencies_out: *mut usize,
        ) -> hipError_t;

        /// Changes which nodes the next captured work waits for. `flags` is the number in a
        /// [`hipStreamUpdateCaptureDependenciesFlags`]. Since 6.4.
        pub fn hipStreamUpdateCaptureDependencies(
            stream: hipStream_t,
            dependencies: *mut hipGraphNode_t,
            numDependencies: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// Swaps this thread's mode with `*mode`, so that a second call restores it. Since 6.4.
        pub fn hipThreadExchangeStreamCaptureMode(mode: *mut hipStreamCaptureMode) -> hipError_t;
    }
);
