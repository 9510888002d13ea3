//! Structs that travel by value, where the calling convention matters as much as the layout.

use std::ffi::c_void;
use std::ptr::{null_mut, without_provenance_mut};

use hip_sys::*;

use crate::start;

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn a_launch_arrives_with_both_dim3_and_what_follows_them() {
    start();
    let grid = dim3 {
        x: 0x8000_0001,
        y: 2,
        z: 3,
    };
    let block = dim3 {
        x: 4,
        y: 0x8000_0005,
        z: 6,
    };
    let (kernel, stream) = (without_provenance_mut(0x70), without_provenance_mut(0x90));
    let shared_bytes = usize::MAX / 2;
    let mut seen = [0_u64; 9];
    let mut arguments = [seen.as_mut_ptr().cast::<c_void>()];
    // SAFETY: the stand-in runs nothing, and writes nine numbers to the first argument.
    unsafe {
        check!(hipLaunchKernel(
            kernel,
            grid,
            block,
            arguments.as_mut_ptr(),
            shared_bytes,
            stream
        ))
    };
    assert_eq!(
        seen,
        [
            0x70,
            0x8000_0001,
            2,
            3,
            4,
            0x8000_0005,
            6,
            shared_bytes as u64,
            0x90
        ]
    );
}

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn an_ipc_handle_arrives_with_all_of_its_bytes() {
    start();
    let (mut memory, mut opened) = (null_mut(), null_mut());
    let (mut handle, flags) = (hipIpcMemHandle_t::default(), hipIpcMemLazyEnablePeerAccess);
    // SAFETY: each call writes the local that it is given, and the memory is never touched.
    unsafe {
        check!(hipMalloc(&mut memory, 16));
        check!(hipIpcGetMemHandle(&mut handle, memory));
        check!(hipIpcOpenMemHandle(&mut opened, handle, flags));
        assert_eq!(opened, memory);

        let refused = hipError_t::hipErrorInvalidValue;
        assert_eq!(hipIpcOpenMemHandle(&mut opened, handle, 0), refused);
        for byte in 0..handle.reserved.len() {
            let mut damaged = handle;
            damaged.reserved[byte] ^= 1;
            let code = hipIpcOpenMemHandle(&mut opened, damaged, flags);
            assert_eq!(code, refused, "byte {byte}");
        }
        check!(hipFree(memory));
    }
}
