//! Adds two vectors on an OpenCL device, preferably a GPU, and checks the sums.

use std::error::Error;
use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use opencl_sys::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LEN: usize = 1 << 16;
const SOURCE: &CStr = c"
    kernel void add(global const float *a, global const float *b, global float *sums) {
        size_t i = get_global_id(0);
        sums[i] = a[i] + b[i];
    }";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    load()?;
    let device = find_device()?;
    let a: Vec<f32> = (0..LEN).map(|i| i as f32).collect();
    let b: Vec<f32> = (0..LEN).map(|i| 0.5 * i as f32).collect();
    let mut sums = vec![0f32; LEN];
    let size = LEN * size_of::<f32>();

    // SAFETY: each object outlives its use, each vector and buffer has `size` bytes, the kernel
    // touches one element for each of `LEN` work-items, and the read blocks.
    unsafe {
        let context = Object::new("clCreateContext", clReleaseContext, |code| {
            clCreateContext(null(), 1, &device, None, null_mut(), code)
        })?;
        // Deprecated, but the one way that every version has.
        let queue = Object::new("clCreateCommandQueue", clReleaseCommandQueue, |code| {
            clCreateCommandQueue(context.handle, device, 0, code)
        })?;
        let program = Object::new("clCreateProgramWithSource", clReleaseProgram, |code| {
            clCreateProgramWithSource(context.handle, 1, &mut SOURCE.as_ptr(), null(), code)
        })?;
        let code = clBuildProgram(program.handle, 1, &device, null(), None, null_mut());
        check("clBuildProgram", code)?;
        let kernel = Object::new("clCreateKernel", clReleaseKernel, |code| {
            clCreateKernel(program.handle, c"add".as_ptr(), code)
        })?;

        let upload = |values: &[f32]| {
            let start = values.as_ptr().cast_mut().cast();
            Object::new("clCreateBuffer", clReleaseMemObject, |code| {
                clCreateBuffer(context.handle, CL_MEM_COPY_HOST_PTR, size, start, code)
            })
        };
        let buffers = [upload(&a)?, upload(&b)?, upload(&sums)?];
        for (index, buffer) in (0..).zip(&buffers) {
            let value = (&raw const buffer.handle).cast();
            let code = clSetKernelArg(kernel.handle, index, size_of::<cl_mem>(), value);
            check("clSetKernelArg", code)?;
        }

        let code = clEnqueueNDRangeKernel(
            queue.handle,
            kernel.handle,
            1,
            null(),
            &LEN,
            null(),
            0,
            null(),
            null_mut(),
        );
        check("clEnqueueNDRangeKernel", code)?;
        let code = clEnqueueReadBuffer(
            queue.handle,
            buffers[2].handle,
            CL_BLOCKING,
            0,
            size,
            sums.as_mut_ptr().cast(),
            0,
            null(),
            null_mut(),
        );
        check("clEnqueueReadBuffer", code)?;
    }

    if let Some(i) = (0..LEN).find(|&i| sums[i] != a[i] + b[i]) {
        return Err(format!("{} + {} gave {}", a[i], b[i], sums[i]).into());
    }
    println!("all {LEN} sums are right");
    Ok(())
}

/// The first GPU of any platform, or else the first device of any kind.
fn find_device() -> Result<cl_device_id> {
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: the list has 16 places.
    match unsafe { clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count) } {
        CL_PLATFORM_NOT_FOUND_KHR => return Err("no OpenCL driver is installed".into()),
        code => check("clGetPlatformIDs", code)?,
    }
    for kind in [CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL] {
        for &platform in platforms.iter().take(count as usize) {
            let mut device = null_mut();
            // SAFETY: the platform comes from the library, and there is room for one device.
            if unsafe { clGetDeviceIDs(platform, kind, 1, &mut device, null_mut()) } == CL_SUCCESS {
                return Ok(device);
            }
        }
    }
    Err("no OpenCL driver has a device".into())
}

/// An OpenCL object that is released when dropped.
struct Object {
    handle: *mut c_void,
    release: unsafe fn(*mut c_void) -> cl_int,
}

impl Object {
    /// `create` is given the place for its error code. `release` must be for what it creates.
    unsafe fn new(
        call: &str,
        release: unsafe fn(*mut c_void) -> cl_int,
        create: impl FnOnce(*mut cl_int) -> *mut c_void,
    ) -> Result<Self> {
        let mut code = CL_SUCCESS;
        let handle = create(&mut code);
        check(call, code)?;
        Ok(Self { handle, release })
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the promise made to `new`.
        unsafe { (self.release)(self.handle) };
    }
}

fn check(call: &str, code: cl_int) -> Result<()> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(format!("{call} failed with code {code}").into()),
    }
}
