//! OpenGL. Its context must be current on the calling thread.

use super::*;

common_types::enums!(
    /// Which of an OpenGL context's GPUs to list. Since 12.0.
    #[repr(u32)]
    pub enum cudaGLDeviceList {
        cudaGLDeviceListAll = 1,
        cudaGLDeviceListCurrentFrame = 2,
        cudaGLDeviceListNextFrame = 3,
    }

    /// The deprecated forerunner of [`cudaGraphicsMapFlags`]. Since 12.0.
    #[repr(u32)]
    pub enum cudaGLMapFlags {
        cudaGLMapFlagsNone = 0,
        cudaGLMapFlagsReadOnly = 1,
        cudaGLMapFlagsWriteDiscard = 2,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Lists up to `cudaDeviceCount` devices behind the thread's OpenGL context. Since 12.0.
        pub fn cudaGLGetDevices(
            pCudaDeviceCount: *mut c_uint,
            pCudaDevices: *mut c_int,
            cudaDeviceCount: c_uint,
            deviceList: cudaGLDeviceList,
        ) -> cudaError_t;

        /// Makes a buffer mappable as memory, with [`cudaGraphicsRegisterFlags`]. Since 12.0.
        pub fn cudaGraphicsGLRegisterBuffer(
            resource: *mut *mut cudaGraphicsResource,
            buffer: GLuint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Makes a texture or a renderbuffer mappable as an array. `target` says which it is.
        /// Since 12.0.
        pub fn cudaGraphicsGLRegisterImage(
            resource: *mut *mut cudaGraphicsResource,
            image: GLuint,
            target: GLenum,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the ordinal of a `WGL_NV_gpu_affinity` GPU, on Windows only. Since 12.0.
        pub fn cudaWGLGetDevice(device: *mut c_int, hGpu: HGPUNV) -> cudaError_t;

        /// Picks the device for OpenGL. Deprecated: `cudaSetDevice` is enough. Since 12.0.
        pub fn cudaGLSetGLDevice(device: c_int) -> cudaError_t;

        /// Makes a buffer mappable. Deprecated for `cudaGraphicsGLRegisterBuffer`. Since 12.0.
        pub fn cudaGLRegisterBufferObject(bufObj: GLuint) -> cudaError_t;

        /// Ends a registration. Deprecated for `cudaGraphicsUnregisterResource`. Since 12.0.
        pub fn cudaGLUnregisterBufferObject(bufObj: GLuint) -> cudaError_t;

        /// Sets [`cudaGLMapFlags`]. Deprecated for `cudaGraphicsResourceSetMapFlags`. Since 12.0.
        pub fn cudaGLSetBufferObjectMapFlags(bufObj: GLuint, flags: c_uint) -> cudaError_t;

        /// Lends a buffer to CUDA. Deprecated for `cudaGraphicsMapResources`. Since 12.0.
        pub fn cudaGLMapBufferObject(devPtr: *mut *mut c_void, bufObj: GLuint) -> cudaError_t;

        /// Lends a buffer to a stream. Deprecated for `cudaGraphicsMapResources`. Since 12.0.
        pub fn cudaGLMapBufferObjectAsync(
            devPtr: *mut *mut c_void,
            bufObj: GLuint,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Gives a buffer back to OpenGL. Deprecated for `cudaGraphicsUnmapResources`. Since 12.0.
        pub fn cudaGLUnmapBufferObject(bufObj: GLuint) -> cudaError_t;

        /// Gives a buffer back after a stream's work. Deprecated for `cudaGraphicsUnmapResources`.
        /// Since 12.0.
        pub fn cudaGLUnmapBufferObjectAsync(bufObj: GLuint, stream: cudaStream_t) -> cudaError_t;
    }
);
