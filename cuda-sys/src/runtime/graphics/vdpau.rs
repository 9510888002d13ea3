//! VDPAU, which only the Linux library has.

use super::*;

common_types::functions!(
    unsafe extern "system" {
        /// Gives the ordinal of the GPU behind a VDPAU device. Since 12.0.
        pub fn cudaVDPAUGetDevice(
            device: *mut c_int,
            vdpDevice: VdpDevice,
            vdpGetProcAddress: VdpGetProcAddress,
        ) -> cudaError_t;

        /// Pairs a device with a VDPAU one, before its context exists, and makes it the thread's.
        /// Since 12.0.
        pub fn cudaVDPAUSetVDPAUDevice(
            device: c_int,
            vdpDevice: VdpDevice,
            vdpGetProcAddress: VdpGetProcAddress,
        ) -> cudaError_t;

        /// Makes decoded video mappable as arrays, with [`cudaGraphicsMapFlags`]. Since 12.0.
        pub fn cudaGraphicsVDPAURegisterVideoSurface(
            resource: *mut *mut cudaGraphicsResource,
            vdpSurface: VdpVideoSurface,
            flags: c_uint,
        ) -> cudaError_t;

        /// Makes an RGBA surface mappable as an array, with [`cudaGraphicsMapFlags`]. Since 12.0.
        pub fn cudaGraphicsVDPAURegisterOutputSurface(
            resource: *mut *mut cudaGraphicsResource,
            vdpSurface: VdpOutputSurface,
            flags: c_uint,
        ) -> cudaError_t;
    }
);
