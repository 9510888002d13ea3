//! Recording and replaying.

use std::ptr::{null, null_mut};

use opencl_sys::*;

use crate::call;
use crate::recording::Recording;
use crate::support::{Owned, answer, check, create, on_each_platform, only, set_argument};

fn state(recording: &Recording) -> cl_command_buffer_state_khr {
    let Recording { table, handle, .. } = recording;
    only(answer(
        "clGetCommandBufferInfoKHR",
        |size, value, size_ret| unsafe {
            table.clGetCommandBufferInfoKHR(
                *handle,
                CL_COMMAND_BUFFER_STATE_KHR,
                size,
                value,
                size_ret,
            )
        },
    ))
}

#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn a_fill_a_copy_and_a_launch_replay_in_order() {
    on_each_platform(|setup| unsafe {
        let source = c"kernel void add(global uint *sum, global uint *term) {
            sum[get_global_id(0)] += term[get_global_id(0)];
        }";
        let kernel = setup.kernel(source, c"add");
        let (sum, term) = (setup.buffer(&[0u32; 6]), setup.buffer(&[0u32; 6]));
        let input = setup.buffer(&[10u32, 20, 30, 40]);
        set_argument(&kernel, 0, sum.0);
        set_argument(&kernel, 1, term.0);

        let recording = Recording::new(setup, 0);
        let (table, handle, queue) = (recording.table, recording.handle, null_mut());
        let (mut filled, mut copied, mut both) = (0, 0, 0);
        let seven = std::ptr::from_ref(&7u32).cast();
        // The terms become 7, 7, 20, 30, 40, 7.
        let code = table.clCommandFillBufferKHR(
            handle,
            queue,
            null(),
            term.0,
            seven,
            4,
            0,
            24,
            0,
            null(),
            &mut filled,
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandFillBufferKHR");
        let code = table.clCommandCopyBufferKHR(
            handle,
            queue,
            null(),
            input.0,
            term.0,
            4,
            8,
            12,
            1,
            &filled,
            &mut copied,
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandCopyBufferKHR");
        let code = table.clCommandBarrierWithWaitListKHR(
            handle,
            queue,
            null(),
            1,
            &copied,
            &mut both,
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandBarrierWithWaitListKHR");
        let code = table.clCommandNDRangeKernelKHR(
            handle,
            queue,
            null(),
            kernel.0,
            1,
            null(),
            &6,
            null(),
            1,
            &both,
            null_mut(),
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandNDRangeKernelKHR");
        assert_eq!(state(&recording), CL_COMMAND_BUFFER_STATE_RECORDING_KHR);
        recording.finalize();
        assert_eq!(state(&recording), CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR);

        assert_eq!(setup.read::<u32>(&sum, 6), [0; 6], "recording runs nothing");
        recording.run();
        assert_eq!(setup.read::<u32>(&sum, 6), [7, 7, 20, 30, 40, 7]);
        recording.run();
        assert_eq!(setup.read::<u32>(&sum, 6), [14, 14, 40, 60, 80, 14]);
    });
}

/// The recording function with the most arguments of one type.
#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn a_rectangular_copy_replays() {
    on_each_platform(|setup| unsafe {
        let bytes: Vec<u8> = (0..60).collect();
        let (source, target) = (setup.buffer(&bytes), setup.buffer(&[0u8; 12]));
        let (from, to, region) = ([1, 2, 1], [1, 0, 0], [2, 2, 2]);
        let recording = Recording::new(setup, 0);
        let code = recording.table.clCommandCopyBufferRectKHR(
            recording.handle,
            null_mut(),
            null(),
            source.0,
            target.0,
            from.as_ptr(),
            to.as_ptr(),
            region.as_ptr(),
            5,
            20,
            3,
            6,
            0,
            null(),
            null_mut(),
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandCopyBufferRectKHR");
        recording.finalize();
        recording.run();
        assert_eq!(
            setup.read::<u8>(&target, 12),
            [0, 31, 32, 0, 36, 37, 0, 51, 52, 0, 56, 57]
        );
    });
}

/// PoCL's revision still has the pending state, and Intel's has not.
#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn the_state_of_a_submitted_buffer_depends_on_the_revision() {
    on_each_platform(|setup| unsafe {
        let (source, target) = (setup.buffer(&[5u8]), setup.buffer(&[0u8]));
        let recording = Recording::new(setup, 0);
        let (table, handle) = (recording.table, recording.handle);
        let code = table.clCommandCopyBufferKHR(
            handle,
            null_mut(),
            null(),
            source.0,
            target.0,
            0,
            0,
            1,
            0,
            null(),
            null_mut(),
            null_mut(),
        );
        assert_eq!(code, CL_SUCCESS, "clCommandCopyBufferKHR");
        recording.finalize();
        let gate = Owned(create!(clCreateUserEvent(setup.context)), clReleaseEvent);
        call!(
            table,
            clEnqueueCommandBufferKHR(0, null_mut(), handle, 1, &gate.0, null_mut())
        );
        let while_waiting = state(&recording);
        check!(clSetUserEventStatus(gate.0, CL_COMPLETE));
        setup.finish();
        if table.revision <= Some(CL_MAKE_VERSION(0, 9, 7)) {
            assert_eq!(while_waiting, CL_COMMAND_BUFFER_STATE_PENDING_KHR);
        } else {
            assert_eq!(while_waiting, CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR);
        }
        assert_eq!(setup.read::<u8>(&target, 1), [5]);
    });
}
