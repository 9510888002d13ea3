//! Recording a stream's work, into a graph or a graphics command list, instead of running it.

use super::prelude::*;

/// Hears of each node whose parameters a recapture changes; both sets live only during the call.
/// Any result but success aborts the recapture. Since 13.5.
pub type CUgraphRecaptureCallback = Option<
    unsafe extern "system" fn(
        data: *mut c_void,
        node: CUgraphNode,
        originalParams: *const CUgraphNodeParams,
        recaptureParams: *const CUgraphNodeParams,
        status: CUgraphRecaptureStatus,
    ) -> CUresult,
>;

common_types::enums!(
    /// Whose calls are refused during a capture, of those that a graph would not replay, such as
    /// `cuMemAlloc_v2`. Since 11.8.
    #[alias(CUstreamCaptureMode_enum)]
    #[repr(u32)]
    pub enum CUstreamCaptureMode {
        /// Those of every thread that is in this mode.
        CU_STREAM_CAPTURE_MODE_GLOBAL = 0,
        /// Those of the capturing thread.
        CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1,
        /// Nobody's.
        CU_STREAM_CAPTURE_MODE_RELAXED = 2,
    }

    /// Whether a stream records its work or runs it. Since 11.8.
    #[alias(CUstreamCaptureStatus_enum)]
    #[repr(u32)]
    pub enum CUstreamCaptureStatus {
        CU_STREAM_CAPTURE_STATUS_NONE = 0,
        CU_STREAM_CAPTURE_STATUS_ACTIVE = 1,
        /// A failure spoiled the capture, which must still be ended.
        CU_STREAM_CAPTURE_STATUS_INVALIDATED = 2,
    }

    /// Whether nodes join or replace those that the next captured work follows. Since 11.8.
    #[alias(CUstreamUpdateCaptureDependencies_flags_enum)]
    #[repr(u32)]
    pub enum CUstreamUpdateCaptureDependencies_flags {
        CU_STREAM_ADD_CAPTURE_DEPENDENCIES = 0,
        CU_STREAM_SET_CAPTURE_DEPENDENCIES = 1,
    }

    /// Whether an instantiated graph could take the change that a recapture found. Since 13.5.
    #[alias(CUgraphRecaptureStatus_enum)]
    #[repr(u32)]
    pub enum CUgraphRecaptureStatus {
        CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE = 0,
        CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE = 1,
        /// The recapture is over, whatever the callback returns.
        CU_GRAPH_RECAPTURE_ERROR = 2,
    }

    /// What [`CUstreamCigParam::streamSharedData`] points to. Since 13.5.
    #[alias(CUstreamCigDataType_enum)]
    #[repr(u32)]
    pub enum CUstreamCigDataType {
        STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST = 1,
        STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV = 2,
    }
);

