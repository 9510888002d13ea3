//! OpenGL's buffers and images.

use super::*;

/// The name of an OpenGL object. Since 6.4.
pub type GLuint = c_uint;
/// One of OpenGL's constants. Since 6.4.
pub type GLenum = c_uint;

common_types::enums!(
    /// Which of the devices behind an OpenGL context to list. Since 6.4.
    #[repr(u32)]
    pub enum hipGLDeviceList {
        hipGLDeviceListAll = 1,
        hipGLDeviceListCurrentFrame = 2,
        hipGLDeviceListNextFrame = 3,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Lists up to `hipDeviceCount` ordinals that serve this thread's OpenGL context.
        /// Since 6.4.
        pub fn hipGLGetDevices(
            pHipDeviceCount: *mut c_uint,
            pHipDevices: *mut c_int,
            hipDeviceCount: c_uint,
            deviceList: hipGLDeviceList,
        ) -> hipError_t;

        /// Makes a buffer of this thread's OpenGL context ready for mapping. `flags` has bits of
        /// [`hipGraphicsRegisterFlags`]. Since 6.4.
        pub fn hipGraphicsGLRegisterBuffer(
            resource: *mut *mut hipGraphicsResource,
            buffer: GLuint,
            flags: c_uint,
        ) -> hipError_t;

        /// [`hipGraphicsGLRegisterBuffer`] for an image, whose `target` is `GL_TEXTURE_2D` or the
        /// like. Since 6.4.
        pub fn hipGraphicsGLRegisterImage(
            resource: *mut *mut hipGraphicsResource,
            image: GLuint,
            target: GLenum,
            flags: c_uint,
        ) -> hipError_t;
    }
);
