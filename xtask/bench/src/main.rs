//! Times calls through our crates, from C and through cudarc, in one process.

// SAFETY, for every block: each call gets valid pointers, and handles that live until the end.

mod timing;

use std::env;
use std::ffi::{CStr, CString, c_char};
use std::process::Command;
use std::ptr::null_mut;
use std::time::Instant;

use cuda_sys::driver::*;
use cuda_sys::pitched::{Copy3d, Extent, Memory, Pos, Volume, driver_params};
use cuda_sys::{nvrtc, runtime};
use cudarc::driver::sys as peer;
use timing::{compare, repeat, report};

unsafe extern "C" {
    fn c_driver_version(library: *const c_char, count: usize) -> u32;
    fn c_current_context(library: *const c_char, count: usize) -> u32;
    fn c_current_device(library: *const c_char, count: usize) -> u32;
    fn c_nvrtc_version(library: *const c_char, count: usize) -> u32;
    fn c_hip_version(library: *const c_char, count: usize) -> u32;
    fn c_platform_count(library: *const c_char, count: usize) -> u32;
    fn c_launch(library: *const c_char, count: usize, kernel: CUfunction) -> u32;
    fn c_copy(
        library: *const c_char,
        count: usize,
        src: CUdeviceptr,
        dst: CUdeviceptr,
        side: usize,
        depth: usize,
        pitch: usize,
    ) -> u32;
}

const DRIVER: &CStr = c"libcuda.so.1";
const RIVALS: [&str; 3] = ["C", "ours", "cudarc"];
const EMPTY_KERNEL: &CStr =
    c".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry empty() { ret; }\n";

fn main() {
    if let Some(rival) = env::args().nth(1) {
        return println!("{}", first_call(&rival));
    }
    if library("the CUDA driver", load(), loaded).is_some() {
        report("first call, in a new process", &RIVALS, |rival| {
            let output = Command::new(env::current_exe().unwrap())
                .arg(RIVALS[rival])
                .output()
                .unwrap();
            String::from_utf8_lossy(&output.stdout)
                .trim()
                .parse()
                .expect("the first call failed")
        });
        unsafe { driver_calls() }.expect("cannot set up the GPU");
    }
    unsafe { other_apis() };
}

/// The path of a library, so that C calls the very same one.
fn library(
    title: &str,
    outcome: Result<(), LoadError>,
    loaded: fn() -> Option<Loaded>,
) -> Option<CString> {
    if let Err(error) = outcome {
        println!("Not measured: {title} ({:?}).", error.kind());
    }
    CString::new(loaded()?.path()?.to_string()).ok()
}

fn first_call(rival: &str) -> f64 {
    let start = Instant::now();
    let code = match rival {
        "C" => unsafe { c_driver_version(DRIVER.as_ptr(), 1) },
        "ours" => unsafe { cuDriverGetVersion(&mut 0).0 },
        _ => unsafe { peer::cuDriverGetVersion(&mut 0) as u32 },
    };
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(code, 0);
    seconds
}

unsafe fn driver_calls() -> Result<(), CUresult> {
    unsafe {
        let (mut context, mut module, mut kernel) = (null_mut(), null_mut(), null_mut());
        cuInit(0).result()?;
        cuDevicePrimaryCtxRetain(&mut context, 0).result()?;
        cuCtxSetCurrent(context).result()?;
        cuModuleLoadData(&mut module, EMPTY_KERNEL.as_ptr().cast()).result()?;
        cuModuleGetFunction(&mut kernel, module, c"empty".as_ptr()).result()?;
        compare(
            "cuCtxGetCurrent",
            &[
                ("C", &|count| c_current_context(DRIVER.as_ptr(), count)),
                ("ours", &|count| {
                    let mut context = null_mut();
                    repeat(count, || cuCtxGetCurrent(&mut context).0)
                }),
                ("cudarc", &|count| {
                    let mut context = null_mut();
                    repeat(count, || peer::cuCtxGetCurrent(&mut context) as u32)
                }),
            ],
        );
        let finish = |codes: u32| codes | cuCtxSynchronize().0;
        compare(
            "cuLaunchKernel, empty kernel",
            &[
                ("C", &|count| {
                    finish(c_launch(DRIVER.as_ptr(), count, kernel))
                }),
                ("ours", &|count| {
                    finish(repeat(count, || {
                        cuLaunchKernel(
                            kernel,
                            1,
                            1,
                            1,
                            1,
                            1,
                            1,
                            0,
                            null_mut(),
                            null_mut(),
                            null_mut(),
                        )
                        .0
                    }))
                }),
                ("cudarc", &|count| {
                    finish(repeat(count, || {
                        peer::cuLaunchKernel(
                            kernel.cast(),
                            1,
                            1,
                            1,
                            1,
                            1,
                            1,
                            0,
                            null_mut(),
                            null_mut(),
                            null_mut(),
                        ) as u32
                    }))
                }),
            ],
        );
        for (size, side, depth) in [
            ("4 KiB", 32, 4),
            ("256 KiB", 128, 16),
            ("16 MiB", 512, 64),
            ("1 GiB", 2048, 256),
        ] {
            copies(size, Extent::new(side, side, depth))?;
        }
    }
    Ok(())
}

