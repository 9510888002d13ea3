//! Lists the machine's AMD GPUs: `cargo run -p hip-sys --example device_query`.

use std::error::Error;
use std::ffi::CStr;
use std::process::ExitCode;

use hip_sys::*;

fn main() -> ExitCode {
    match list_devices() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("device_query: {error}");
            ExitCode::FAILURE
        }
    }
}

fn list_devices() -> Result<(), Box<dyn Error>> {
    let mut count = 0;
    // The first call loads HIP. To learn where it looked, call `load()`.
    // SAFETY: it writes one `int`.
    unsafe { hipGetDeviceCount(&mut count) }
        .result()
        .map_err(|code| format!("no usable HIP runtime and AMD GPU here ({code})"))?;
    if let Some(library) = loaded() {
        println!("Using {library}");
    }

    for device in 0..count {
        let mut properties = hipDeviceProp_t::default();
        // SAFETY: it fills one struct, whose two names end in a NUL.
        let [name, architecture] = unsafe {
            hipGetDeviceProperties(&mut properties, device).result()?;
            [&properties.name, &properties.gcnArchName]
                .map(|text| CStr::from_ptr(text.as_ptr()).to_string_lossy())
        };
        println!("Device {device}: {name} ({architecture})");
        println!("  memory:          {} MiB", properties.totalGlobalMem >> 20);
        println!("  multiprocessors: {}", properties.multiProcessorCount);
        println!("  wavefront:       {} threads", properties.warpSize);
        println!("  doubles:         {}", properties.arch.hasDoubles() != 0);
    }
    Ok(())
}
