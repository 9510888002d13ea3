//! Launching PTX kernels.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_sys::driver::*;

use crate::kernels::{BLOCKS, PTX, Step, THREADS, kernel, words, words_after};
use crate::support::{DeviceMemory, context};

/// A launch in which no two numbers are alike, so that a swap shows.
fn config() -> CUlaunchConfig {
    CUlaunchConfig {
        gridDimX: 4,
        gridDimY: 6,
        gridDimZ: 5,
        blockDimX: 7,
        blockDimY: 3,
        blockDimZ: 2,
        sharedMemBytes: 512,
        ..Default::default()
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn arguments_arrive_one_by_one_and_packed() {
    context();
    let function = kernel(PTX, c"step");
    let memory = DeviceMemory::with(&words());
    let mut steps = [Step::new(&memory, 3, 7), Step::new(&memory, 5, 11)];
    let mut len = Step::PACKED_LEN;
    let mut extra = [
        CU_LAUNCH_PARAM_BUFFER_POINTER,
        (&raw mut steps[1]).cast(),
        CU_LAUNCH_PARAM_BUFFER_SIZE,
        (&raw mut len).cast(),
        CU_LAUNCH_PARAM_END,
    ];
    // SAFETY: the arguments are the kernel's, and `read` waits for it.
    unsafe {
        steps[0].launch(function, null_mut());
        check!(cuLaunchKernel(
            function,
            BLOCKS,
            1,
            1,
            THREADS,
            1,
            1,
            0,
            null_mut(),
            null_mut(),
            extra.as_mut_ptr()
        ));
    }
    assert_eq!(memory.read::<u32>(), words_after(&steps));
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn each_kind_of_launch_has_the_shape_that_it_was_given() {
    context();
    let function = kernel(PTX, c"shape");
    let outputs = [(); 3].map(|()| DeviceMemory::with(&[0u32; 7]));
    let mut addresses = outputs.each_ref().map(|memory| memory.address);
    let [mut plain, mut extended, mut cooperative] = addresses
        .each_mut()
        .map(|address| (&raw mut *address).cast::<c_void>());
    // SAFETY: each output has the seven words that the kernel writes, and `read` waits for it.
    unsafe {
        check!(cuLaunchKernel(
            function,
            4,
            6,
            5,
            7,
            3,
            2,
            512,
            null_mut(),
            &mut plain,
            null_mut()
        ));
        check!(cuLaunchKernelEx(
            &config(),
            function,
            &mut extended,
            null_mut()
        ));
        // A small grid, since all of it must be resident at once.
        check!(cuLaunchCooperativeKernel(
            function,
            1,
            2,
            3,
            7,
            5,
            4,
            256,
            null_mut(),
            &mut cooperative
        ));
    }
    assert_eq!(outputs[0].read::<u32>(), [4, 6, 5, 7, 3, 2, 512]);
    assert_eq!(outputs[1].read::<u32>(), [4, 6, 5, 7, 3, 2, 512]);
    assert_eq!(outputs[2].read::<u32>(), [1, 2, 3, 7, 5, 4, 256]);
}

#[test]
#[ignore = "needs an NVIDIA GPU of compute capability 9.0 or later"]
fn an_attribute_groups_blocks_into_clusters() {
    context();
    let function = kernel(concat!(include_str!("cluster.ptx"), "\0"), c"cluster_shape");
    let output = DeviceMemory::with(&[0u32; 3]);
    let mut address = output.address;
    let mut arguments = [(&raw mut address).cast()];
    // Second in the list, so that the size of an entry matters too.
    let mut attributes = [CUlaunchAttribute::default(); 2];
    attributes[0].id = CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY;
    attributes[1].id = CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    attributes[1].value.clusterDim = CUlaunchAttributeValue_clusterDim { x: 4, y: 2, z: 1 };
    let config = CUlaunchConfig {
        attrs: attributes.as_mut_ptr(),
        numAttrs: 2,
        ..config()
    };
    // SAFETY: the output has the three words that the kernel writes, and `read` waits for it.
    unsafe {
        check!(cuLaunchKernelEx(
            &config,
            function,
            arguments.as_mut_ptr(),
            null_mut()
        ))
    };
    assert_eq!(output.read::<u32>(), [4, 2, 1]);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn occupancy_asks_a_callback_for_the_shared_memory() {
    /// More than any GPU has, for a block of more than 96 threads.
    unsafe extern "system" fn needed(threads: i32) -> usize {
        if threads > 96 { 1 << 24 } else { 0 }
    }
    context();
    let function = kernel(PTX, c"step");
    let (mut blocks, mut threads) = (0, 0);
    // SAFETY: the outputs are locals.
    unsafe {
        check!(cuOccupancyMaxPotentialBlockSize(
            &mut blocks,
            &mut threads,
            function,
            Some(needed),
            0,
            0
        ))
    };
    assert!(
        blocks > 0 && (1..=96).contains(&threads),
        "{blocks} blocks of {threads}"
    );
}
