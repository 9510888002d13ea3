//! Finds the OpenCL library.

use core::ptr::NonNull;

use common_types::loader::{Absent, Slot};

use common_types::scalars::*;

use crate::*;

common_types::entry_points!();

#[inline]
pub(crate) fn resolve(slot: &Slot, symbol: &'static str) -> Result<NonNull<c_void>, cl_int> {
    common_types::loader::resolve(&[c"libOpenCL.so.1"], slot, symbol).map_err(|absent| match absent
    {
        Absent::Library => -1001,
        Absent::Symbol => CL_INVALID_OPERATION,
    })
}

/// What a creator does when it is unavailable: it stores the code through `errcode_ret`, which
/// is null or writable, and returns null.
pub(crate) unsafe fn no_object(errcode_ret: *mut cl_int, code: cl_int) -> *mut c_void {
    // SAFETY: the caller's promise.
    if let Some(target) = unsafe { errcode_ret.as_mut() } {
        *target = code;
    }
    core::ptr::null_mut()
}
