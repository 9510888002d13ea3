//! VDPAU, the video API of Unix systems.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Finds the GPU behind a VDPAU device. Since 11.8.
        pub fn cuVDPAUGetDevice(
            pDevice: *mut CUdevice,
            vdpDevice: VdpDevice,
            vdpGetProcAddress: VdpGetProcAddress,
        ) -> CUresult;

        /// Creates a context that can share a VDPAU device's surfaces, and makes it current.
        /// Since 11.8.
        #[alias(cuVDPAUCtxCreate)]
        pub fn cuVDPAUCtxCreate_v2(
            pCtx: *mut CUcontext,
            flags: c_uint,
            device: CUdevice,
            vdpDevice: VdpDevice,
            vdpGetProcAddress: VdpGetProcAddress,
        ) -> CUresult;

        /// Shares decoded video. Mapped, it is four arrays: luma and chroma of both fields. `flags`
        /// is a [`CUgraphicsMapResourceFlags`]. Since 11.8.
        pub fn cuGraphicsVDPAURegisterVideoSurface(
            pCudaResource: *mut CUgraphicsResource,
            vdpSurface: VdpVideoSurface,
            flags: c_uint,
        ) -> CUresult;

        /// Shares an RGBA surface. Mapped, it is one array. `flags` is a
        /// [`CUgraphicsMapResourceFlags`]. Since 11.8.
        pub fn cuGraphicsVDPAURegisterOutputSurface(
            pCudaResource: *mut CUgraphicsResource,
            vdpSurface: VdpOutputSurface,
            flags: c_uint,
        ) -> CUresult;
    }
);
