//! Asking about the device and its context.

use std::ffi::{CStr, c_int};
use std::ptr::null_mut;

use cuda_sys::driver::*;

use crate::support::{DeviceMemory, context};

type Attribute = CUdevice_attribute;

fn attribute(which: Attribute) -> c_int {
    let mut value = -1;
    // SAFETY: the output is a local.
    unsafe { check!(cuDeviceGetAttribute(&mut value, which, 0)) };
    value
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_device_has_a_name_an_identity_and_memory() {
    context();
    let (mut count, mut device, mut past) = (0, -1, -1);
    let (mut name, mut uuid) = ([0xffu8; 256], CUuuid::default());
    let (mut size, mut free, mut total) = (0, 0, 0);
    // SAFETY: the outputs are locals, and `name` has the stated length.
    unsafe {
        check!(cuDeviceGetCount(&mut count));
        check!(cuDeviceGet(&mut device, count - 1));
        assert_eq!(
            cuDeviceGet(&mut past, count),
            CUresult::CUDA_ERROR_INVALID_DEVICE
        );
        check!(cuDeviceGetName(name.as_mut_ptr().cast(), 256, 0));
        check!(cuDeviceGetUuid_v2(&mut uuid, 0));
        check!(cuDeviceTotalMem(&mut size, 0));
        check!(cuMemGetInfo(&mut free, &mut total));
    }
    assert_eq!(device, count - 1);
    let name = CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap();
    assert!(!name.is_empty());
    assert_ne!(uuid, CUuuid::default());
    // The legacy symbols of these two calls would stop at 32 bits.
    assert_eq!(size, total);
    assert!(
        0 < free && free <= total,
        "{free} of {total} bytes are free"
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_record_of_properties_agrees_with_the_attributes() {
    context();
    let (mut record, mut major, mut minor) = (CUdevprop::default(), -1, -1);
    // SAFETY: the outputs are locals.
    unsafe {
        check!(cuDeviceGetProperties(&mut record, 0));
        check!(cuDeviceComputeCapability(&mut major, &mut minor, 0));
    }
    assert_eq!(
        (record.SIMDWidth, record.maxThreadsDim),
        (32, [1024, 1024, 64])
    );
    for (value, which) in [
        (
            record.maxThreadsPerBlock,
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
        ),
        (
            record.maxThreadsDim[2],
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z,
        ),
        (
            record.maxGridSize[0],
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X,
        ),
        (
            record.sharedMemPerBlock,
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK,
        ),
        (
            record.totalConstantMemory,
            Attribute::CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY,
        ),
        (record.SIMDWidth, Attribute::CU_DEVICE_ATTRIBUTE_WARP_SIZE),
        (record.memPitch, Attribute::CU_DEVICE_ATTRIBUTE_MAX_PITCH),
        (
            record.regsPerBlock,
            Attribute::CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK,
        ),
        (
            record.textureAlign,
            Attribute::CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT,
        ),
        (
            major,
            Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
        ),
        (
            minor,
            Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
        ),
    ] {
        assert_eq!(value, attribute(which), "{which:?}");
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_resource_of_a_device_holds_all_its_multiprocessors() {
    const SM: CUdevResourceType = CUdevResourceType::CU_DEV_RESOURCE_TYPE_SM;
    context();
    let mut whole = CUdevResource::default();
    // SAFETY: the output is a local, whose union holds only integers.
    let count = unsafe {
        check!(cuDeviceGetDevResource(0, &mut whole, SM));
        whole.resource.sm.smCount
    };
    assert_eq!(whole.type_, SM);
    assert_eq!(
        count as c_int,
        attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn each_way_to_create_a_context_pushes_one_that_works() {
    const FLAGS: CUctx_flags = CUctx_flags::CU_CTX_SCHED_BLOCKING_SYNC;
    let primary = context();
    let mut created = [null_mut(); 3];
    let (mut current, mut flags) = (null_mut(), 0);
    // SAFETY: the outputs are locals, and each context outlives its memory.
    unsafe {
        check!(cuCtxCreate_v2(&mut created[0], FLAGS.0, 0));
        check!(cuCtxCreate_v3(&mut created[1], null_mut(), 0, FLAGS.0, 0));
        check!(cuCtxCreate_v4(&mut created[2], null_mut(), FLAGS.0, 0));
        for context in created.into_iter().rev() {
            check!(cuCtxGetFlags(&mut flags));
            assert_eq!(CUctx_flags(flags) & CUctx_flags::CU_CTX_SCHED_MASK, FLAGS);
            assert_eq!(DeviceMemory::with(b"context").read::<u8>(), b"context");
            check!(cuCtxPopCurrent(&mut current));
            assert_eq!(current, context);
            check!(cuCtxDestroy(context));
        }
        check!(cuCtxGetCurrent(&mut current));
    }
    assert_eq!(current, primary);
}
