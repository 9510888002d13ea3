//! The parameters that `pitched` builds make the library that `crate::start` loads do what
//! `run_on_host` does.

use std::ffi::c_void;
use std::ptr::null_mut;

use hip_sys::pitched::{Copy3d, Memory, driver_params, runtime_params};
use hip_sys::*;

use crate::copy_trial::{self, DIRECTIONS, Library, Start};

/// Which of HIP's two structs describes the copies.
enum Style {
    Runtime,
    Driver,
}

struct Buffer(*mut c_void);

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: `hipMalloc` gave the address, and no copy is under way.
        let _ = unsafe { hipFree(self.0) };
    }
}

fn address(start: &Start<Buffer>) -> *mut c_void {
    match start {
        Start::Host(address) => *address,
        Start::Device { buffer, offset } => buffer.0.wrapping_byte_add(*offset),
    }
}

fn memory<H>(start: &Start<Buffer>, host: fn(*mut c_void) -> H) -> Memory<H, hipDeviceptr_t> {
    match start {
        Start::Host(address) => Memory::Host(host(*address)),
        Start::Device { .. } => Memory::Device(address(start)),
    }
}

fn kind(src: &Start<Buffer>, dst: &Start<Buffer>) -> hipMemcpyKind {
    match (src, dst) {
        (Start::Host(_), Start::Host(_)) => hipMemcpyKind::hipMemcpyHostToHost,
        (Start::Host(_), _) => hipMemcpyKind::hipMemcpyHostToDevice,
        (_, Start::Host(_)) => hipMemcpyKind::hipMemcpyDeviceToHost,
        _ => hipMemcpyKind::hipMemcpyDeviceToDevice,
    }
}

impl Library for Style {
    type Buffer = Buffer;

    fn upload(&mut self, bytes: &[u8]) -> Result<Buffer, String> {
        let (mut buffer, kind) = (Buffer(null_mut()), hipMemcpyKind::hipMemcpyHostToDevice);
        // SAFETY: the new allocation is as long as `bytes`.
        unsafe {
            named!(hipMalloc(&mut buffer.0, bytes.len()))?;
            named!(hipMemcpy(
                buffer.0,
                bytes.as_ptr().cast(),
                bytes.len(),
                kind
            ))?;
        }
        Ok(buffer)
    }

    fn download(&mut self, buffer: &Buffer, bytes: &mut [u8]) -> Result<(), String> {
        let (host, kind) = (bytes.as_mut_ptr(), hipMemcpyKind::hipMemcpyDeviceToHost);
        // SAFETY: the buffer is as long as `bytes`, and a copy to the host blocks.
        unsafe { named!(hipMemcpy(host.cast(), buffer.0, bytes.len(), kind)) }
    }

    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<Buffer>,
        dst: Start<Buffer>,
    ) -> Result<(), String> {
        // SAFETY: the caller gives the two volumes, and the copies end before this returns.
        unsafe {
            let made = match self {
                Style::Runtime => {
                    runtime_params(copy, address(&src), address(&dst), kind(&src, &dst))
                        .try_for_each(|params| named!(hipMemcpy3D(&params)))
                }
                Style::Driver => {
                    let src = memory(&src, <*mut c_void>::cast_const);
                    driver_params(copy, src, memory(&dst, |host| host))
                        .try_for_each(|params| named!(hipDrvMemcpy3D(&params)))
                }
            };
            named!(hipDeviceSynchronize()).and(made)
        }
    }
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU: cargo xtask test-live or test-gpu"]
fn in_the_runtime_style() {
    crate::start();
    copy_trial::run(&mut Style::Runtime, &DIRECTIONS);
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU: cargo xtask test-live or test-gpu"]
fn in_the_driver_style() {
    crate::start();
    copy_trial::run(&mut Style::Driver, &DIRECTIONS);
}
