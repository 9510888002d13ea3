//! `cl_egl.h`: images and fences shared with EGL.
//!
//! ocl-icd exports these functions and Khronos's ICD loader does not, so the tables
//! `KhrEglImage` and `KhrEglEvent` are the portable way to call them.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_egl_image";
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// EGL's `EGLImage`.
pub type CLeglImageKHR = *mut c_void;
/// EGL's `EGLDisplay`.
pub type CLeglDisplayKHR = *mut c_void;
/// A key or a value in the zero-terminated property list of a wrapped EGL image.
pub type cl_egl_image_properties_khr = isize;

pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;

pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;

pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_egl_event";
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// EGL's `EGLSync`: a fence.
pub type CLeglSyncKHR = *mut c_void;

extension!(
    /// EGL images as memory objects.
    #[extension("cl_khr_egl_image", exported)]
    pub struct KhrEglImage;
    unsafe extern "system" {
        /// Wraps an EGL image without copying it.
        #[types(clCreateFromEGLImageKHR_t, clCreateFromEGLImageKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateFromEGLImageKHR(
            context: cl_context,
            egldisplay: CLeglDisplayKHR,
            eglimage: CLeglImageKHR,
            flags: cl_mem_flags,
            properties: *const cl_egl_image_properties_khr,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Takes wrapped images over from EGL, whose work on them must be done.
        #[types(clEnqueueAcquireEGLObjectsKHR_t, clEnqueueAcquireEGLObjectsKHR_fn)]
        pub fn clEnqueueAcquireEGLObjectsKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands wrapped images back to EGL.
        #[types(clEnqueueReleaseEGLObjectsKHR_t, clEnqueueReleaseEGLObjectsKHR_fn)]
        pub fn clEnqueueReleaseEGLObjectsKHR(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// EGL fences as events.
    #[extension("cl_khr_egl_event", exported)]
    pub struct KhrEglEvent;
    unsafe extern "system" {
        /// Makes an event that completes with an EGL fence, for an acquire or release to wait on.
        #[types(clCreateEventFromEGLSyncKHR_t, clCreateEventFromEGLSyncKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateEventFromEGLSyncKHR(
            context: cl_context,
            sync: CLeglSyncKHR,
            display: CLeglDisplayKHR,
            errcode_ret: *mut cl_int,
        ) -> cl_event;
    }
);
