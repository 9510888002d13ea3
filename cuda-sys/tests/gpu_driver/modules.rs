//! The ways to get PTX onto the device, other than a plain module.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut, without_provenance_mut};

use cuda_sys::driver::*;

use crate::kernels::{PTX, Step, words, words_after};
use crate::support::{DeviceMemory, context};

/// # Safety
/// `function` is the kernel `step`.
unsafe fn assert_runs(function: CUfunction) {
    let memory = DeviceMemory::with(&words());
    let step = Step::new(&memory, 3, 7);
    // SAFETY: the caller's promise, and `read` waits for the kernel.
    unsafe { step.launch(function, null_mut()) };
    assert_eq!(memory.read::<u32>(), words_after(&[step]));
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_linker_makes_a_cubin_that_runs() {
    context();
    let mut ptx = PTX.as_bytes().to_vec();
    let (mut link, mut cubin, mut len) = (null_mut(), null_mut(), 0);
    let (mut module, mut function) = (null_mut(), null_mut());
    // SAFETY: the PTX is terminated, and the link outlives every use of its cubin.
    unsafe {
        check!(cuLinkCreate(0, null_mut(), null_mut(), &mut link));
        check!(cuLinkAddData(
            link,
            CUjitInputType::CU_JIT_INPUT_PTX,
            ptx.as_mut_ptr().cast(),
            ptx.len(),
            c"kernels.ptx".as_ptr(),
            0,
            null_mut(),
            null_mut()
        ));
        check!(cuLinkComplete(link, &mut cubin, &mut len));
        assert!(std::slice::from_raw_parts(cubin.cast::<u8>(), len).starts_with(b"\x7fELF"));
        check!(cuModuleLoadData(&mut module, cubin));
        check!(cuModuleGetFunction(&mut function, module, c"step".as_ptr()));
        assert_runs(function);
        check!(cuModuleUnload(module));
        check!(cuLinkDestroy(link));
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_kernel_of_a_library_describes_itself_and_runs() {
    context();
    let (mut library, mut kernel, mut name) = (null_mut(), null_mut(), null());
    let (mut offset, mut len) = (0, 0);
    // SAFETY: the PTX is terminated, and the library outlives every use of its kernel.
    unsafe {
        check!(cuLibraryLoadData(
            &mut library,
            PTX.as_ptr().cast(),
            null_mut(),
            null_mut(),
            0,
            null_mut(),
            null_mut(),
            0
        ));
        check!(cuLibraryGetKernel(&mut kernel, library, c"step".as_ptr()));
        assert_runs(kernel.cast());
        check!(cuKernelGetName(&mut name, kernel));
        assert_eq!(CStr::from_ptr(name), c"step");
        check!(cuKernelGetParamInfo(kernel, 3, &mut offset, &mut len));
        assert_eq!((offset, len), (16, 4));
        check!(cuLibraryUnload(library));
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn bad_ptx_is_explained_in_the_log() {
    context();
    let ptx = PTX.replace("mad.wide", "nonsense.wide");
    let mut log = [0u8; 4096];
    let mut options = [
        CUjit_option::CU_JIT_ERROR_LOG_BUFFER,
        CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
    ];
    let mut values: [*mut c_void; 2] = [log.as_mut_ptr().cast(), without_provenance_mut(log.len())];
    let mut module = null_mut();
    // SAFETY: the PTX is terminated, and the log has the stated length.
    let code = unsafe {
        cuModuleLoadDataEx(
            &mut module,
            ptx.as_ptr().cast(),
            2,
            options.as_mut_ptr(),
            values.as_mut_ptr(),
        )
    };
    assert_eq!(code, CUresult::CUDA_ERROR_INVALID_PTX);
    let log = CStr::from_bytes_until_nul(&log).unwrap().to_string_lossy();
    assert!(log.contains("nonsense"), "{log}");
}
