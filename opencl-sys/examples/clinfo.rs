//! Lists the OpenCL platforms of this machine, and their devices.

use std::error::Error;
use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::null_mut;

use opencl_sys::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match list_platforms() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn list_platforms() -> Result<()> {
    load()?;
    let mut count = 0;
    // SAFETY: with a null list, only the count is written.
    match unsafe { clGetPlatformIDs(0, null_mut(), &mut count) } {
        CL_PLATFORM_NOT_FOUND_KHR => return Err("no OpenCL driver is installed".into()),
        code => check("clGetPlatformIDs", code)?,
    }
    let mut platforms = vec![null_mut(); count as usize];
    // SAFETY: the list has `count` places.
    let code = unsafe { clGetPlatformIDs(count, platforms.as_mut_ptr(), null_mut()) };
    check("clGetPlatformIDs", code)?;

    for platform in platforms {
        // SAFETY: the platform comes from the library.
        let info = |name| unsafe { text(clGetPlatformInfo, platform, name) };
        println!(
            "{} ({})",
            info(CL_PLATFORM_NAME)?,
            info(CL_PLATFORM_VERSION)?
        );

        // SAFETY: with a null list, only the count is written.
        match unsafe { clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, null_mut(), &mut count) } {
            CL_DEVICE_NOT_FOUND => continue,
            code => check("clGetDeviceIDs", code)?,
        }
        let mut devices = vec![null_mut(); count as usize];
        let list = devices.as_mut_ptr();
        // SAFETY: the list has `count` places.
        let code = unsafe { clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, list, null_mut()) };
        check("clGetDeviceIDs", code)?;
        for device in devices {
            // SAFETY: the device comes from the library.
            unsafe { describe(device) }?;
        }
    }
    Ok(())
}

unsafe fn describe(device: cl_device_id) -> Result<()> {
    // SAFETY: the device is the caller's promise. Each number has the type that its query's doc gives.
    unsafe {
        let info = |name| text(clGetDeviceInfo, device, name);
        let kind = match number::<cl_device_type>(device, CL_DEVICE_TYPE)? {
            flags if flags & CL_DEVICE_TYPE_GPU != 0 => "GPU",
            flags if flags & CL_DEVICE_TYPE_CPU != 0 => "CPU",
            _ => "accelerator",
        };
        let units: cl_uint = number(device, CL_DEVICE_MAX_COMPUTE_UNITS)?;
        let group: size_t = number(device, CL_DEVICE_MAX_WORK_GROUP_SIZE)?;
        let memory: cl_ulong = number(device, CL_DEVICE_GLOBAL_MEM_SIZE)?;
        println!("  {kind}: {}", info(CL_DEVICE_NAME)?);
        println!("    version        {}", info(CL_DEVICE_VERSION)?);
        println!("    driver         {}", info(CL_DRIVER_VERSION)?);
        println!("    compute units  {units}");
        println!("    work-group     up to {group} items");
        println!("    memory         {} MiB", memory >> 20);
        println!("    extensions     {}", info(CL_DEVICE_EXTENSIONS)?);
    }
    Ok(())
}

/// The shape of `clGetPlatformInfo` and `clGetDeviceInfo`.
type Query = unsafe fn(*mut c_void, cl_uint, size_t, *mut c_void, *mut size_t) -> cl_int;

/// Asks for a string's size, and then for the string.
unsafe fn text(query: Query, object: *mut c_void, name: cl_uint) -> Result<String> {
    let mut size = 0;
    // SAFETY: the object is the caller's promise, and only the size is written.
    check("a query", unsafe {
        query(object, name, 0, null_mut(), &mut size)
    })?;
    let mut bytes = vec![0u8; size];
    // SAFETY: there is room for `size` bytes.
    let code = unsafe { query(object, name, size, bytes.as_mut_ptr().cast(), null_mut()) };
    check("a query", code)?;
    Ok(CStr::from_bytes_until_nul(&bytes)?
        .to_string_lossy()
        .into_owned())
}

unsafe fn number<T: Default>(device: cl_device_id, name: cl_device_info) -> Result<T> {
    let mut value = T::default();
    let place = (&raw mut value).cast();
    // SAFETY: the caller's promise that the answer is a `T`.
    let code = unsafe { clGetDeviceInfo(device, name, size_of::<T>(), place, null_mut()) };
    check("clGetDeviceInfo", code)?;
    Ok(value)
}

fn check(call: &str, code: cl_int) -> Result<()> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(format!("{call} failed with code {code}").into()),
    }
}
