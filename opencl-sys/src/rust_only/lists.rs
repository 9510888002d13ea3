//! Reading the extension lists of platforms and devices, with no allocator.

use core::ffi::c_void;
use core::mem::offset_of;
use core::ptr::null_mut;

use super::error::ExtensionErrorKind;
use super::library::calls;
use crate::*;

/// Whose extension a table is to be loaded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtensionOwner {
    /// The platform, or any of its devices, must list the extension.
    Platform(cl_platform_id),
    /// The device, or its platform, must list the extension.
    Device(cl_device_id),
}

type Outcome<T> = Result<T, ExtensionErrorKind>;

/// Calls `visit` with the revision of each listing of `name` that counts for `owner`, and returns
/// the owner's platform.
///
/// # Safety
/// The handle in `owner` must be valid.
#[inline]
pub(super) unsafe fn each_listing(
    owner: ExtensionOwner,
    name: &str,
    buffer: &mut [u8],
    visit: &mut dyn FnMut(Option<cl_version>) -> Outcome<()>,
) -> Outcome<cl_platform_id> {
    let mut space = Space::new(buffer);
    // SAFETY: the owner is valid by the caller's promise, and the other handles come from it.
    unsafe {
        let (platform, devices) = match &owner {
            ExtensionOwner::Platform(platform) => (*platform, devices_of(*platform, &mut space)?),
            ExtensionOwner::Device(device) => {
                (platform_of(*device)?, core::slice::from_ref(device))
            }
        };
        let mut is_on_a_device = false;
        for &device in devices {
            if let Some(revision) = ExtensionOwner::Device(device).listing(name, &mut space)? {
                is_on_a_device = true;
                visit(revision)?;
            }
        }
        // Devices come first: it is their code that runs.
        if !is_on_a_device {
            if let Some(revision) = ExtensionOwner::Platform(platform).listing(name, &mut space)? {
                visit(revision)?;
            }
        }
        Ok(platform)
    }
}

/// The free part of a buffer, aligned for handles.
struct Space<'a> {
    free: &'a mut [u8],
    /// The bytes of the buffer that are not free, counting the worst alignment.
    used: usize,
}

impl<'a> Space<'a> {
    const ALIGN: usize = align_of::<cl_device_id>();

    #[inline]
    fn new(buffer: &'a mut [u8]) -> Self {
        let padding = buffer.as_ptr().addr().wrapping_neg() % Self::ALIGN;
        Self {
            free: buffer.get_mut(padding..).unwrap_or_default(),
            used: Self::ALIGN - 1,
        }
    }

    #[inline]
    fn too_small_for(&self, len: usize) -> ExtensionErrorKind {
        ExtensionErrorKind::ListTooLong {
            needed: self.used.saturating_add(len),
        }
    }

    /// The first `len` free bytes, until the next call.
    #[inline]
    fn borrow(&mut self, len: usize) -> Outcome<&mut [u8]> {
        let error = self.too_small_for(len);
        self.free.get_mut(..len).ok_or(error)
    }

    /// The first `len` free bytes, for good.
    #[inline]
    fn take(&mut self, len: usize) -> Outcome<&'a mut [u8]> {
        let error = self.too_small_for(len);
        let free = core::mem::take(&mut self.free);
        let (taken, rest) = free.split_at_mut_checked(len).ok_or(error)?;
        self.free = rest;
        self.used += len;
        Ok(taken)
    }
}

#[inline]
fn checked(function: &'static str, code: cl_int) -> Outcome<()> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(ExtensionErrorKind::Query { function, code }),
    }
}

#[inline]
unsafe fn platform_of(device: cl_device_id) -> Outcome<cl_platform_id> {
    let mut platform: cl_platform_id = null_mut();
    let (size, value) = (size_of_val(&platform), (&raw mut platform).cast());
    // SAFETY: the device is valid, and `value` has room for `size` bytes.
    unsafe { ExtensionOwner::Device(device).query(CL_DEVICE_PLATFORM, size, value, null_mut()) }?;
    Ok(platform)
}

