//! The parameters that `pitched` builds make the runtime do what `run_on_host` does.

use std::ffi::c_void;

use cuda_sys::pitched::{Copy3d, runtime_params};
use cuda_sys::runtime::*;

use crate::copy_trial::{self, DIRECTIONS, Library, Start};
use crate::support::{DeviceMemory, start};

/// How the copies reach the runtime.
enum Route {
    /// The kind says where each side is.
    Typed,
    /// The runtime tells from the addresses, and the copy is queued on this thread's stream.
    InferredAsync,
}

fn address(start: &Start<DeviceMemory>) -> *mut c_void {
    match start {
        Start::Host(address) => *address,
        Start::Device { buffer, offset } => buffer.address.wrapping_byte_add(*offset),
    }
}

impl Library for Route {
    type Buffer = DeviceMemory;

    fn upload(&mut self, bytes: &[u8]) -> Result<DeviceMemory, String> {
        DeviceMemory::try_holding(bytes)
    }

    fn download(&mut self, buffer: &DeviceMemory, bytes: &mut [u8]) -> Result<(), String> {
        bytes.copy_from_slice(&buffer.try_read()?);
        Ok(())
    }

    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<DeviceMemory>,
        dst: Start<DeviceMemory>,
    ) -> Result<(), String> {
        let kind = match (&self, &src, &dst) {
            (Route::InferredAsync, ..) => cudaMemcpyKind::cudaMemcpyDefault,
            (_, Start::Host(_), Start::Host(_)) => cudaMemcpyKind::cudaMemcpyHostToHost,
            (_, Start::Host(_), _) => cudaMemcpyKind::cudaMemcpyHostToDevice,
            (_, _, Start::Host(_)) => cudaMemcpyKind::cudaMemcpyDeviceToHost,
            _ => cudaMemcpyKind::cudaMemcpyDeviceToDevice,
        };
        let mut calls = runtime_params(copy, address(&src), address(&dst), kind);
        // SAFETY: the caller gives the two volumes, and the copies end before this returns.
        unsafe {
            let made = calls.try_for_each(|params| match self {
                Route::Typed => named!(cudaMemcpy3D(&params)),
                Route::InferredAsync => {
                    named!(cudaMemcpy3DAsync_ptsz(&params, std::ptr::null_mut()))
                }
            });
            named!(cudaDeviceSynchronize()).and(made)
        }
    }
}

fn run(mut route: Route) {
    start();
    // Otherwise the driver maps and unmaps a whole block for every small allocation.
    let _keeps_a_block_mapped = DeviceMemory::zeroed(1);
    copy_trial::run(&mut route, &DIRECTIONS);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn with_each_kind() {
    run(Route::Typed);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn queued_with_the_kind_inferred() {
    run(Route::InferredAsync);
}
