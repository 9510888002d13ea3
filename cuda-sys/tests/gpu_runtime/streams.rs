//! Streams and events, and their use as the driver's handles.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use cuda_sys::driver::{cuEventRecord, cuMemsetD8Async, cuStreamGetFlags};
use cuda_sys::runtime::*;

use crate::support::{DeviceMemory, Stream, start};

/// Holds up a stream until the flag is set, or for so long that the test has failed.
unsafe extern "system" fn wait_for(flag: *mut c_void) {
    // SAFETY: the test passes a static flag.
    let flag = unsafe { &*flag.cast::<AtomicBool>() };
    let began = Instant::now();
    while !flag.load(Ordering::Acquire) && began.elapsed() < Duration::from_secs(10) {
        thread::yield_now();
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn an_event_orders_two_streams() {
    static OPEN: AtomicBool = AtomicBool::new(false);

    start();
    let (first, second) = (Stream::new(), Stream::new());
    let (src, dst) = (DeviceMemory::zeroed(4096), DeviceMemory::zeroed(4096));
    let (mut before, mut after, mut milliseconds) = (null_mut(), null_mut(), f32::NAN);
    let (flag, kind) = (
        OPEN.as_ptr().cast(),
        cudaMemcpyKind::cudaMemcpyDeviceToDevice,
    );
    // SAFETY: the streams, events and memory are live until both streams are idle.
    unsafe {
        check!(cudaEventCreate(&mut before));
        check!(cudaEventCreateWithFlags(&mut after, cudaEventBlockingSync));
        // A first fill or copy may load a kernel, which would wait for the stream held up below.
        check!(cudaMemsetAsync(src.address, 0, src.len, first.0));
        check!(cudaMemcpyAsync(
            dst.address,
            src.address,
            src.len,
            kind,
            first.0
        ));
        check!(cudaStreamSynchronize(first.0));

        check!(cudaEventRecord(before, first.0));
        check!(cudaLaunchHostFunc(first.0, Some(wait_for), flag));
        check!(cudaMemsetAsync(src.address, 7, src.len, first.0));
        check!(cudaEventRecord(after, first.0));
        check!(cudaStreamWaitEvent(second.0, after, 0));
        check!(cudaMemcpyAsync(
            dst.address,
            src.address,
            src.len,
            kind,
            second.0
        ));
        let while_held = [cudaEventQuery(after), cudaStreamQuery(second.0)];
        OPEN.store(true, Ordering::Release);
        check!(cudaStreamSynchronize(second.0));
        assert_eq!(while_held, [cudaError_t::cudaErrorNotReady; 2]);

        check!(cudaEventSynchronize(after));
        check!(cudaEventElapsedTime(&mut milliseconds, before, after));
        check!(cudaEventDestroy(before));
        check!(cudaEventDestroy(after));
    }
    assert!(milliseconds > 0.0, "{milliseconds}");
    assert_eq!(dst.read(), [7; 4096]);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn the_driver_takes_the_runtimes_handles_with_no_cast() {
    start();
    let (memory, mut stream) = (DeviceMemory::zeroed(64), Stream(null_mut()));
    let (mut event, mut flags) = (null_mut(), 0);
    // SAFETY: the outputs are locals, and the fill is of the whole allocation.
    unsafe {
        check!(cudaStreamCreateWithFlags(
            &mut stream.0,
            cudaStreamNonBlocking
        ));
        check!(cudaEventCreate(&mut event));
        check!(cuStreamGetFlags(stream.0, &mut flags));
        check!(cuMemsetD8Async(
            memory.address as _,
            9,
            memory.len,
            stream.0
        ));
        check!(cuEventRecord(event, stream.0));
        check!(cudaEventSynchronize(event));
        check!(cudaEventDestroy(event));
    }
    assert_eq!(flags, cudaStreamNonBlocking);
    assert_eq!(memory.read(), [9; 64]);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_per_thread_symbol_means_another_stream_by_null() {
    start();
    let [mut null, mut legacy, mut per_thread_null, mut per_thread] = [0; 4];
    // SAFETY: the outputs are locals.
    unsafe {
        check!(cudaStreamGetId(null_mut(), &mut null));
        check!(cudaStreamGetId(cudaStreamLegacy, &mut legacy));
        check!(cudaStreamGetId_ptsz(null_mut(), &mut per_thread_null));
        check!(cudaStreamGetId(cudaStreamPerThread, &mut per_thread));
    }
    assert_eq!((null, per_thread_null), (legacy, per_thread));
    assert_ne!(legacy, per_thread);
}
