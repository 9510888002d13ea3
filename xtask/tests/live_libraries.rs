//! Calls the libcuda stub and the OpenCL libraries directly, found the way that the other live tests find it.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::{env, ptr};

use libloading::Library;

type Handle = *mut c_void;

#[test]
#[ignore = "needs real libraries: run `cargo xtask test-live libraries`"]
fn the_libraries_answer() {
    match variable("LIVE_LIBRARIES").as_str() {
        "cuda-stub" => cuda_stub(),
        "pocl6" => opencl(&["PoCL 6.0"]),
        "pocl7" => opencl(&["PoCL 7.1"]),
        "pocl7-and-intel" => opencl(&["PoCL 7.1", "OpenCL 3.1 LINUX"]),
        "no-platform" => opencl(&[]),
        other => panic!("there is no check for {other}"),
    }
}

/// Calls a function by name. Each argument is given with its C type.
macro_rules! call {
    ($library:expr, $name:ident($($value:expr => $type:ty),*) -> $result:ty) => {
        // SAFETY: each use states the function's C signature, and passes pointers to live locals.
        unsafe {
            let name = stringify!($name).as_bytes();
            let function = $library.get::<unsafe extern "C" fn($($type),*) -> $result>(name);
            function.unwrap()($($value),*)
        }
    };
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run `cargo xtask test-live`"))
}

/// Opens a library for good: these start threads, and do not survive being unloaded.
fn open(name: &str) -> &'static Library {
    // SAFETY: the initialisers of these libraries ask nothing of their caller.
    Box::leak(Box::new(unsafe { Library::new(name) }.unwrap()))
}

fn cuda_stub() {
    for name in ["libcuda.so", &variable("LIVE_LIBCUDA")] {
        const STUB_LIBRARY: c_int = 34;
        assert_eq!(call!(open(name), cuInit(0 => u32) -> c_int), STUB_LIBRARY);
    }
}

/// Expects one platform for each of `expected`, which is a part of its version, and no other.
fn opencl(expected: &[&str]) {
    const CL_PLATFORM_VERSION: u32 = 0x0901;
    let (loader, mut platforms, mut count) = (open("libOpenCL.so.1"), [ptr::null_mut(); 4], 0);
    call!(loader, clGetPlatformIDs(
        4 => u32, platforms.as_mut_ptr() => *mut Handle, &mut count => *mut u32) -> c_int);
    let mut versions = Vec::new();
    for &platform in &platforms[..count as usize] {
        let mut text = [0_u8; 512];
        call!(loader, clGetPlatformInfo(
            platform => Handle, CL_PLATFORM_VERSION => u32, text.len() => usize,
            text.as_mut_ptr() => *mut u8, ptr::null_mut() => *mut usize) -> c_int);
        versions.push(
            CStr::from_bytes_until_nul(&text)
                .unwrap()
                .to_string_lossy()
                .into_owned(),
        );
        assert_eq!(
            run_opencl_kernel(loader, platform),
            42,
            "on the last of {versions:?}"
        );
    }
    assert_eq!(versions.len(), expected.len(), "{versions:?}");
    for part in expected {
        assert!(
            versions.iter().any(|version| version.contains(part)),
            "{versions:?}"
        );
    }
}

/// Returns what a kernel wrote. A driver links a kernel only when it first runs.
fn run_opencl_kernel(cl: &Library, platform: Handle) -> c_int {
    const CL_DEVICE_TYPE_ALL: u64 = 0xFFFF_FFFF;
    let (none, mut device, mut answer) = (ptr::null_mut(), ptr::null_mut(), 0);
    let source = c"kernel void answer(global int *out) { *out = 42; }".as_ptr();
    call!(cl, clGetDeviceIDs(platform => Handle, CL_DEVICE_TYPE_ALL => u64, 1 => u32,
        &mut device => *mut Handle, none => Handle) -> c_int);
    let context = call!(cl, clCreateContext(none => Handle, 1 => u32, &device => *const Handle,
        none => Handle, none => Handle, none => Handle) -> Handle);
    let queue = call!(cl, clCreateCommandQueue(context => Handle, device => Handle, 0 => u64,
        none => Handle) -> Handle);
    let program = call!(cl, clCreateProgramWithSource(context => Handle, 1 => u32,
        &source => *const *const c_char, none => Handle, none => Handle) -> Handle);
    let built = call!(cl, clBuildProgram(program => Handle, 0 => u32, none => Handle,
        none => Handle, none => Handle, none => Handle) -> c_int);
    assert_eq!(built, 0);
    let kernel = call!(cl, clCreateKernel(program => Handle, c"answer".as_ptr() => *const c_char,
        none => Handle) -> Handle);
    let buffer = call!(cl, clCreateBuffer(context => Handle, 0 => u64, 4 => usize, none => Handle,
        none => Handle) -> Handle);
    call!(cl, clSetKernelArg(kernel => Handle, 0 => u32, size_of::<Handle>() => usize,
        &buffer => *const Handle) -> c_int);
    call!(cl, clEnqueueTask(queue => Handle, kernel => Handle, 0 => u32, none => Handle,
        none => Handle) -> c_int);
    call!(cl, clEnqueueReadBuffer(queue => Handle, buffer => Handle, 1 => u32, 0 => usize,
        4 => usize, &mut answer => *mut c_int, 0 => u32, none => Handle, none => Handle) -> c_int);
    answer
}
