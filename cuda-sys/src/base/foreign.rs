//! The types of other graphics APIs that the interop functions take.

use common_types::scalars::*;

/// An OpenGL enumerant, such as a texture target. Since 11.8.
pub type GLenum = c_uint;
/// The name of an OpenGL object. Since 11.8.
pub type GLuint = c_uint;
/// A GPU as `WGL_NV_gpu_affinity` knows it, on Windows. Since 11.8.
pub type HGPUNV = *mut c_void;

/// EGL's integer. Since 11.8.
pub type EGLint = i32;
/// An EGL image. Since 11.8.
pub type EGLImageKHR = *mut c_void;
/// An EGL stream. Since 11.8.
pub type EGLStreamKHR = *mut c_void;
/// An EGL sync object. Since 11.8.
pub type EGLSyncKHR = *mut c_void;

/// A VDPAU device. Since 11.8.
pub type VdpDevice = u32;
/// A VDPAU surface that holds decoded video. Since 11.8.
pub type VdpVideoSurface = u32;
/// A VDPAU surface that holds RGBA output. Since 11.8.
pub type VdpOutputSurface = u32;
/// The number of a VDPAU function. Since 11.8.
pub type VdpFuncId = u32;
/// A VDPAU result code. Since 11.8.
pub type VdpStatus = u32;
/// The function that looks up a VDPAU device's other functions. Since 11.8.
pub type VdpGetProcAddress = Option<
    unsafe extern "C" fn(
        device: VdpDevice,
        function_id: VdpFuncId,
        function_pointer: *mut *mut c_void,
    ) -> VdpStatus,
>;

common_types::opaque!(
    /// A display adapter's COM interface.
    pub struct IDXGIAdapter;
    /// A Direct3D 11 device's COM interface.
    pub struct ID3D11Device;
    /// The COM interface of a Direct3D 11 buffer or texture.
    pub struct ID3D11Resource;
);
