//! One line for each device that an API sees.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use cuda_sys::{driver, runtime};
use opencl_sys::*;

fn text(characters: &[c_char]) -> String {
    let bytes: Vec<u8> = characters
        .iter()
        .map(|character| *character as u8)
        .take_while(|byte| *byte != 0)
        .collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn line(ordinal: i32, name: &[c_char], bytes: usize) -> String {
    format!("device {ordinal}: {}, {} MiB", text(name), bytes >> 20)
}

pub fn of_cuda_driver() -> Result<Vec<String>> {
    // SAFETY: each pointer is to a local of the type and length that the call writes.
    unsafe {
        let mut count = 0;
        driver::cuInit(0).result().context("cuInit")?;
        driver::cuDeviceGetCount(&mut count).result()?;
        let describe = |ordinal: i32| {
            let (mut device, mut name, mut bytes) = (0, [0; 256], 0);
            driver::cuDeviceGet(&mut device, ordinal).result()?;
            driver::cuDeviceGetName(name.as_mut_ptr(), 256, device).result()?;
            driver::cuDeviceTotalMem(&mut bytes, device).result()?;
            Ok(line(ordinal, &name, bytes))
        };
        (0..count).map(describe).collect()
    }
}

pub fn of_cuda_runtime() -> Result<Vec<String>> {
    macro_rules! describe {
        ($major:ident, $ordinal:ident) => {{
            let mut properties = runtime::$major::cudaDeviceProp::default();
            runtime::$major::cudaGetDeviceProperties(&mut properties, $ordinal).result()?;
            Ok(line($ordinal, &properties.name, properties.totalGlobalMem))
        }};
    }
    let is_12 = runtime::v12::load().is_ok();
    // SAFETY: each pointer is to a local of the type that the call writes.
    unsafe {
        let mut count = 0;
        runtime::cudaGetDeviceCount(&mut count)
            .result()
            .context("cudaGetDeviceCount")?;
        (0..count)
            .map(|ordinal| {
                if is_12 {
                    describe!(v12, ordinal)
                } else {
                    describe!(v13, ordinal)
                }
            })
            .collect()
    }
}

pub fn of_hip() -> Result<Vec<String>> {
    // SAFETY: each pointer is to a local of the type that the call writes.
    unsafe {
        let mut count = 0;
        hip_sys::hipGetDeviceCount(&mut count)
            .result()
            .context("hipGetDeviceCount")?;
        let describe = |ordinal: i32| {
            let mut properties = hip_sys::hipDeviceProp_t::default();
            hip_sys::hipGetDeviceProperties(&mut properties, ordinal).result()?;
            Ok(line(ordinal, &properties.name, properties.totalGlobalMem))
        };
        (0..count).map(describe).collect()
    }
}

pub fn of_opencl() -> Result<Vec<String>> {
    let mut lines = Vec::new();
    // SAFETY: `list` passes a buffer with its true length, and the handles are the library's own.
    unsafe {
        let platforms = list(null_mut(), |len, out, count| {
            clGetPlatformIDs(len, out, count)
        })
        .context("clGetPlatformIDs")?;
        for platform in platforms {
            let info = |name: cl_platform_info| {
                list(0, |len, out, size| {
                    clGetPlatformInfo(platform, name, len, out.cast(), size)
                })
            };
            lines.push(format!(
                "platform {}: {}",
                text(&info(CL_PLATFORM_NAME)?),
                text(&info(CL_PLATFORM_VERSION)?)
            ));
            // A platform with no device answers with an error.
            let devices = list(null_mut::<c_void>(), |len, out, count| {
                clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, len, out, count)
            });
            for device in devices.unwrap_or_default() {
                let name = list(0, |len, out, size| {
                    clGetDeviceInfo(device, CL_DEVICE_NAME, len, out.cast(), size)
                })?;
                lines.push(format!("  device: {}", text(&name)));
            }
        }
    }
    Ok(lines)
}

/// Runs an OpenCL query twice: for the length, then for the items.
fn list<T: Clone, Len: Copy + Default + TryInto<usize>>(
    blank: T,
    query: impl Fn(Len, *mut T, *mut Len) -> cl_int,
) -> Result<Vec<T>> {
    let check = |code: cl_int| -> Result<()> {
        ensure!(code == CL_SUCCESS, "error {code}");
        Ok(())
    };
    let mut len = Len::default();
    check(query(Len::default(), null_mut(), &mut len))?;
    let mut items = vec![blank; len.try_into().unwrap_or_default()];
    check(query(len, items.as_mut_ptr(), null_mut()))?;
    Ok(items)
}
