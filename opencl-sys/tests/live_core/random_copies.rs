//! Random checked copies through `opencl_sys::pitched`, against `run_on_host`.

#[path = "../../../common-types/tests/support/copy_trial.rs"]
mod copy_trial;

use std::ptr::{null, null_mut};

use copy_trial::{DIRECTIONS, Library, Start};
use opencl_sys::pitched::{Copy3d, copy_params, read_params, write_params};
use opencl_sys::*;

use crate::support::*;

#[test]
#[ignore = "needs an OpenCL driver"]
fn the_driver_makes_each_copy_as_the_host_does() {
    on_each_platform(|mut cl| copy_trial::run(&mut cl, &DIRECTIONS[..3]));
}

fn succeeded(function: &str, code: cl_int) -> Result<(), String> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(format!("{function} gave {code}")),
    }
}

/// A volume that starts after a guard is a sub-buffer, so that the driver gets the very arguments
/// that `pitched` gave. It takes in the second guard, which is as long as the first.
fn volume(buffer: &Owned, offset: usize, len: usize) -> Result<Owned, String> {
    if offset == 0 {
        succeeded("clRetainMemObject", unsafe { clRetainMemObject(buffer.0) })?;
        return Ok(Owned(buffer.0, clReleaseMemObject));
    }
    let (region, mut code) = (
        cl_buffer_region {
            origin: offset,
            size: len + offset,
        },
        1,
    );
    let region = (&raw const region).cast();
    let view =
        unsafe { clCreateSubBuffer(buffer.0, 0, CL_BUFFER_CREATE_TYPE_REGION, region, &mut code) };
    succeeded("clCreateSubBuffer", code)?;
    Ok(Owned(view, clReleaseMemObject))
}

impl Library for &Setup {
    type Buffer = Owned;

    fn upload(&mut self, bytes: &[u8]) -> Result<Owned, String> {
        Ok(self.buffer(bytes))
    }

    fn download(&mut self, buffer: &Owned, bytes: &mut [u8]) -> Result<(), String> {
        bytes.copy_from_slice(&self.read(buffer, bytes.len()));
        Ok(())
    }

    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<Owned>,
        dst: Start<Owned>,
    ) -> Result<(), String> {
        match (src, dst) {
            (Start::Host(host), Start::Device { buffer, offset }) => {
                let dst = volume(buffer, offset, copy.dst().len)?;
                write_params(copy).try_for_each(|rect| {
                    let code = unsafe {
                        clEnqueueWriteBufferRect(
                            self.queue,
                            dst.0,
                            CL_BLOCKING,
                            rect.buffer_origin.as_ptr(),
                            rect.host_origin.as_ptr(),
                            rect.region.as_ptr(),
                            rect.buffer_row_pitch,
                            rect.buffer_slice_pitch,
                            rect.host_row_pitch,
                            rect.host_slice_pitch,
                            host,
                            0,
                            null(),
                            null_mut(),
                        )
                    };
                    succeeded("clEnqueueWriteBufferRect", code)
                })?;
                succeeded("clFinish", unsafe { clFinish(self.queue) })
            }
            (Start::Device { buffer, offset }, Start::Host(host)) => {
                let src = volume(buffer, offset, copy.src().len)?;
                read_params(copy).try_for_each(|rect| {
                    let code = unsafe {
                        clEnqueueReadBufferRect(
                            self.queue,
                            src.0,
                            CL_BLOCKING,
                            rect.buffer_origin.as_ptr(),
                            rect.host_origin.as_ptr(),
                            rect.region.as_ptr(),
                            rect.buffer_row_pitch,
                            rect.buffer_slice_pitch,
                            rect.host_row_pitch,
                            rect.host_slice_pitch,
                            host,
                            0,
                            null(),
                            null_mut(),
                        )
                    };
                    succeeded("clEnqueueReadBufferRect", code)
                })
            }
            (
                Start::Device {
                    buffer: from,
                    offset: from_offset,
                },
                Start::Device { buffer, offset },
            ) => {
                let src = volume(from, from_offset, copy.src().len)?;
                let dst = volume(buffer, offset, copy.dst().len)?;
                copy_params(copy).try_for_each(|rect| {
                    let code = unsafe {
                        clEnqueueCopyBufferRect(
                            self.queue,
                            src.0,
                            dst.0,
                            rect.src_origin.as_ptr(),
                            rect.dst_origin.as_ptr(),
                            rect.region.as_ptr(),
                            rect.src_row_pitch,
                            rect.src_slice_pitch,
                            rect.dst_row_pitch,
                            rect.dst_slice_pitch,
                            0,
                            null(),
                            null_mut(),
                        )
                    };
                    succeeded("clEnqueueCopyBufferRect", code)
                })?;
                succeeded("clFinish", unsafe { clFinish(self.queue) })
            }
            (Start::Host(_), Start::Host(_)) => unreachable!("OpenCL has no such copy"),
        }
    }
}
