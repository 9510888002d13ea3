//! The library that the tables are loaded through: the dynamic one, or else the linked one.

use core::ffi::c_void;
use core::ptr::null_mut;

#[cfg(feature = "dynamic")]
pub(super) use crate as calls;
#[cfg(not(feature = "dynamic"))]
pub(super) use crate::linked as calls;

/// The library's own export of that name, or null.
#[cfg(feature = "dynamic")]
#[inline]
pub(super) fn exported_function(name: &'static str) -> *mut c_void {
    <crate::loader::Gate as common_types::loader::Gate>::look_up(
        &common_types::loader::Slot::new(),
        name,
    )
    .map_or(null_mut(), |address| address.as_ptr())
}

/// The library's own export of that name, or null. Naming a symbol that the library lacks would
/// fail the link, so these are only those with no vendor suffix: every library exports them, and
/// ocl-icd offers them in no other way.
#[cfg(not(feature = "dynamic"))]
#[inline]
pub(super) fn exported_function(name: &'static str) -> *mut c_void {
    match name {
        "clCreateFromGLBuffer" => calls::clCreateFromGLBuffer as _,
        "clCreateFromGLRenderbuffer" => calls::clCreateFromGLRenderbuffer as _,
        "clCreateFromGLTexture" => calls::clCreateFromGLTexture as _,
        "clCreateFromGLTexture2D" => calls::clCreateFromGLTexture2D as _,
        "clCreateFromGLTexture3D" => calls::clCreateFromGLTexture3D as _,
        "clEnqueueAcquireGLObjects" => calls::clEnqueueAcquireGLObjects as _,
        "clEnqueueReleaseGLObjects" => calls::clEnqueueReleaseGLObjects as _,
        "clGetGLObjectInfo" => calls::clGetGLObjectInfo as _,
        "clGetGLTextureInfo" => calls::clGetGLTextureInfo as _,
        _ => null_mut(),
    }
}

/// What a creator does when it is unavailable: it stores the code through `errcode_ret`, which
/// is null or writable, and returns null.
#[inline]
pub(crate) unsafe fn no_object(
    errcode_ret: *mut crate::cl_int,
    code: crate::cl_int,
) -> *mut c_void {
    if !errcode_ret.is_null() {
        // SAFETY: a creator's `errcode_ret` is null or writable.
        unsafe { errcode_ret.write(code) };
    }
    null_mut()
}
