//! The parameters that `pitched` builds make the driver do what `run_on_host` does.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_sys::driver::*;
use cuda_sys::pitched::{Copy3d, Memory, driver_params};

use crate::copy_trial::{self, DIRECTIONS, Library, Start};
use crate::support::context;

/// How the copies reach the driver.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// Each side says whether it is host or device memory.
    Typed,
    /// The driver tells from the addresses, and the copy is queued.
    UnifiedAsync,
    /// Pinned host memory, whose bounds the driver knows too, stands in for the device.
    Pinned,
}

struct Buffer {
    address: CUdeviceptr,
    is_pinned: bool,
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: the matching call allocated the address, and no copy is under way.
        let _ = unsafe {
            if self.is_pinned {
                cuMemFreeHost(self.address as *mut c_void)
            } else {
                cuMemFree(self.address)
            }
        };
    }
}

impl Route {
    fn memory<H>(self, start: Start<Buffer>, host: fn(*mut c_void) -> H) -> Memory<H, CUdeviceptr> {
        let (address, is_host) = match start {
            Start::Host(address) => (address as CUdeviceptr, true),
            Start::Device { buffer, offset } => {
                (buffer.address + offset as CUdeviceptr, buffer.is_pinned)
            }
        };
        match (self, is_host) {
            (Route::UnifiedAsync, _) => Memory::Unified(address),
            (_, true) => Memory::Host(host(address as *mut c_void)),
            (_, false) => Memory::Device(address),
        }
    }
}

impl Library for Route {
    type Buffer = Buffer;

    fn upload(&mut self, bytes: &[u8]) -> Result<Buffer, String> {
        let is_pinned = *self == Route::Pinned;
        let (mut address, mut host) = (0, null_mut());
        // SAFETY: the new allocation is as long as `bytes`.
        unsafe {
            if is_pinned {
                named!(cuMemAllocHost(&mut host, bytes.len()))?;
                bytes.as_ptr().copy_to(host.cast(), bytes.len());
                address = host as CUdeviceptr;
            } else {
                named!(cuMemAlloc(&mut address, bytes.len()))?;
                named!(cuMemcpyHtoD(address, bytes.as_ptr().cast(), bytes.len()))?;
            }
        }
        Ok(Buffer { address, is_pinned })
    }

    fn download(&mut self, buffer: &Buffer, bytes: &mut [u8]) -> Result<(), String> {
        let host = bytes.as_mut_ptr() as CUdeviceptr;
        // SAFETY: the buffer is as long as `bytes`, and a copy to the host blocks.
        unsafe { named!(cuMemcpy(host, buffer.address, bytes.len())) }
    }

    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<Buffer>,
        dst: Start<Buffer>,
    ) -> Result<(), String> {
        let src = self.memory(src, <*mut c_void>::cast_const);
        let dst = self.memory(dst, |host| host);
        // SAFETY: the caller gives the two volumes, and the copies end before this returns.
        unsafe {
            let queued = driver_params(copy, src, dst).try_for_each(|params| match self {
                Route::UnifiedAsync => named!(cuMemcpy3DAsync(&params, null_mut())),
                _ => named!(cuMemcpy3D(&params)),
            });
            named!(cuStreamSynchronize(null_mut())).and(queued)
        }
    }
}

fn run(mut route: Route) {
    context();
    // Otherwise the driver maps and unmaps a whole block for every small allocation.
    let _keeps_a_block_mapped = route.upload(&[0]).unwrap();
    copy_trial::run(&mut route, &DIRECTIONS);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn between_host_and_device() {
    run(Route::Typed);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn queued_with_unified_addresses() {
    run(Route::UnifiedAsync);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn between_pageable_and_pinned_memory() {
    run(Route::Pinned);
}
