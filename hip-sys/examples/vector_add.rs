//! Compiles a kernel with hipRTC and adds two vectors with it:
//! `cargo run -p hip-sys --example vector_add`.
//!
//! An error ends the program, which frees whatever it held.

use std::error::Error;
use std::ffi::{CStr, CString, c_void};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use hip_sys::{rtc, *};

const SOURCE: &CStr = cr#"
extern "C" __global__ void add(float *sums, const float *terms, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) sums[i] += terms[i];
}
"#;
const COUNT: u32 = 100_000;
const THREADS: u32 = 256;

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
    // The first call loads HIP. To learn where it looked, call `load()`.
    // SAFETY: it writes one `int`.
    unsafe { hipGetDeviceCount(&mut 0) }
        .result()
        .map_err(|code| format!("no usable HIP runtime and AMD GPU here ({code})"))?;
    rtc::load().map_err(|error| format!("no usable hipRTC here ({:?})", error.kind()))?;

    let a: Vec<f32> = (0..COUNT).map(|i| i as f32).collect();
    let b: Vec<f32> = (0..COUNT).map(|i| 2.0 * i as f32).collect();
    let sums = add(&compile()?, &a, &b)?;
    if let Some(i) = (0..sums.len()).find(|&i| sums[i] != a[i] + b[i]) {
        return Err(format!("{} + {} gave {}", a[i], b[i], sums[i]).into());
    }
    println!("All {COUNT} sums are right.");
    Ok(())
}

/// The code object for the first device, which is the current one.
fn compile() -> Result<Vec<u8>, Box<dyn Error>> {
    let mut properties = hipDeviceProp_t::default();
    // SAFETY: it fills one struct, whose names end in a NUL.
    let architecture = unsafe {
        hipGetDeviceProperties(&mut properties, 0).result()?;
        CStr::from_ptr(properties.gcnArchName.as_ptr()).to_str()?
    };
    let target = CString::new(format!("--offload-arch={architecture}"))?;

    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the source and the option are C strings, and each buffer has the size asked for.
    unsafe {
        rtc::hiprtcCreateProgram(&mut program, SOURCE.as_ptr(), null(), 0, null(), null())
            .result()?;
        if let Err(code) = rtc::hiprtcCompileProgram(program, 1, &target.as_ptr()).result() {
            rtc::hiprtcGetProgramLogSize(program, &mut size).result()?;
            let mut log = vec![0_u8; size];
            rtc::hiprtcGetProgramLog(program, log.as_mut_ptr().cast()).result()?;
            return Err(format!("{code}\n{}", String::from_utf8_lossy(&log)).into());
        }
        rtc::hiprtcGetCodeSize(program, &mut size).result()?;
        let mut code = vec![0_u8; size];
        rtc::hiprtcGetCode(program, code.as_mut_ptr().cast()).result()?;
        rtc::hiprtcDestroyProgram(&mut program).result()?;
        Ok(code)
    }
}

fn upload(values: &[f32]) -> Result<*mut c_void, hipError_t> {
    let (mut memory, size) = (null_mut(), size_of_val(values));
    // SAFETY: the new allocation is as long as `values`.
    unsafe {
        hipMalloc(&mut memory, size).result()?;
        hipMemcpyHtoD(memory, values.as_ptr().cast(), size).result()?;
    }
    Ok(memory)
}

fn add(code: &[u8], a: &[f32], b: &[f32]) -> Result<Vec<f32>, hipError_t> {
    let (mut sums, mut terms, mut count) = (upload(a)?, upload(b)?, COUNT);
    // A launch takes the address of each argument.
    let mut arguments: [*mut c_void; 3] = [
        (&raw mut sums).cast(),
        (&raw mut terms).cast(),
        (&raw mut count).cast(),
    ];
    let (mut module, mut kernel, mut result) = (null_mut(), null_mut(), vec![0.0; a.len()]);
    // SAFETY: the arguments are the kernel's, every vector has `COUNT` values, and the copy to the
    // host waits for the kernel.
    unsafe {
        hipModuleLoadData(&mut module, code.as_ptr().cast()).result()?;
        hipModuleGetFunction(&mut kernel, module, c"add".as_ptr()).result()?;
        hipModuleLaunchKernel(
            kernel,
            COUNT.div_ceil(THREADS),
            1,
            1,
            THREADS,
            1,
            1,
            0,          // No dynamic shared memory.
            null_mut(), // The default stream.
            arguments.as_mut_ptr(),
            null_mut(),
        )
        .result()?;
        hipMemcpyDtoH(result.as_mut_ptr().cast(), sums, size_of_val(a)).result()?;
        hipFree(sums).result()?;
        hipFree(terms).result()?;
        hipModuleUnload(module).result()?;
    }
    Ok(result)
}
