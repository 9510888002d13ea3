//! Records a kernel launch once, runs it, then widens the recorded launch and runs it again.
//!
//! It needs `cl_khr_command_buffer_mutable_dispatch`, as in PoCL 7 or Intel's CPU runtime. Where
//! no device has that, it says so and succeeds.

use std::error::Error;
use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use opencl_sys::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCE: &CStr = c"kernel void count(global uint *runs) { runs[get_global_id(0)] += 1; }";

fn main() -> ExitCode {
    match run_on_first_able_device() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // The loader's error goes on to list every place that it tried.
            eprintln!("{}", error.to_string().lines().next().unwrap_or_default());
            ExitCode::FAILURE
        }
    }
}

fn check(function: &str, code: cl_int) -> Result<()> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(format!("{function} failed with error {code}").into()),
    }
}

fn run_on_first_able_device() -> Result<()> {
    let mut reasons = Vec::new();
    for device in devices()? {
        // SAFETY: the library has just listed the device.
        unsafe {
            match tables(device) {
                Ok((recording, updating)) => return run(device, &recording, &updating),
                Err(reason) => reasons.push(reason.to_string()),
            }
        }
    }
    reasons.dedup();
    println!(
        "No device here can change a recorded launch ({}).",
        reasons.join("; ")
    );
    Ok(())
}

fn devices() -> Result<Vec<cl_device_id>> {
    load()?;
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: the array has room for 16.
    match unsafe { clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count) } {
        CL_PLATFORM_NOT_FOUND_KHR => return Err("no OpenCL driver is installed".into()),
        code => check("clGetPlatformIDs", code)?,
    }
    let mut all = Vec::new();
    for platform in platforms.into_iter().take(count as usize) {
        let (mut devices, mut count) = ([null_mut(); 16], 0);
        // SAFETY: the platform is valid, and the array has room for 16.
        match unsafe {
            clGetDeviceIDs(
                platform,
                CL_DEVICE_TYPE_ALL,
                16,
                devices.as_mut_ptr(),
                &mut count,
            )
        } {
            CL_DEVICE_NOT_FOUND => continue,
            code => check("clGetDeviceIDs", code)?,
        }
        all.extend(devices.into_iter().take(count as usize));
    }
    if all.is_empty() {
        return Err("the OpenCL drivers found no device".into());
    }
    Ok(all)
}

/// The two extensions, if the device has them and can change a launch's size.
unsafe fn tables(
    device: cl_device_id,
) -> Result<(KhrCommandBuffer, KhrCommandBufferMutableDispatch)> {
    // SAFETY: the device is valid, and the query's answer has the type of `fields`.
    unsafe {
        let updating = KhrCommandBufferMutableDispatch::for_device(device)?;
        let recording = KhrCommandBuffer::for_device(device)?;
        let mut fields: cl_mutable_dispatch_fields_khr = 0;
        let (size, value) = (size_of_val(&fields), (&raw mut fields).cast());
        let query = CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR;
        check(
            "clGetDeviceInfo",
            clGetDeviceInfo(device, query, size, value, null_mut()),
        )?;
        if fields & CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR == 0 {
            return Err("the device cannot change a global size".into());
        }
        Ok((recording, updating))
    }
}

unsafe fn run(
    device: cl_device_id,
    recording: &KhrCommandBuffer,
    updating: &KhrCommandBufferMutableDispatch,
) -> Result<()> {
    let mut runs = [0u32; 8];
    let (size, mut code) = (size_of_val(&runs), CL_SUCCESS);
    // SAFETY: each handle is checked before it is used, each pointer is to a live value of the
    // stated size, and no launch is wider than the buffer. After an error the process ends.
    unsafe {
        let context = clCreateContext(null(), 1, &device, None, null_mut(), &mut code);
        check("clCreateContext", code)?;
        let queue = clCreateCommandQueueWithProperties(context, device, null(), &mut code);
        check("clCreateCommandQueueWithProperties", code)?;
        let mut sources = [SOURCE.as_ptr()];
        let program =
            clCreateProgramWithSource(context, 1, sources.as_mut_ptr(), null(), &mut code);
        check("clCreateProgramWithSource", code)?;
        check(
            "clBuildProgram",
            clBuildProgram(program, 0, null(), null(), None, null_mut()),
        )?;
        let kernel = clCreateKernel(program, c"count".as_ptr(), &mut code);
        check("clCreateKernel", code)?;
        let host: *mut c_void = runs.as_mut_ptr().cast();
        let buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, host, &mut code);
        check("clCreateBuffer", code)?;
        code = clSetKernelArg(kernel, 0, size_of::<cl_mem>(), (&raw const buffer).cast());
        check("clSetKernelArg", code)?;

        // Record a launch of 3 work-items, and keep its handle.
        let mutable = [
            CL_COMMAND_BUFFER_FLAGS_KHR,
            CL_COMMAND_BUFFER_MUTABLE_KHR,
            0,
        ];
        let commands = recording.clCreateCommandBufferKHR(1, &queue, mutable.as_ptr(), &mut code);
        check("clCreateCommandBufferKHR", code)?;
        let mut launch = null_mut();
        code = recording.clCommandNDRangeKernelKHR(
            commands,
            null_mut(),
            null(),
            kernel,
            1,
            null(),
            &3,
            &1,
            0,
            null(),
            null_mut(),
            &mut launch,
        );
        check("clCommandNDRangeKernelKHR", code)?;
        code = recording.clFinalizeCommandBufferKHR(commands);
        check("clFinalizeCommandBufferKHR", code)?;

        let submit = || {
            let code =
                recording.clEnqueueCommandBufferKHR(0, null_mut(), commands, 0, null(), null_mut());
            check("clEnqueueCommandBufferKHR", code)?;
            check("clFinish", clFinish(queue))
        };
        submit()?;

        // Widen it to 6, without recording again.
        let change = cl_mutable_dispatch_config_khr {
            command: launch,
            work_dim: 1,
            global_work_size: &6,
            ..Default::default()
        };
        let types = [CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR];
        let mut changes = [(&raw const change).cast()];
        code =
            updating.clUpdateMutableCommandsKHR(commands, 1, types.as_ptr(), changes.as_mut_ptr());
        check("clUpdateMutableCommandsKHR", code)?;
        submit()?;

        code = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, host, 0, null(), null_mut());
        check("clEnqueueReadBuffer", code)?;

        code = recording.clReleaseCommandBufferKHR(commands);
        check("clReleaseCommandBufferKHR", code)?;
        check("clReleaseMemObject", clReleaseMemObject(buffer))?;
        check("clReleaseKernel", clReleaseKernel(kernel))?;
        check("clReleaseProgram", clReleaseProgram(program))?;
        check("clReleaseCommandQueue", clReleaseCommandQueue(queue))?;
        check("clReleaseContext", clReleaseContext(context))?;
    }
    println!("Runs of each work-item: {runs:?}");
    if runs != [2, 2, 2, 1, 1, 1, 0, 0] {
        return Err("that is not a launch of 3 and one of 6".into());
    }
    Ok(())
}
