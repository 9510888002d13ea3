//! A library whose handles point to descriptions of what to answer, so tests share no state.
//!
//! With `dynamic` it is reached through `load_with`, and with `linked` alone through its symbols.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

use opencl_sys::*;

/// What a platform or a device says of its extensions.
#[derive(Default)]
pub struct Lists {
    pub names: Vec<u8>,
    /// `None` is a driver older than OpenCL 3.0, which does not know the query.
    pub with_revisions: Option<Vec<u8>>,
}

impl Lists {
    pub fn old(names: &str) -> Self {
        Self {
            names: [names.as_bytes(), b"\0"].concat(),
            with_revisions: None,
        }
    }

    pub fn new(extensions: &[(&str, cl_version)]) -> Self {
        let entries = extensions.iter().flat_map(|(name, revision)| {
            let mut entry = [&revision.to_ne_bytes(), name.as_bytes(), b"\0"].concat();
            // Nothing says what follows the zero.
            entry.resize(size_of::<cl_name_version>(), b'x');
            entry
        });
        let names: Vec<&str> = extensions.iter().map(|(name, _)| *name).collect();
        Self {
            with_revisions: Some(entries.collect()),
            ..Self::old(&names.join(" "))
        }
    }
}

#[derive(Default)]
pub struct Driver {
    pub platform: Lists,
    pub devices: Vec<Lists>,
    /// The functions that it gives no address for. It has one for any other name.
    pub lacks: &'static [&'static str],
    /// What those addresses lead to.
    pub function: Option<extern "system" fn(*mut c_void) -> cl_int>,
}

struct Platform {
    driver: Driver,
    devices: Vec<cl_device_id>,
}

struct Device {
    platform: cl_platform_id,
    index: usize,
}

impl Driver {
    pub fn with_device(lists: Lists) -> Self {
        Self {
            devices: vec![lists],
            ..Self::default()
        }
    }

    /// The handles of its platform and its devices, which last for good.
    pub fn install(self) -> (cl_platform_id, Vec<cl_device_id>) {
        load();
        let count = self.devices.len();
        let platform = Box::into_raw(Box::new(Platform {
            driver: self,
            devices: Vec::new(),
        }));
        let device = |index| {
            let platform = platform.cast();
            Box::into_raw(Box::new(Device { platform, index })).cast()
        };
        let devices: Vec<cl_device_id> = (0..count).map(device).collect();
        unsafe { (*platform).devices = devices.clone() };
        (platform.cast(), devices)
    }
}

pub fn load() {
    #[cfg(feature = "dynamic")]
    {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| unsafe { load_with(resolve) }.unwrap());
    }
}

#[cfg(feature = "dynamic")]
fn resolve(name: &CStr) -> *mut c_void {
    match name.to_bytes() {
        b"clGetPlatformInfo" => clGetPlatformInfo as _,
        b"clGetDeviceIDs" => clGetDeviceIDs as _,
        b"clGetDeviceInfo" => clGetDeviceInfo as _,
        b"clGetExtensionFunctionAddress" => clGetExtensionFunctionAddress as _,
        b"clGetExtensionFunctionAddressForPlatform" => {
            clGetExtensionFunctionAddressForPlatform as _
        }
        b"clGetGLObjectInfo" => clGetGLObjectInfo as _,
        b"clGetPlatformIDs" => never_called as _,
        _ => null_mut(),
    }
}

extern "system" fn never_called() {
    std::process::abort()
}

/// Like a real driver, it writes all of the answer or nothing.
unsafe fn answer(
    bytes: Option<&[u8]>,
    size: usize,
    value: *mut c_void,
    size_ret: *mut usize,
) -> cl_int {
    let Some(bytes) = bytes.filter(|bytes| value.is_null() || bytes.len() <= size) else {
        return CL_INVALID_VALUE;
    };
    assert!(value.cast::<usize>().is_aligned());
    unsafe {
        if !value.is_null() {
            value.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
        }
        if !size_ret.is_null() {
            *size_ret = bytes.len();
        }
    }
    CL_SUCCESS
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetPlatformInfo(
    platform: &Platform,
    query: cl_platform_info,
    size: usize,
    value: *mut c_void,
    size_ret: *mut usize,
) -> cl_int {
    let lists = &platform.driver.platform;
    let bytes = match query {
        CL_PLATFORM_EXTENSIONS => Some(&lists.names[..]),
        CL_PLATFORM_EXTENSIONS_WITH_VERSION => lists.with_revisions.as_deref(),
        _ => None,
    };
    unsafe { answer(bytes, size, value, size_ret) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetDeviceInfo(
    device: Option<&Device>,
    query: cl_device_info,
    size: usize,
    value: *mut c_void,
    size_ret: *mut usize,
) -> cl_int {
    let Some(device) = device else {
        return CL_INVALID_DEVICE;
    };
    let lists = &unsafe { &*device.platform.cast::<Platform>() }
        .driver
        .devices[device.index];
    let platform = device.platform.expose_provenance().to_ne_bytes();
    let bytes = match query {
        CL_DEVICE_PLATFORM => Some(&platform[..]),
        CL_DEVICE_EXTENSIONS => Some(&lists.names[..]),
        CL_DEVICE_EXTENSIONS_WITH_VERSION => lists.with_revisions.as_deref(),
        _ => None,
    };
    unsafe { answer(bytes, size, value, size_ret) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetDeviceIDs(
    platform: &Platform,
    _: cl_device_type,
    room: cl_uint,
    devices: *mut cl_device_id,
    count: Option<&mut cl_uint>,
) -> cl_int {
    if platform.devices.is_empty() {
        return CL_DEVICE_NOT_FOUND;
    }
    for (index, device) in platform.devices.iter().enumerate().take(room as usize) {
        unsafe { *devices.add(index) = *device };
    }
    if let Some(count) = count {
        *count = platform.devices.len() as cl_uint;
    }
    CL_SUCCESS
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetExtensionFunctionAddressForPlatform(
    platform: &Platform,
    name: *const c_char,
) -> *mut c_void {
    let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap();
    match platform.driver.function {
        _ if platform.driver.lacks.contains(&name) => null_mut(),
        Some(function) => function as _,
        None => never_called as _,
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void {
    extern "system" fn loader_info(
        query: cl_uint,
        _: usize,
        _: *mut c_void,
        _: *mut usize,
    ) -> cl_int {
        query as cl_int + 100
    }
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"clGetICDLoaderInfoOCLICD" => loader_info as _,
        _ => null_mut(),
    }
}

#[unsafe(no_mangle)]
extern "system" fn clGetGLObjectInfo(memobj: cl_mem, _: *mut cl_uint, _: *mut cl_uint) -> cl_int {
    memobj.addr() as cl_int + 200
}

/// The other symbols that a linked GL table names.
#[cfg(not(feature = "dynamic"))]
macro_rules! unused_exports {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "system" fn $name() {
            never_called()
        }
    )*};
}

#[cfg(not(feature = "dynamic"))]
unused_exports! {
    clCreateFromGLBuffer clCreateFromGLRenderbuffer clCreateFromGLTexture clCreateFromGLTexture2D
    clCreateFromGLTexture3D clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLTextureInfo
}
