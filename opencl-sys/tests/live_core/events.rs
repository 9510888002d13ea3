//! Events, callbacks and profiling.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use opencl_sys::*;

use crate::support::*;

/// Only a callback that never comes takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The `user_data` for one call of [`send`], and where its message arrives.
fn mailbox<T>() -> (*mut c_void, Receiver<T>) {
    let (sender, receiver) = mpsc::channel::<T>();
    (Box::into_raw(Box::new(sender)).cast(), receiver)
}

unsafe fn send<T>(user_data: *mut c_void, message: T) {
    unsafe { Box::from_raw(user_data.cast::<Sender<T>>()) }
        .send(message)
        .ok();
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_callback_runs_once_a_user_event_lets_its_command_through() {
    unsafe extern "system" fn on_status(event: cl_event, status: cl_int, user_data: *mut c_void) {
        unsafe { send(user_data, (event.addr(), status)) }
    }
    on_each_platform(|cl| unsafe {
        let (from, to) = (cl.buffer(&[7u8; 64]), cl.buffer(&[0u8; 64]));
        let gate = Owned(create!(clCreateUserEvent(cl.context)), clReleaseEvent);
        let mut copied = null_mut();
        check!(clEnqueueCopyBuffer(
            cl.queue,
            from.0,
            to.0,
            0,
            0,
            64,
            1,
            &gate.0,
            &mut copied
        ));
        let copied = Owned(copied, clReleaseEvent);
        let (user_data, messages) = mailbox::<(usize, cl_int)>();
        check!(clSetEventCallback(
            copied.0,
            CL_COMPLETE,
            Some(on_status),
            user_data
        ));
        check!(clFlush(cl.queue));

        // Open the gate before any assertion: a queue that waits for good cannot be released.
        let status: cl_int = query!(clGetEventInfo(copied.0, CL_EVENT_COMMAND_EXECUTION_STATUS));
        let early = messages.try_recv().ok();
        check!(clSetUserEventStatus(gate.0, CL_COMPLETE));
        assert!(matches!(status, CL_QUEUED | CL_SUBMITTED), "{status}");
        assert_eq!(early, None);

        check!(clWaitForEvents(1, &copied.0));
        assert_eq!(
            messages.recv_timeout(PATIENCE),
            Ok((copied.0.addr(), CL_COMPLETE))
        );
        let kind: cl_command_type = query!(clGetEventInfo(copied.0, CL_EVENT_COMMAND_TYPE));
        assert_eq!(kind, CL_COMMAND_COPY_BUFFER);
        assert_eq!(cl.read::<u8>(&to, 64), [7; 64]);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_destructor_callback_waits_for_the_last_reference() {
    unsafe extern "system" fn on_destroy(memory: cl_mem, user_data: *mut c_void) {
        unsafe { send(user_data, memory.addr()) }
    }
    on_each_platform(|cl| unsafe {
        let buffer = create!(clCreateBuffer(
            cl.context,
            CL_MEM_READ_WRITE,
            64,
            null_mut()
        ));
        let (user_data, messages) = mailbox::<usize>();
        check!(clSetMemObjectDestructorCallback(
            buffer,
            Some(on_destroy),
            user_data
        ));
        check!(clRetainMemObject(buffer));
        check!(clReleaseMemObject(buffer));
        assert!(messages.try_recv().is_err());
        check!(clReleaseMemObject(buffer));
        assert_eq!(messages.recv_timeout(PATIENCE), Ok(buffer.addr()));
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn the_times_of_a_profiled_command_are_in_order() {
    on_each_platform(|cl| unsafe {
        let size = 1 << 20;
        let (from, to) = (cl.buffer(&vec![1u8; size]), cl.buffer(&vec![0u8; size]));
        let mut copied = null_mut();
        check!(clEnqueueCopyBuffer(
            cl.queue,
            from.0,
            to.0,
            0,
            0,
            size,
            0,
            null(),
            &mut copied
        ));
        let copied = Owned(copied, clReleaseEvent);
        cl.finish();
        let times = [
            CL_PROFILING_COMMAND_QUEUED,
            CL_PROFILING_COMMAND_SUBMIT,
            CL_PROFILING_COMMAND_START,
            CL_PROFILING_COMMAND_END,
        ]
        .map(|name| -> cl_ulong { query!(clGetEventProfilingInfo(copied.0, name)) });
        assert!(times.is_sorted() && times[0] < times[3], "{times:?}");
    });
}
