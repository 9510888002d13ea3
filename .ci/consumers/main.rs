//! A user of all three crates. Without a library, a call must fail with a code.

fn main() {
    // SAFETY: each pointer is null where that is allowed, or points to a local.
    let (cuda, hip, opencl) = unsafe {
        (
            cuda_sys::driver::cuDriverGetVersion(&mut 0),
            hip_sys::hipRuntimeGetVersion(&mut 0),
            opencl_sys::clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0),
        )
    };
    println!("CUDA: {cuda}, HIP: {hip}, OpenCL: {opencl}");
    assert_eq!(cuda.result().is_ok(), cuda_sys::driver::load().is_ok());
    assert!(hip_sys::load().is_ok() || hip.result().is_err());
    assert!(opencl_sys::load().is_ok() || opencl != opencl_sys::CL_SUCCESS);
}
