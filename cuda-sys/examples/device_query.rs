//! Lists the NVIDIA GPUs of this machine, with their main limits.
//!
//! ```sh
//! cargo run -p cuda-sys --example device_query
//! ```

use std::error::Error;
use std::ffi::{CStr, c_int};
use std::process::ExitCode;

use cuda_sys::driver::{CUdevice_attribute as Attribute, *};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("device_query: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let (mut version, mut count) = (0, 0);
    // SAFETY: the outputs are locals.
    unsafe {
        // The first call loads the driver, and this one fails if it finds no GPU.
        cuInit(0)
            .result()
            .map_err(|code| format!("no usable NVIDIA driver and GPU here ({code})"))?;
        cuDriverGetVersion(&mut version).result()?;
        cuDeviceGetCount(&mut count).result()?;
    }
    println!("driver for CUDA {}.{}", version / 1000, version % 1000 / 10);
    (0..count).try_for_each(describe)
}

fn describe(ordinal: c_int) -> Result<(), Box<dyn Error>> {
    let (mut device, mut name, mut bytes) = (0, [0u8; 256], 0);
    // SAFETY: the outputs are locals, and `name` has the stated length.
    unsafe {
        cuDeviceGet(&mut device, ordinal).result()?;
        cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as c_int, device).result()?;
        cuDeviceTotalMem(&mut bytes, device).result()?;
    }
    let get = |attribute: Attribute| {
        let mut value = 0;
        // SAFETY: the output is a local.
        unsafe { cuDeviceGetAttribute(&mut value, attribute, device) }
            .result()
            .map(|()| value)
    };
    let name = CStr::from_bytes_until_nul(&name)?.to_string_lossy();
    let major = get(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    let minor = get(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
    let multiprocessors = get(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
    let threads = get(Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?;
    let shared = get(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?;
    let cache = get(Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)?;

    println!("device {ordinal}: {name}");
    println!("  compute capability  {major}.{minor}");
    println!("  memory              {} MiB", bytes >> 20);
    println!("  L2 cache            {} KiB", cache >> 10);
    println!("  multiprocessors     {multiprocessors}");
    println!(
        "  largest block       {threads} threads, {} KiB of shared memory",
        shared >> 10
    );
    Ok(())
}
