//! A command buffer on a setup's queue.

use std::ptr::{null, null_mut};

use opencl_sys::*;

use crate::call;
use crate::support::{Owned, Setup};

pub struct Recording<'a> {
    setup: &'a Setup,
    pub table: KhrCommandBuffer,
    pub handle: cl_command_buffer_khr,
}

impl<'a> Recording<'a> {
    pub fn new(setup: &'a Setup, flags: cl_command_buffer_flags_khr) -> Self {
        let (properties, mut code) = ([CL_COMMAND_BUFFER_FLAGS_KHR, flags, 0], 1);
        let table = unsafe { KhrCommandBuffer::for_device(setup.device) }.unwrap();
        let handle = unsafe {
            table.clCreateCommandBufferKHR(1, &setup.queue, properties.as_ptr(), &mut code)
        };
        assert_eq!(code, CL_SUCCESS, "clCreateCommandBufferKHR");
        Self {
            setup,
            table,
            handle,
        }
    }

    /// A finalized buffer of one launch, in groups of one, whose `fields` can be changed.
    pub unsafe fn of_launch(
        setup: &'a Setup,
        kernel: &Owned,
        size: usize,
        fields: cl_mutable_dispatch_fields_khr,
    ) -> (Self, cl_mutable_command_khr) {
        let recording = Self::new(setup, CL_COMMAND_BUFFER_MUTABLE_KHR);
        let properties = [CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR, fields, 0];
        let mut launch = null_mut();
        let code = unsafe {
            recording.table.clCommandNDRangeKernelKHR(
                recording.handle,
                null_mut(),
                properties.as_ptr(),
                kernel.0,
                1,
                &0,
                &size,
                &1,
                0,
                null(),
                null_mut(),
                &mut launch,
            )
        };
        assert_eq!(code, CL_SUCCESS, "clCommandNDRangeKernelKHR");
        recording.finalize();
        (recording, launch)
    }

    pub fn finalize(&self) {
        unsafe { call!(self.table, clFinalizeCommandBufferKHR(self.handle)) }
    }

    /// Submits the buffer, and waits for it.
    pub unsafe fn run(&self) {
        unsafe {
            call!(
                self.table,
                clEnqueueCommandBufferKHR(0, null_mut(), self.handle, 0, null(), null_mut())
            )
        };
        self.setup.finish();
    }

    pub unsafe fn update(&self, change: &cl_mutable_dispatch_config_khr) -> cl_int {
        let types = [CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR];
        let mut changes = [std::ptr::from_ref(change).cast()];
        unsafe {
            let table = KhrCommandBufferMutableDispatch::for_device(self.setup.device).unwrap();
            table.clUpdateMutableCommandsKHR(self.handle, 1, types.as_ptr(), changes.as_mut_ptr())
        }
    }
}

impl Drop for Recording<'_> {
    fn drop(&mut self) {
        let code = unsafe { self.table.clReleaseCommandBufferKHR(self.handle) };
        assert!(
            code == CL_SUCCESS || std::thread::panicking(),
            "the release gave {code}"
        );
    }
}
