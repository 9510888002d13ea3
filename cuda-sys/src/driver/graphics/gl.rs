//! OpenGL.

use super::*;

common_types::enums!(
    /// Which GPUs to list, where several take turns to render frames. Since 11.8.
    #[alias(CUGLDeviceList_enum)]
    #[repr(u32)]
    pub enum CUGLDeviceList {
        CU_GL_DEVICE_LIST_ALL = 1,
        CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
        CU_GL_DEVICE_LIST_NEXT_FRAME = 3,
    }

    /// What CUDA will do with a buffer. Deprecated for [`CUgraphicsMapResourceFlags`]. Since 11.8.
    #[alias(CUGLmap_flags_enum)]
    #[repr(u32)]
    pub enum CUGLmap_flags {
        CU_GL_MAP_RESOURCE_FLAGS_NONE = 0x00,
        CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 0x01,
        CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x02,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Shares a buffer of the thread's OpenGL context; mapped, it has an address. `Flags` are
        /// [`CUgraphicsRegisterFlags`]. Since 11.8.
        pub fn cuGraphicsGLRegisterBuffer(
            pCudaResource: *mut CUgraphicsResource,
            buffer: GLuint,
            Flags: c_uint,
        ) -> CUresult;

        /// Shares a texture or a renderbuffer, as `target` says; mapped, it is an array. `Flags`
        /// are [`CUgraphicsRegisterFlags`]. Since 11.8.
        pub fn cuGraphicsGLRegisterImage(
            pCudaResource: *mut CUgraphicsResource,
            image: GLuint,
            target: GLenum,
            Flags: c_uint,
        ) -> CUresult;

        /// Lists the GPUs behind the thread's OpenGL context, in room for `cudaDeviceCount`.
        /// Since 11.8.
        #[alias(cuGLGetDevices)]
        pub fn cuGLGetDevices_v2(
            pCudaDeviceCount: *mut c_uint,
            pCudaDevices: *mut CUdevice,
            cudaDeviceCount: c_uint,
            deviceList: CUGLDeviceList,
        ) -> CUresult;

        /// Translates a WGL affinity handle. Only Windows drivers have it. Since 11.8.
        pub fn cuWGLGetDevice(pDevice: *mut CUdevice, hGpu: HGPUNV) -> CUresult;

        /// Creates a context for sharing with OpenGL. Deprecated: any context can. Since 11.8.
        #[alias(cuGLCtxCreate)]
        pub fn cuGLCtxCreate_v2(pCtx: *mut CUcontext, Flags: c_uint, device: CUdevice) -> CUresult;

        /// Prepares for sharing with OpenGL. Deprecated: nothing needs it. Since 11.8.
        pub fn cuGLInit() -> CUresult;

        /// Shares a buffer under its OpenGL name. Deprecated for [`cuGraphicsGLRegisterBuffer`].
        /// Since 11.8.
        pub fn cuGLRegisterBufferObject(buffer: GLuint) -> CUresult;

        /// Stops sharing a buffer. Deprecated for [`cuGraphicsUnregisterResource`]. Since 11.8.
        pub fn cuGLUnregisterBufferObject(buffer: GLuint) -> CUresult;

        /// Gives an unmapped buffer a [`CUGLmap_flags`]. Deprecated for
        /// [`cuGraphicsResourceSetMapFlags_v2`]. Since 11.8.
        pub fn cuGLSetBufferObjectMapFlags(buffer: GLuint, Flags: c_uint) -> CUresult;

        /// Hands a buffer to CUDA, and gives its address and bytes. Deprecated for
        /// [`cuGraphicsMapResources`]. Since 11.8.
        #[alias(cuGLMapBufferObject)]
        #[per_thread(cuGLMapBufferObject_v2_ptds)]
        pub fn cuGLMapBufferObject_v2(
            dptr: *mut CUdeviceptr,
            size: *mut usize,
            buffer: GLuint,
        ) -> CUresult;

        /// [`cuGLMapBufferObject_v2`] for one stream. Deprecated for [`cuGraphicsMapResources`].
        /// Since 11.8.
        #[alias(cuGLMapBufferObjectAsync)]
        #[per_thread(cuGLMapBufferObjectAsync_v2_ptsz)]
        pub fn cuGLMapBufferObjectAsync_v2(
            dptr: *mut CUdeviceptr,
            size: *mut usize,
            buffer: GLuint,
            hStream: CUstream,
        ) -> CUresult;

        /// Hands a buffer back to OpenGL. Deprecated for [`cuGraphicsUnmapResources`]. Since 11.8.
        pub fn cuGLUnmapBufferObject(buffer: GLuint) -> CUresult;

        /// [`cuGLUnmapBufferObject`] for one stream. Deprecated for [`cuGraphicsUnmapResources`].
        /// Since 11.8.
        pub fn cuGLUnmapBufferObjectAsync(buffer: GLuint, hStream: CUstream) -> CUresult;
    }
);
