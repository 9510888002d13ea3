//! EGL images, streams and sync objects.

use super::*;

/// CUDA's end of an EGL stream, as its producer or its consumer. Since 11.8.
pub type CUeglStreamConnection = *mut CUeglStreamConnection_st;

/// The most planes in a [`CUeglFrame`]. Since 11.8.
pub const MAX_PLANES: usize = 3;
/// Makes [`cuEGLStreamConsumerAcquireFrame`] wait for as long as it takes. Since 11.8.
pub const CUDA_EGL_INFINITE_TIMEOUT: c_uint = 0xffff_ffff;

common_types::enums!(
    /// Selects the member of [`CUeglFrame::frame`]. Since 11.8.
    #[alias(CUeglFrameType_enum)]
    #[repr(u32)]
    pub enum CUeglFrameType {
        CU_EGL_FRAME_TYPE_ARRAY = 0,
        CU_EGL_FRAME_TYPE_PITCH = 1,
    }

    /// Whether a consumer wants its frames in host or in device memory. Since 11.8.
    #[alias(CUeglResourceLocationFlags_enum)]
    #[repr(u32)]
    pub enum CUeglResourceLocationFlags {
        CU_EGL_RESOURCE_LOCATION_SYSMEM = 0,
        CU_EGL_RESOURCE_LOCATION_VIDMEM = 1,
    }
);

common_types::records!(
    /// One image, in planes. The sizes are those of the first plane, and the colour format implies
    /// the others'. Since 11.8.
    #[alias(CUeglFrame_st, CUeglFrame_v1)]
    #[layout(bits64(64, 8), bits32(48, 4))]
    pub struct CUeglFrame {
        pub frame: CUeglFrame_frame,
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
        pub pitch: c_uint,
        pub planeCount: c_uint,
        pub numChannels: c_uint,
        pub frameType: CUeglFrameType,
        pub eglColorFormat: CUeglColorFormat,
        pub cuFormat: CUarray_format,
    }

    /// The planes, in the member that [`CUeglFrame::frameType`] selects. Since 11.8.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub union CUeglFrame_frame {
        pub pArray: [CUarray; MAX_PLANES],
        pub pPitch: [*mut c_void; MAX_PLANES],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Shares an image, which then needs no mapping; ordering the two APIs' work is up to the
        /// caller. `flags` is a [`CUgraphicsMapResourceFlags`]. Since 11.8.
        pub fn cuGraphicsEGLRegisterImage(
            pCudaResource: *mut CUgraphicsResource,
            image: EGLImageKHR,
            flags: c_uint,
        ) -> CUresult;

        /// Gives the planes of a shared image or of an acquired frame. Since 11.8.
        pub fn cuGraphicsResourceGetMappedEglFrame(
            eglFrame: *mut CUeglFrame,
            resource: CUgraphicsResource,
            index: c_uint,
            mipLevel: c_uint,
        ) -> CUresult;

        /// Becomes the end of an EGL stream that receives frames. Since 11.8.
        pub fn cuEGLStreamConsumerConnect(
            conn: *mut CUeglStreamConnection,
            stream: EGLStreamKHR,
        ) -> CUresult;

        /// [`cuEGLStreamConsumerConnect`] with a [`CUeglResourceLocationFlags`]. Since 11.8.
        pub fn cuEGLStreamConsumerConnectWithFlags(
            conn: *mut CUeglStreamConnection,
            stream: EGLStreamKHR,
            flags: c_uint,
        ) -> CUresult;

        /// Stops receiving frames. Since 11.8.
        pub fn cuEGLStreamConsumerDisconnect(conn: *mut CUeglStreamConnection) -> CUresult;

        /// Borrows a frame from the producer, waiting up to `timeout` microseconds. Since 11.8.
        pub fn cuEGLStreamConsumerAcquireFrame(
            conn: *mut CUeglStreamConnection,
            pCudaResource: *mut CUgraphicsResource,
            pStream: *mut CUstream,
            timeout: c_uint,
        ) -> CUresult;

        /// Lets the producer have a borrowed frame back. Since 11.8.
        pub fn cuEGLStreamConsumerReleaseFrame(
            conn: *mut CUeglStreamConnection,
            pCudaResource: CUgraphicsResource,
            pStream: *mut CUstream,
        ) -> CUresult;

        /// Becomes the end of an EGL stream that sends frames, of this size. Since 11.8.
        pub fn cuEGLStreamProducerConnect(
            conn: *mut CUeglStreamConnection,
            stream: EGLStreamKHR,
            width: EGLint,
            height: EGLint,
        ) -> CUresult;

        /// Stops sending frames. Since 11.8.
        pub fn cuEGLStreamProducerDisconnect(conn: *mut CUeglStreamConnection) -> CUresult;

        /// Lends a frame to the consumer, until it comes back through
        /// [`cuEGLStreamProducerReturnFrame`]. Since 11.8.
        pub fn cuEGLStreamProducerPresentFrame(
            conn: *mut CUeglStreamConnection,
            eglframe: CUeglFrame,
            pStream: *mut CUstream,
        ) -> CUresult;

        /// Collects a frame that the consumer has finished with. On `CUDA_ERROR_LAUNCH_TIMEOUT`
        /// there is none yet. Since 11.8.
        pub fn cuEGLStreamProducerReturnFrame(
            conn: *mut CUeglStreamConnection,
            eglframe: *mut CUeglFrame,
            pStream: *mut CUstream,
        ) -> CUresult;

        /// Wraps a sync object in an event that can be waited for, but not recorded or timed. The
        /// x86_64 libraries do not export it. Since 11.8.
        pub fn cuEventCreateFromEGLSync(
            phEvent: *mut CUevent,
            eglSync: EGLSyncKHR,
            flags: c_uint,
        ) -> CUresult;
    }
);
