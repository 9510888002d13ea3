//! Cuts one box out of a volume, with each of CUDA, HIP and OpenCL that this machine has, or on the
//! host if it has none. One checked `Copy3d` gives every API its parameters.
//!
//! ```sh
//! cargo run -p xtask --example pitched_copy
//! ```

use std::error::Error;
use std::ptr::{null, null_mut};

// The three crates re-export the same types.
use cuda_sys::pitched::{Copy3d, Extent, Pos, Volume};

/// The box, or `None` where the API has no library or no device.
type Outcome = Result<Option<Vec<u8>>, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let grid = Volume::aligned(Extent::new(100, 8, 4), 64).ok_or("the grid is too large")?;
    let part = Extent::new(10, 2, 3);
    let packed = Volume::tight(part).ok_or("the box is too large")?;
    let copy = Copy3d::new(grid, Pos::new(20, 1, 1), packed, Pos::ZERO, part)?;

    let source: Vec<u8> = (0..251).cycle().take(grid.len).collect();
    let mut expected = vec![0; packed.len];
    copy.run_on_host(&source, &mut expected)?;

    let mut has_device = false;
    for (api, outcome) in [
        ("CUDA", with_cuda(&copy, &source)),
        ("HIP", with_hip(&copy, &source)),
        ("OpenCL", with_opencl(&copy, &source)),
    ] {
        match outcome.map_err(|error| format!("{api}: {error}"))? {
            None => println!("{api}: no device"),
            Some(bytes) if bytes == expected => {
                has_device = true;
                println!("{api}: copied {} bytes, as the host does", bytes.len());
            }
            Some(_) => return Err(format!("{api}: the bytes differ from the host's").into()),
        }
    }
    if !has_device {
        println!("host: copied {} bytes", expected.len());
    }
    println!("the first row is {:?}", &expected[..part.width]);
    Ok(())
}

fn with_cuda(copy: &Copy3d, source: &[u8]) -> Outcome {
    use cuda_sys::driver::*;
    use cuda_sys::pitched::{Memory, driver_params};

    let mut part = vec![0u8; copy.dst().len];
    let (mut device, mut context, mut grid) = (0, null_mut(), 0);
    // SAFETY: `grid` and `part` are as long as the two volumes, and the copies block.
    unsafe {
        if cuInit(0).result().is_err() || cuDeviceGet(&mut device, 0).result().is_err() {
            return Ok(None);
        }
        cuDevicePrimaryCtxRetain(&mut context, device).result()?;
        cuCtxSetCurrent(context).result()?;
        cuMemAlloc(&mut grid, source.len()).result()?;
        cuMemcpyHtoD(grid, source.as_ptr().cast(), source.len()).result()?;

        let host = Memory::Host(part.as_mut_ptr().cast());
        for params in driver_params(copy, Memory::Device(grid), host) {
            cuMemcpy3D(&params).result()?;
        }

        cuMemFree(grid).result()?;
        cuDevicePrimaryCtxRelease(device).result()?;
    }
    Ok(Some(part))
}

fn with_hip(copy: &Copy3d, source: &[u8]) -> Outcome {
    use hip_sys::pitched::runtime_params;
    use hip_sys::*;

    let up = hipMemcpyKind::hipMemcpyHostToDevice;
    let down = hipMemcpyKind::hipMemcpyDeviceToHost;
    let mut part = vec![0u8; copy.dst().len];
    let (mut devices, mut grid) = (0, null_mut());
    // SAFETY: `grid` and `part` are as long as the two volumes, and the copies block.
    unsafe {
        if hipGetDeviceCount(&mut devices).result().is_err() || devices == 0 {
            return Ok(None);
        }
        hipMalloc(&mut grid, source.len()).result()?;
        hipMemcpy(grid, source.as_ptr().cast(), source.len(), up).result()?;

        for params in runtime_params(copy, grid, part.as_mut_ptr().cast(), down) {
            hipMemcpy3D(&params).result()?;
        }

        hipFree(grid).result()?;
    }
    Ok(Some(part))
}

fn with_opencl(copy: &Copy3d, source: &[u8]) -> Outcome {
    use opencl_sys::pitched::read_params;
    use opencl_sys::*;

    let check = |code| match code {
        CL_SUCCESS => Ok(()),
        _ => Err(format!("error {code}")),
    };
    let mut part = vec![0u8; copy.dst().len];
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    let (mut device, mut code) = (null_mut(), CL_SUCCESS);
    // SAFETY: `grid` and `part` are as long as the two volumes, the reads block, and OpenCL only
    // reads `source`.
    unsafe {
        let listed = clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count) == CL_SUCCESS;
        let has_device = |&platform: &cl_platform_id| {
            clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()) == CL_SUCCESS
        };
        if !listed || !platforms.iter().take(count as usize).any(has_device) {
            return Ok(None);
        }
        let context = clCreateContext(null(), 1, &device, None, null_mut(), &mut code);
        check(code)?;
        let queue = clCreateCommandQueue(context, device, 0, &mut code);
        check(code)?;
        let (flags, bytes) = (CL_MEM_COPY_HOST_PTR, source.as_ptr().cast_mut().cast());
        let grid = clCreateBuffer(context, flags, source.len(), bytes, &mut code);
        check(code)?;

        for rect in read_params(copy) {
            check(clEnqueueReadBufferRect(
                queue,
                grid,
                CL_TRUE,
                rect.buffer_origin.as_ptr(),
                rect.host_origin.as_ptr(),
                rect.region.as_ptr(),
                rect.buffer_row_pitch,
                rect.buffer_slice_pitch,
                rect.host_row_pitch,
                rect.host_slice_pitch,
                part.as_mut_ptr().cast(),
                0,
                null(),
                null_mut(),
            ))?;
        }

        check(clReleaseMemObject(grid))?;
        check(clReleaseCommandQueue(queue))?;
        check(clReleaseContext(context))?;
    }
    Ok(Some(part))
}