common_types::records!(
    /// The graphics command list that is to receive a stream's work. Since 13.5.
    #[alias(CUstreamCigParam_st)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUstreamCigParam {
        pub streamSharedDataType: CUstreamCigDataType,
        pub streamSharedData: *mut c_void,
    }

    /// The options of [`cuStreamBeginCaptureToCig`]. Since 13.5.
    #[alias(CUstreamCigCaptureParams_st)]
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct CUstreamCigCaptureParams {
        /// Not null.
        pub streamCigParams: *mut CUstreamCigParam,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// From here on, work for this stream goes into a new graph and does not run. The legacy
        /// stream cannot capture. Since 11.8.
        #[alias(cuStreamBeginCapture)]
        #[per_thread(cuStreamBeginCapture_v2_ptsz)]
        pub fn cuStreamBeginCapture_v2(hStream: CUstream, mode: CUstreamCaptureMode) -> CUresult;

        /// Starts a capture that adds to `hGraph`, after the given nodes of it. Since 12.4.
        #[per_thread(cuStreamBeginCaptureToGraph_ptsz)]
        pub fn cuStreamBeginCaptureToGraph(
            hStream: CUstream,
            hGraph: CUgraph,
            dependencies: *const CUgraphNode,
            dependencyData: *const CUgraphEdgeData,
            numDependencies: usize,
            mode: CUstreamCaptureMode,
        ) -> CUresult;

        /// Starts a capture that renews the parameters of `hGraph`, and must repeat its nodes in
        /// their first order. After a failure the graph is fit only to be destroyed. Since 13.5.
        #[per_thread(cuStreamBeginRecaptureToGraph_ptsz)]
        pub fn cuStreamBeginRecaptureToGraph(
            hStream: CUstream,
            mode: CUstreamCaptureMode,
            hGraph: CUgraph,
            callbackFunc: CUgraphRecaptureCallback,
            userData: *mut c_void,
        ) -> CUresult;

        /// Hands the caller the graph, or null if the capture was spoiled. Call it on the stream
        /// and, unless the mode was relaxed, on the thread that began the capture. Since 11.8.
        #[per_thread(cuStreamEndCapture_ptsz)]
        pub fn cuStreamEndCapture(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult;

        /// Swaps `*mode` with the calling thread's own, so a second call restores it. Since 11.8.
        pub fn cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode) -> CUresult;

        /// Tells whether work for this stream would be recorded or run. Since 11.8.
        #[per_thread(cuStreamIsCapturing_ptsz)]
        pub fn cuStreamIsCapturing(
            hStream: CUstream,
            captureStatus: *mut CUstreamCaptureStatus,
        ) -> CUresult;

        /// [`cuStreamIsCapturing`], with a number unique to the capture. Since 11.8, until 11.8.
        #[per_thread(cuStreamGetCaptureInfo_ptsz)]
        pub fn cuStreamGetCaptureInfo(
            hStream: CUstream,
            captureStatus_out: *mut CUstreamCaptureStatus,
            id_out: *mut cuuint64_t,
        ) -> CUresult;

        /// [`cuStreamGetCaptureInfo_v3`] without the edge data. Since 11.8, until 12.9.
        #[per_thread(cuStreamGetCaptureInfo_v2_ptsz)]
        pub fn cuStreamGetCaptureInfo_v2(
            hStream: CUstream,
            captureStatus_out: *mut CUstreamCaptureStatus,
            id_out: *mut cuuint64_t,
            graph_out: *mut CUgraph,
            dependencies_out: *mut *const CUgraphNode,
            numDependencies_out: *mut usize,
        ) -> CUresult;

        /// Gives a capture's status and, for outputs that are not null, its number, its graph and
        /// the nodes that new work will follow. The arrays are the driver's, and last until the
        /// next call on the stream. Since 12.4.
        #[per_thread(cuStreamGetCaptureInfo_v3_ptsz)]
        pub fn cuStreamGetCaptureInfo_v3(
            hStream: CUstream,
            captureStatus_out: *mut CUstreamCaptureStatus,
            id_out: *mut cuuint64_t,
            graph_out: *mut CUgraph,
            dependencies_out: *mut *const CUgraphNode,
            edgeData_out: *mut *const CUgraphEdgeData,
            numDependencies_out: *mut usize,
        ) -> CUresult;

        /// [`cuStreamUpdateCaptureDependencies_v2`] with ordinary edges. Since 11.8, until 12.9.
        #[per_thread(cuStreamUpdateCaptureDependencies_ptsz)]
        pub fn cuStreamUpdateCaptureDependencies(
            hStream: CUstream,
            dependencies: *mut CUgraphNode,
            numDependencies: usize,
            flags: c_uint,
        ) -> CUresult;

        /// Changes which nodes the next captured work follows, in the way that a
        /// [`CUstreamUpdateCaptureDependencies_flags`] says. Since 12.4.
        #[per_thread(cuStreamUpdateCaptureDependencies_v2_ptsz)]
        pub fn cuStreamUpdateCaptureDependencies_v2(
            hStream: CUstream,
            dependencies: *mut CUgraphNode,
            dependencyData: *const CUgraphEdgeData,
            numDependencies: usize,
            flags: c_uint,
        ) -> CUresult;

        /// From here on, work for this stream goes into a Direct3D 12 or Vulkan command list.
        /// Since 13.5.
        #[per_thread(cuStreamBeginCaptureToCig_ptsz)]
        pub fn cuStreamBeginCaptureToCig(
            hStream: CUstream,
            streamCigCaptureParams: *mut CUstreamCigCaptureParams,
        ) -> CUresult;

        /// Frees the command list for submission. Keep the stream until the list has run.
        /// Since 13.5.
        #[per_thread(cuStreamEndCaptureToCig_ptsz)]
        pub fn cuStreamEndCaptureToCig(hStream: CUstream) -> CUresult;
    }
);
