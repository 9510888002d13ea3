//! `cl_gl.h`: memory and fences shared with OpenGL.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_sharing";
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// OpenGL's `GLint`.
pub type cl_GLint = c_int;
/// OpenGL's `GLenum`.
pub type cl_GLenum = c_uint;
/// OpenGL's `GLuint`, which also names its objects.
pub type cl_GLuint = c_uint;
/// A query of `clGetGLContextInfoKHR`.
pub type cl_gl_context_info = cl_uint;
/// The kind of OpenGL object behind a memory object.
pub type cl_gl_object_type = cl_uint;
/// A query of `clGetGLTextureInfo`.
pub type cl_gl_texture_info = cl_uint;
/// A query type that no function takes.
pub type cl_gl_platform_info = cl_uint;

pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;

/// Gives the `cl_device_id` that renders for the OpenGL context now.
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;
/// Gives an array of every `cl_device_id` that can share with the OpenGL context.
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;

pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;

pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;

/// Gives a `cl_GLenum`.
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;
/// Gives a `cl_GLint`.
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;

pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_gl_event";
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// OpenGL's `GLsync`: a fence.
pub type cl_GLsync = *mut c_void;

pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;

pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_gl_depth_images";
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;

pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_msaa_sharing";
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `GLsizei`.
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;

pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &CStr =
    c"cl_intel_sharing_format_query_gl";
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// OpenGL buffers, textures and renderbuffers as memory objects.
    #[extension("cl_khr_gl_sharing", exported)]
    pub struct KhrGlSharing;
    unsafe extern "system" {
        /// Finds the devices behind the OpenGL context that a context property list describes.
        /// Not every ICD loader exports it; the table always reaches it.
        #[types(clGetGLContextInfoKHR_t, clGetGLContextInfoKHR_fn)]
        pub fn clGetGLContextInfoKHR(
            properties: *const cl_context_properties,
            param_name: cl_gl_context_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Wraps an OpenGL buffer, which must already have storage.
        #[types(clCreateFromGLBuffer_t, clCreateFromGLBuffer_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromGLBuffer(
            context: cl_context,
            flags: cl_mem_flags,
            bufobj: cl_GLuint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Wraps one mipmap level of an OpenGL texture as an image. It needs OpenCL 1.2.
        #[types(clCreateFromGLTexture_t, clCreateFromGLTexture_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromGLTexture(
            context: cl_context,
            flags: cl_mem_flags,
            target: cl_GLenum,
            miplevel: cl_GLint,
            texture: cl_GLuint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Wraps an OpenGL renderbuffer as a 2D image.
        #[types(clCreateFromGLRenderbuffer_t, clCreateFromGLRenderbuffer_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromGLRenderbuffer(
            context: cl_context,
            flags: cl_mem_flags,
            renderbuffer: cl_GLuint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Tells which OpenGL object a memory object wraps. Either output may be null.
        #[types(clGetGLObjectInfo_t, clGetGLObjectInfo_fn)]
        pub fn clGetGLObjectInfo(
            memobj: cl_mem,
            gl_object_type: *mut cl_gl_object_type,
            gl_object_name: *mut cl_GLuint,
        ) -> cl_int;

        /// Reads the target, level or sample count of a wrapped texture.
        #[types(clGetGLTextureInfo_t, clGetGLTextureInfo_fn)]
        pub fn clGetGLTextureInfo(
            memobj: cl_mem,
            param_name: cl_gl_texture_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Takes shared objects over from OpenGL. Without `cl_khr_gl_event`, call `glFinish` first.
        #[types(clEnqueueAcquireGLObjects_t, clEnqueueAcquireGLObjects_fn)]
        pub fn clEnqueueAcquireGLObjects(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands shared objects back to OpenGL. Without `cl_khr_gl_event`, wait for it to finish.
        #[types(clEnqueueReleaseGLObjects_t, clEnqueueReleaseGLObjects_fn)]
        pub fn clEnqueueReleaseGLObjects(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Wraps a 2D texture or a cube face. Deprecated: use `clCreateFromGLTexture`.
        #[types(clCreateFromGLTexture2D_t, clCreateFromGLTexture2D_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromGLTexture2D(
            context: cl_context,
            flags: cl_mem_flags,
            target: cl_GLenum,
            miplevel: cl_GLint,
            texture: cl_GLuint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Wraps a 3D texture. Deprecated: use `clCreateFromGLTexture`.
        #[types(clCreateFromGLTexture3D_t, clCreateFromGLTexture3D_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromGLTexture3D(
            context: cl_context,
            flags: cl_mem_flags,
            target: cl_GLenum,
            miplevel: cl_GLint,
            texture: cl_GLuint,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;
    }

    /// OpenGL fences as events.
    #[extension("cl_khr_gl_event", exported)]
    pub struct KhrGlEvent;
    unsafe extern "system" {
        /// Makes an event that completes with an OpenGL fence, for an acquire to wait on.
        /// Not every ICD loader exports it; the table always reaches it.
        #[types(clCreateEventFromGLsyncKHR_t, clCreateEventFromGLsyncKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateEventFromGLsyncKHR(
            context: cl_context,
            sync: cl_GLsync,
            errcode_ret: *mut cl_int,
        ) -> cl_event;
    }

    /// Which OpenGL formats can be shared. Drivers list it as `cl_intel_sharing_format_query`.
    #[extension(
        "cl_intel_sharing_format_query_gl",
        listed_as = "cl_intel_sharing_format_query"
    )]
    pub struct IntelSharingFormatQueryGl;
    unsafe extern "system" {
        /// Lists the internal texture formats that the context can wrap, or counts them.
        #[types(
            clGetSupportedGLTextureFormatsINTEL_t,
            clGetSupportedGLTextureFormatsINTEL_fn
        )]
        pub fn clGetSupportedGLTextureFormatsINTEL(
            context: cl_context,
            flags: cl_mem_flags,
            image_type: cl_mem_object_type,
            num_entries: cl_uint,
            gl_formats: *mut cl_GLenum,
            num_texture_formats: *mut cl_uint,
        ) -> cl_int;
    }
);
