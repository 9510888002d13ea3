//! A kernel from hipRTC, launched on a stream and from a graph.

use std::ffi::{CStr, CString, c_uint, c_void};
use std::ptr::null_mut;

use hip_sys::*;

use crate::position_kernel::{BLOCK, GRID, NAME, SOURCE, expected};
use crate::program::Program;
use crate::start;

const TAG: u8 = 0x5a;

fn compile() -> Vec<u8> {
    let mut properties = hipDeviceProp_t::default();
    // SAFETY: it fills one struct, whose names end in a NUL.
    let architecture = unsafe {
        check!(hipGetDeviceProperties(&mut properties, 0));
        CStr::from_ptr(properties.gcnArchName.as_ptr()).to_string_lossy()
    };
    let program = Program::new(SOURCE);
    program.compile(&[&CString::new(format!("--offload-arch={architecture}")).unwrap()]);
    program.code()
}

/// Gives `run` a stream and a way to launch the kernel on it, then checks what was written.
fn check_output_of(run: impl FnOnce(hipStream_t, &dyn Fn())) {
    start();
    let (code, expected) = (compile(), expected(TAG));
    let (mut actual, size) = (vec![0_u32; expected.len()], size_of_val(&expected[..]));
    let (mut module, mut kernel, mut stream) = (null_mut(), null_mut(), null_mut());
    let (mut out, kind) = (null_mut(), hipMemcpyKind::hipMemcpyHostToDevice);
    // SAFETY: `out` has a word for each thread, the arguments are the kernel's, and the stream is
    // idle before anything is read or freed.
    unsafe {
        check!(hipModuleLoadData(&mut module, code.as_ptr().cast()));
        check!(hipModuleGetFunction(&mut kernel, module, NAME.as_ptr()));
        check!(hipStreamCreate(&mut stream));
        check!(hipMalloc(&mut out, size));
        check!(hipMemcpy(out, actual.as_ptr().cast(), size, kind));
        run(stream, &|| {
            let (mut out, mut tag) = (out, c_uint::from(TAG));
            let mut arguments: [*mut c_void; 2] = [(&raw mut out).cast(), (&raw mut tag).cast()];
            check!(hipModuleLaunchKernel(
                kernel,
                GRID[0],
                GRID[1],
                GRID[2],
                BLOCK[0],
                BLOCK[1],
                BLOCK[2],
                0,
                stream,
                arguments.as_mut_ptr(),
                null_mut(),
            ));
        });
        check!(hipStreamSynchronize(stream));
        check!(hipMemcpyDtoH(actual.as_mut_ptr().cast(), out, size));
        check!(hipFree(out));
        check!(hipStreamDestroy(stream));
        check!(hipModuleUnload(module));
    }
    assert_eq!(actual, expected);
}

#[test]
#[ignore = "needs an AMD GPU: cargo xtask test-gpu"]
fn a_kernel_runs_between_two_events() {
    check_output_of(|stream, launch| {
        let (mut before, mut after, mut milliseconds) = (null_mut(), null_mut(), f32::NAN);
        // SAFETY: the stream and the events are live.
        unsafe {
            check!(hipEventCreate(&mut before));
            check!(hipEventCreate(&mut after));
            check!(hipEventRecord(before, stream));
            launch();
            check!(hipEventRecord(after, stream));
            check!(hipEventSynchronize(after));
            check!(hipEventElapsedTime(&mut milliseconds, before, after));
            check!(hipEventDestroy(before));
            check!(hipEventDestroy(after));
        }
        assert!(milliseconds >= 0.0, "{milliseconds}");
    });
}

#[test]
#[ignore = "needs an AMD GPU: cargo xtask test-gpu"]
fn a_captured_kernel_runs_from_its_graph() {
    check_output_of(|stream, launch| {
        let (mut graph, mut runnable, mut nodes) = (null_mut(), null_mut(), 0);
        let mode = hipStreamCaptureMode::hipStreamCaptureModeThreadLocal;
        // SAFETY: the stream is live, and idle before the graph is destroyed.
        unsafe {
            check!(hipStreamBeginCapture(stream, mode));
            launch();
            check!(hipStreamEndCapture(stream, &mut graph));
            check!(hipGraphGetNodes(graph, null_mut(), &mut nodes));
            check!(hipGraphInstantiateWithFlags(&mut runnable, graph, 0));
            check!(hipGraphLaunch(runnable, stream));
            check!(hipStreamSynchronize(stream));
            check!(hipGraphExecDestroy(runnable));
            check!(hipGraphDestroy(graph));
        }
        assert_eq!(nodes, 1);
    });
}
