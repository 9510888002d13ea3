//! Adds two vectors on the GPU. The driver compiles the kernel, so no toolkit is needed.
//!
//! ```sh
//! cargo run -p cuda-sys --example vector_add
//! ```

use std::error::Error;
use std::ffi::c_void;
use std::process::ExitCode;
use std::ptr::null_mut;

use cuda_sys::driver::*;

/// The driver reads PTX up to a zero byte.
const PTX: &str = concat!(include_str!("vector_add.ptx"), "\0");
const COUNT: u32 = 1_000_000;
const THREADS_PER_BLOCK: u32 = 256;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("vector_add: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: it takes no pointer.
    unsafe { cuInit(0) }
        .result()
        .map_err(|code| format!("no usable NVIDIA driver and GPU here ({code})"))?;

    let a: Vec<f32> = (0..COUNT).map(|i| i as f32).collect();
    let b: Vec<f32> = a.iter().map(|a| a.sqrt()).collect();

    let (mut device, mut context) = (0, null_mut());
    // SAFETY: the outputs are locals, and the context is current while `add` runs.
    let sums = unsafe {
        cuDeviceGet(&mut device, 0).result()?;
        cuDevicePrimaryCtxRetain(&mut context, device).result()?;
        cuCtxSetCurrent(context).result()?;
        let sums = add(&a, &b);
        // This also frees whatever a failure left behind.
        cuDevicePrimaryCtxRelease(device).result()?;
        sums?
    };

    if let Some(i) = (0..sums.len()).find(|&i| sums[i] != a[i] + b[i]) {
        return Err(format!("{} + {} came out as {}", a[i], b[i], sums[i]).into());
    }
    println!("added {COUNT} pairs on the GPU, and every sum is right");
    Ok(())
}

fn add(a: &[f32], b: &[f32]) -> Result<Vec<f32>, Box<dyn Error>> {
    assert_eq!(a.len(), b.len());
    let mut sums = vec![0.0; a.len()];
    let bytes = size_of_val(a);
    let mut count = u32::try_from(a.len())?;
    let (mut module, mut kernel) = (null_mut(), null_mut());
    let (mut device_a, mut device_b, mut device_sums) = (0, 0, 0);

    // SAFETY: all six buffers have `bytes` bytes, and the arguments are those of the PTX.
    unsafe {
        cuModuleLoadData(&mut module, PTX.as_ptr().cast()).result()?;
        cuModuleGetFunction(&mut kernel, module, c"add".as_ptr()).result()?;

        cuMemAlloc(&mut device_a, bytes).result()?;
        cuMemAlloc(&mut device_b, bytes).result()?;
        cuMemAlloc(&mut device_sums, bytes).result()?;
        cuMemcpyHtoD(device_a, a.as_ptr().cast(), bytes).result()?;
        cuMemcpyHtoD(device_b, b.as_ptr().cast(), bytes).result()?;

        // The stream stays null, which is the default one.
        let config = CUlaunchConfig {
            gridDimX: count.div_ceil(THREADS_PER_BLOCK),
            gridDimY: 1,
            gridDimZ: 1,
            blockDimX: THREADS_PER_BLOCK,
            blockDimY: 1,
            blockDimZ: 1,
            ..Default::default()
        };
        // A launch takes a pointer to each argument.
        let mut arguments: [*mut c_void; 4] = [
            (&raw mut device_a).cast(),
            (&raw mut device_b).cast(),
            (&raw mut device_sums).cast(),
            (&raw mut count).cast(),
        ];
        cuLaunchKernelEx(&config, kernel, arguments.as_mut_ptr(), null_mut()).result()?;

        // This copy waits for the kernel.
        cuMemcpyDtoH(sums.as_mut_ptr().cast(), device_sums, bytes).result()?;

        for memory in [device_a, device_b, device_sums] {
            cuMemFree(memory).result()?;
        }
        cuModuleUnload(module).result()?;
    }
    Ok(sums)
}