/// Device to device, between volumes with padded rows.
unsafe fn copies(size: &str, extent: Extent) -> Result<(), CUresult> {
    let Extent {
        width: side, depth, ..
    } = extent;
    let pitch = side + 512;
    let volume = Volume {
        pitch,
        rows: side,
        len: pitch * side * depth,
    };
    unsafe {
        let (mut src, mut dst) = (0, 0);
        cuMemAlloc(&mut src, volume.len).result()?;
        cuMemAlloc(&mut dst, volume.len).result()?;
        let checked = || {
            let copy = Copy3d::new(
                volume,
                Pos::ZERO,
                volume,
                Pos::ZERO,
                std::hint::black_box(extent),
            )
            .unwrap();
            driver_params(&copy, Memory::Device(src), Memory::Device(dst))
        };
        let raw = checked().next().unwrap();
        let finish = |codes: u32| codes | cuCtxSynchronize().0;
        compare(
            &format!("cuMemcpy3D, {size}"),
            &[
                ("C", &|count| {
                    finish(c_copy(DRIVER.as_ptr(), count, src, dst, side, depth, pitch))
                }),
                ("ours", &|count| {
                    finish(repeat(count, || cuMemcpy3D(&raw).0))
                }),
                ("ours with Copy3d", &|count| {
                    finish(repeat(count, || {
                        checked().fold(0, |codes, params| codes | cuMemcpy3D(&params).0)
                    }))
                }),
            ],
        );
        cuMemFree(src).result()?;
        cuMemFree(dst).result()
    }
}

unsafe fn other_apis() {
    unsafe {
        if let Some(path) = library("the CUDA runtime", runtime::load(), runtime::loaded) {
            compare(
                "cudaGetDevice",
                &[
                    ("C", &|count| c_current_device(path.as_ptr(), count)),
                    ("ours", &|count| {
                        let mut device = 0;
                        repeat(count, || runtime::cudaGetDevice(&mut device).0)
                    }),
                ],
            );
        }
        if let Some(path) = library("NVRTC", nvrtc::load(), nvrtc::loaded) {
            compare(
                "nvrtcVersion",
                &[
                    ("C", &|count| c_nvrtc_version(path.as_ptr(), count)),
                    ("ours", &|count| {
                        let (mut major, mut minor) = (0, 0);
                        repeat(count, || nvrtc::nvrtcVersion(&mut major, &mut minor).0)
                    }),
                ],
            );
        }
        if let Some(path) = library("HIP", hip_sys::load(), hip_sys::loaded) {
            compare(
                "hipRuntimeGetVersion",
                &[
                    ("C", &|count| c_hip_version(path.as_ptr(), count)),
                    ("ours", &|count| {
                        let mut version = 0;
                        repeat(count, || hip_sys::hipRuntimeGetVersion(&mut version).0)
                    }),
                ],
            );
        }
        if let Some(path) = library("OpenCL", opencl_sys::load(), opencl_sys::loaded) {
            compare(
                "clGetPlatformIDs",
                &[
                    ("C", &|count| c_platform_count(path.as_ptr(), count)),
                    ("ours", &|count| {
                        let mut platforms = 0;
                        repeat(count, || {
                            opencl_sys::clGetPlatformIDs(0, null_mut(), &mut platforms) as u32
                        })
                    }),
                ],
            );
        }
    }
}
