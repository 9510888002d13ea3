//! A kernel from NVRTC, launched in each of the runtime's ways.

use std::ffi::{CString, c_uint, c_void};
use std::ptr::null_mut;

use cuda_sys::runtime::*;

use crate::position_kernel::{BLOCK, GRID, NAME, SOURCE, expected};
use crate::program::Program;
use crate::support::{DeviceMemory, Stream, start};

const TAG: u8 = 0x5a;

fn dimensions([x, y, z]: [u32; 3]) -> dim3 {
    dim3 { x, y, z }
}

/// Machine code, which unlike PTX needs no driver as new as NVRTC.
fn compile() -> Vec<u8> {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the outputs are locals.
    unsafe {
        check!(cudaDeviceGetAttribute(
            &mut major,
            cudaDeviceAttr::cudaDevAttrComputeCapabilityMajor,
            0
        ));
        check!(cudaDeviceGetAttribute(
            &mut minor,
            cudaDeviceAttr::cudaDevAttrComputeCapabilityMinor,
            0
        ));
    }
    let program = Program::new(SOURCE);
    program.compile(&[&CString::new(format!("-arch=sm_{major}{minor}")).unwrap()]);
    program.cubin()
}

/// Gives `launch` the kernel, its arguments and a stream, then checks what was written.
fn check_output_of(launch: impl FnOnce(*const c_void, *mut *mut c_void, cudaStream_t)) {
    start();
    let expected: Vec<u8> = expected(TAG)
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .collect();
    let (cubin, stream, memory) = (
        compile(),
        Stream::new(),
        DeviceMemory::zeroed(expected.len()),
    );
    let (mut out, mut tag) = (memory.address, c_uint::from(TAG));
    let mut arguments: [*mut c_void; 2] = [(&raw mut out).cast(), (&raw mut tag).cast()];
    let (mut library, mut kernel, code) = (null_mut(), null_mut(), cubin.as_ptr().cast());
    // SAFETY: there are no options, and the stream is idle before the library is unloaded.
    unsafe {
        check!(cudaLibraryLoadData(
            &mut library,
            code,
            null_mut(),
            null_mut(),
            0,
            null_mut(),
            null_mut(),
            0
        ));
        check!(cudaLibraryGetKernel(&mut kernel, library, NAME.as_ptr()));
        launch(kernel.cast(), arguments.as_mut_ptr(), stream.0);
        check!(cudaStreamSynchronize(stream.0));
        check!(cudaLibraryUnload(library));
    }
    let first_wrong = memory
        .read()
        .iter()
        .zip(&expected)
        .position(|(a, b)| a != b);
    assert_eq!(first_wrong, None);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn with_dim3_by_value() {
    let (grid, block) = (dimensions(GRID), dimensions(BLOCK));
    // SAFETY: the output has a word for each thread.
    check_output_of(|kernel, arguments, stream| unsafe {
        check!(cudaLaunchKernel(kernel, grid, block, arguments, 0, stream));
    });
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn with_a_launch_configuration() {
    check_output_of(|kernel, arguments, stream| {
        let config = cudaLaunchConfig_t {
            gridDim: dimensions(GRID),
            blockDim: dimensions(BLOCK),
            stream,
            ..Default::default()
        };
        // SAFETY: the output has a word for each thread.
        unsafe { check!(cudaLaunchKernelExC(&config, kernel, arguments)) };
    });
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn from_a_captured_graph() {
    check_output_of(|kernel, arguments, stream| {
        let (grid, block) = (dimensions(GRID), dimensions(BLOCK));
        let (mut graph, mut runnable, mut nodes) = (null_mut(), null_mut(), 0);
        let mode = cudaStreamCaptureMode::cudaStreamCaptureModeRelaxed;
        // SAFETY: the output has a word for each thread, and the stream is idle before the graph
        // is destroyed.
        unsafe {
            check!(cudaStreamBeginCapture(stream, mode));
            let launched = named!(cudaLaunchKernel(kernel, grid, block, arguments, 0, stream));
            // Even after a failure: a capture left open would fail the other tests.
            let ended = named!(cudaStreamEndCapture(stream, &mut graph));
            launched.and(ended).unwrap();
            check!(cudaGraphGetNodes(graph, null_mut(), &mut nodes));
            check!(cudaGraphInstantiate(&mut runnable, graph, 0));
            check!(cudaGraphLaunch(runnable, stream));
            check!(cudaStreamSynchronize(stream));
            check!(cudaGraphExecDestroy(runnable));
            check!(cudaGraphDestroy(graph));
        }
        assert_eq!(nodes, 1);
    });
}
