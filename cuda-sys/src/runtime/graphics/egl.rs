//! EGL's images and streams, which only the Linux library has.

use super::*;

/// CUDA's end of an EGL stream: the driver's `CUeglStreamConnection`. Since 12.0.
pub type cudaEglStreamConnection = *mut CUeglStreamConnection_st;

pub const CUDA_EGL_MAX_PLANES: usize = 3;

common_types::enums!(
    /// Which member of [`cudaEglFrame_frame`] counts. Since 12.0.
    #[alias(cudaEglFrameType_enum)]
    #[repr(u32)]
    pub enum cudaEglFrameType {
        cudaEglFrameTypeArray = 0,
        cudaEglFrameTypePitch = 1,
    }

    /// Whether a consumer wants its frames in the host's memory or the GPU's. Since 12.0.
    #[alias(cudaEglResourceLocationFlags_enum)]
    #[repr(u32)]
    pub enum cudaEglResourceLocationFlags {
        cudaEglResourceLocationSysmem = 0,
        cudaEglResourceLocationVidmem = 1,
    }
);

common_types::records!(
    /// A picture of up to three planes. Since 12.0.
    #[alias(cudaEglFrame_st)]
    #[layout(bits64(280, 8), bits32(228, 4))]
    pub struct cudaEglFrame {
        pub frame: cudaEglFrame_frame,
        pub planeDesc: [cudaEglPlaneDesc; 3],
        pub planeCount: c_uint,
        pub frameType: cudaEglFrameType,
        pub eglColorFormat: cudaEglColorFormat,
    }

    /// The memory of each plane of a picture. Since 12.0.
    #[layout(bits64(96, 8), bits32(48, 4))]
    pub union cudaEglFrame_frame {
        pub pArray: [cudaArray_t; 3],
        pub pPitch: [cudaPitchedPtr; 3],
    }

    /// The size and format of one plane of a picture. Since 12.0.
    #[alias(cudaEglPlaneDesc_st)]
    #[layout(bits64(56, 4), bits32(56, 4))]
    pub struct cudaEglPlaneDesc {
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
        /// In bytes.
        pub pitch: c_uint,
        pub numChannels: c_uint,
        pub channelDesc: cudaChannelFormatDesc,
        pub reserved: [c_uint; 4],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes an image usable with no mapping; the caller keeps the two APIs from racing.
        /// Since 12.0.
        pub fn cudaGraphicsEGLRegisterImage(
            pCudaResource: *mut *mut cudaGraphicsResource,
            image: EGLImageKHR,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the planes of a registered image or of an acquired frame. Since 12.0.
        pub fn cudaGraphicsResourceGetMappedEglFrame(
            eglFrame: *mut cudaEglFrame,
            resource: cudaGraphicsResource_t,
            index: c_uint,
            mipLevel: c_uint,
        ) -> cudaError_t;

        /// Wraps a sync object as an event, which can be waited for but not recorded. Since 12.0.
        pub fn cudaEventCreateFromEGLSync(
            phEvent: *mut cudaEvent_t,
            eglSync: EGLSyncKHR,
            flags: c_uint,
        ) -> cudaError_t;

        /// Makes CUDA the receiving end of a stream of frames. Since 12.0.
        pub fn cudaEGLStreamConsumerConnect(
            conn: *mut cudaEglStreamConnection,
            eglStream: EGLStreamKHR,
        ) -> cudaError_t;

        /// Makes CUDA the receiving end, with a [`cudaEglResourceLocationFlags`]. Since 12.0.
        pub fn cudaEGLStreamConsumerConnectWithFlags(
            conn: *mut cudaEglStreamConnection,
            eglStream: EGLStreamKHR,
            flags: c_uint,
        ) -> cudaError_t;

        /// Stops receiving frames. Since 12.0.
        pub fn cudaEGLStreamConsumerDisconnect(conn: *mut cudaEglStreamConnection) -> cudaError_t;

        /// Borrows the next frame, waiting up to `timeout` microseconds. Since 12.0.
        pub fn cudaEGLStreamConsumerAcquireFrame(
            conn: *mut cudaEglStreamConnection,
            pCudaResource: *mut cudaGraphicsResource_t,
            pStream: *mut cudaStream_t,
            timeout: c_uint,
        ) -> cudaError_t;

        /// Hands a borrowed frame back to its sender. Since 12.0.
        pub fn cudaEGLStreamConsumerReleaseFrame(
            conn: *mut cudaEglStreamConnection,
            pCudaResource: cudaGraphicsResource_t,
            pStream: *mut cudaStream_t,
        ) -> cudaError_t;

        /// Makes CUDA the sending end of a stream, for frames of one size. Since 12.0.
        pub fn cudaEGLStreamProducerConnect(
            conn: *mut cudaEglStreamConnection,
            eglStream: EGLStreamKHR,
            width: EGLint,
            height: EGLint,
        ) -> cudaError_t;

        /// Stops sending frames. Since 12.0.
        pub fn cudaEGLStreamProducerDisconnect(conn: *mut cudaEglStreamConnection) -> cudaError_t;

        /// Sends a frame, whose memory is lent until it is returned. Since 12.0.
        pub fn cudaEGLStreamProducerPresentFrame(
            conn: *mut cudaEglStreamConnection,
            eglframe: cudaEglFrame,
            pStream: *mut cudaStream_t,
        ) -> cudaError_t;

        /// Takes back a frame that the receiver is done with. With none yet, it may give
        /// `cudaErrorLaunchTimeout`, and can be tried again. Since 12.0.
        pub fn cudaEGLStreamProducerReturnFrame(
            conn: *mut cudaEglStreamConnection,
            eglframe: *mut cudaEglFrame,
            pStream: *mut cudaStream_t,
        ) -> cudaError_t;
    }
);
