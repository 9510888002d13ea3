//! Streams, events, host callbacks and the per-thread stream.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use cuda_sys::driver::*;

use crate::kernels::{BLOCKS, PTX, Step, THREADS, kernel, words, words_after};
use crate::support::{DeviceMemory, context};

const NON_BLOCKING: u32 = CUstream_flags::CU_STREAM_NON_BLOCKING.0;

/// Stalls `stream` in a host function until the result is dropped.
///
/// # Safety
/// `stream` is live.
unsafe fn stall(stream: CUstream) -> Sender<()> {
    unsafe extern "system" fn wait(data: *mut c_void) {
        // SAFETY: `stall` gave up this box, and the driver calls once.
        let receiver = unsafe { Box::from_raw(data.cast::<Receiver<()>>()) };
        // The limit turns a deadlock into a failed assertion.
        let _ = receiver.recv_timeout(Duration::from_secs(20));
    }
    let (sender, receiver) = channel::<()>();
    let data = Box::into_raw(Box::new(receiver));
    // SAFETY: the caller's promise, and `wait` takes this type.
    unsafe { check!(cuLaunchHostFunc(stream, Some(wait), data.cast())) };
    sender
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn an_event_orders_two_streams_behind_a_host_function() {
    context();
    let function = kernel(PTX, c"step");
    let memory = DeviceMemory::with(&words());
    let steps = [(3, 7), (5, 11), (9, 13)].map(|(factor, term)| Step::new(&memory, factor, term));
    let (mut first, mut second) = (null_mut(), null_mut());
    let (mut start, mut end, mut milliseconds) = (null_mut(), null_mut(), -1.0);
    // SAFETY: the outputs are locals, and the memory outlives the wait for the last kernel.
    unsafe {
        check!(cuStreamCreate(&mut first, NON_BLOCKING));
        check!(cuStreamCreate(&mut second, NON_BLOCKING));
        check!(cuEventCreate(&mut start, 0));
        check!(cuEventCreate(&mut end, 0));
        // A kernel's first launch may wait for the whole device, so it comes before the stall.
        steps[0].launch(function, first);
        check!(cuEventRecord(start, first));
        check!(cuEventSynchronize(start));

        let stalled = stall(first);
        steps[1].launch(function, first);
        check!(cuEventRecord(end, first));
        check!(cuStreamWaitEvent(second, end, 0));
        steps[2].launch(function, second);
        assert_eq!(cuEventQuery(end), CUresult::CUDA_ERROR_NOT_READY);
        assert_eq!(cuStreamQuery(second), CUresult::CUDA_ERROR_NOT_READY);

        drop(stalled);
        check!(cuStreamSynchronize(second));
        check!(cuEventQuery(end));
        check!(cuEventElapsedTime(&mut milliseconds, start, end));
        check!(cuEventDestroy(start));
        check!(cuEventDestroy(end));
        check!(cuStreamDestroy(first));
        check!(cuStreamDestroy(second));
    }
    assert!(milliseconds > 0.0, "{milliseconds}");
    assert_eq!(memory.read::<u32>(), words_after(&steps));
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_callback_gets_its_stream_a_status_and_its_data() {
    static CALLS: Mutex<Vec<(usize, CUresult, usize)>> = Mutex::new(Vec::new());
    unsafe extern "system" fn note(stream: CUstream, status: CUresult, data: *mut c_void) {
        CALLS
            .lock()
            .unwrap()
            .push((stream.addr(), status, data.addr()));
    }
    context();
    let mut stream = null_mut();
    // SAFETY: the output is a local, and the callback does not read through its data.
    unsafe {
        check!(cuStreamCreate(&mut stream, 0));
        check!(cuStreamAddCallback(
            stream,
            Some(note),
            11 as *mut c_void,
            0
        ));
        check!(cuStreamAddCallback(
            stream,
            Some(note),
            22 as *mut c_void,
            0
        ));
        check!(cuStreamSynchronize(stream));
        check!(cuStreamDestroy(stream));
    }
    let expected = [11, 22].map(|data| (stream.addr(), CUresult::CUDA_SUCCESS, data));
    assert_eq!(*CALLS.lock().unwrap(), expected);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_stream_reports_how_it_was_created() {
    let primary = context();
    let (mut least, mut greatest, mut flags) = (0, 0, 0);
    let (mut stream, mut owner, mut value) = (null_mut(), null_mut(), CUstreamAttrValue::default());
    // SAFETY: the outputs are locals, and the attribute selects the member that is read.
    let priority = unsafe {
        check!(cuCtxGetStreamPriorityRange(&mut least, &mut greatest));
        check!(cuStreamCreateWithPriority(
            &mut stream,
            NON_BLOCKING,
            greatest
        ));
        check!(cuStreamGetFlags(stream, &mut flags));
        check!(cuStreamGetCtx(stream, &mut owner));
        check!(cuStreamGetAttribute(
            stream,
            CU_STREAM_ATTRIBUTE_PRIORITY,
            &mut value
        ));
        check!(cuStreamDestroy(stream));
        value.priority
    };
    assert!(
        greatest < least,
        "priorities run from {least} to {greatest}"
    );
    assert_eq!((flags, owner, priority), (NON_BLOCKING, primary, greatest));
}

/// The ids of the null stream, first as the plain functions see it and then as the `_ptsz` ones do.
fn default_stream_ids() -> (u64, u64) {
    context();
    let (mut plain, mut variant, mut legacy, mut per_thread) = (0, 0, 0, 0);
    // SAFETY: the outputs are locals.
    unsafe {
        check!(cuStreamGetId(null_mut(), &mut plain));
        check!(cuStreamGetId_ptsz(null_mut(), &mut variant));
        check!(cuStreamGetId(CU_STREAM_LEGACY, &mut legacy));
        check!(cuStreamGetId(CU_STREAM_PER_THREAD, &mut per_thread));
    }
    assert_eq!((plain, variant), (legacy, per_thread));
    (plain, variant)
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_per_thread_variants_give_each_thread_its_own_null_stream() {
    let (legacy, own) = default_stream_ids();
    let (other_legacy, other_own) = thread::spawn(default_stream_ids).join().unwrap();
    assert_eq!(legacy, other_legacy);
    assert_ne!(own, legacy);
    assert_ne!(own, other_own);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn threads_copy_and_launch_on_their_own_streams() {
    let work = |factor: u32| {
        context();
        let function = kernel(PTX, c"step");
        let mut host = words();
        let len = size_of_val(host.as_slice());
        let memory = DeviceMemory::new(len);
        let mut step = Step::new(&memory, factor, 7);
        // SAFETY: both sides have `len` bytes, and the last copy waits for the kernel.
        unsafe {
            check!(cuMemcpyHtoD_v2_ptds(
                memory.address,
                host.as_ptr().cast(),
                len
            ));
            check!(cuLaunchKernel_ptsz(
                function,
                BLOCKS,
                1,
                1,
                THREADS,
                1,
                1,
                0,
                null_mut(),
                step.pointers().as_mut_ptr(),
                null_mut()
            ));
            check!(cuMemcpyDtoH_v2_ptds(
                host.as_mut_ptr().cast(),
                memory.address,
                len
            ));
        }
        assert_eq!(host, words_after(&[step]));
    };
    thread::scope(|scope| {
        for factor in 2..6 {
            scope.spawn(move || work(factor));
        }
    });
}