#[inline]
unsafe fn devices_of<'a>(
    platform: cl_platform_id,
    space: &mut Space<'a>,
) -> Outcome<&'a [cl_device_id]> {
    let mut count = 0;
    // SAFETY: the platform is valid, and only the count is asked for.
    match unsafe { calls::clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, null_mut(), &mut count) }
    {
        CL_DEVICE_NOT_FOUND => return Ok(&[]),
        code => checked("clGetDeviceIDs", code)?,
    }
    if count == 0 {
        return Ok(&[]);
    }
    let room = space.take((count as usize).saturating_mul(size_of::<cl_device_id>()))?;
    let devices = room.as_mut_ptr().cast::<cl_device_id>();
    let mut now = count;
    // SAFETY: `room` is aligned, has space for `count` handles and is ours for `'a`. The slice
    // covers only those that the driver wrote, even if a device has gone in between.
    unsafe {
        let code = calls::clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, devices, &mut now);
        checked("clGetDeviceIDs", code)?;
        Ok(core::slice::from_raw_parts(
            devices,
            count.min(now) as usize,
        ))
    }
}

impl ExtensionOwner {
    /// Whether this very platform or device lists `name`, and if so with which revision.
    #[inline]
    unsafe fn listing(self, name: &str, space: &mut Space) -> Outcome<Option<Option<cl_version>>> {
        let (with_revisions, names) = match self {
            Self::Platform(_) => (CL_PLATFORM_EXTENSIONS_WITH_VERSION, CL_PLATFORM_EXTENSIONS),
            Self::Device(_) => (CL_DEVICE_EXTENSIONS_WITH_VERSION, CL_DEVICE_EXTENSIONS),
        };
        // SAFETY: the handle is valid.
        match unsafe { self.read(with_revisions, space) } {
            Ok(entries) => {
                if let Some(revision) = revision_in(entries, name) {
                    return Ok(Some(Some(revision)));
                }
            }
            // A driver older than OpenCL 3.0 need not know the query. Any other trouble shows
            // again in the next one, or as an unknown revision.
            Err(ExtensionErrorKind::Query { .. }) => {}
            Err(error) => return Err(error),
        }
        // SAFETY: the handle is valid.
        let names = until_zero(unsafe { self.read(names, space) }?);
        let mut names = names.split(u8::is_ascii_whitespace);
        Ok(names.any(|word| word == name.as_bytes()).then_some(None))
    }

    /// The whole answer to a query: OpenCL has no way to ask for a part.
    #[inline]
    unsafe fn read<'s>(self, query: cl_uint, space: &'s mut Space) -> Outcome<&'s [u8]> {
        let mut len = 0;
        // SAFETY: the handle is valid, and only the size is asked for.
        unsafe { self.query(query, 0, null_mut(), &mut len) }?;
        let answer = space.borrow(len)?;
        if len > 0 {
            // SAFETY: the handle is valid, and `answer` has `len` bytes.
            unsafe { self.query(query, len, answer.as_mut_ptr().cast(), null_mut()) }?;
        }
        Ok(answer)
    }

    #[inline]
    unsafe fn query(
        self,
        query: cl_uint,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> Outcome<()> {
        // SAFETY: the caller upholds the contract that the two functions share.
        unsafe {
            match self {
                Self::Platform(platform) => checked(
                    "clGetPlatformInfo",
                    calls::clGetPlatformInfo(platform, query, size, value, size_ret),
                ),
                Self::Device(device) => checked(
                    "clGetDeviceInfo",
                    calls::clGetDeviceInfo(device, query, size, value, size_ret),
                ),
            }
        }
    }
}

/// The revision of `name` in the bytes of an array of [`cl_name_version`].
#[inline]
fn revision_in(mut entries: &[u8], name: &str) -> Option<cl_version> {
    while let Some((entry, rest)) = entries.split_at_checked(size_of::<cl_name_version>()) {
        let (revision, listed) =
            entry.split_first_chunk::<{ offset_of!(cl_name_version, name) }>()?;
        if until_zero(listed) == name.as_bytes() {
            return Some(cl_version::from_ne_bytes(*revision));
        }
        entries = rest;
    }
    None
}

#[inline]
fn until_zero(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == 0).next().unwrap_or_default()
}
