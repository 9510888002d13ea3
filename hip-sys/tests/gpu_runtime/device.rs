//! The structs that HIP fills agree with what it answers one number at a time.

use std::ffi::CStr;
use std::ptr::null_mut;

use hip_sys::hipDeviceAttribute_t as Attribute;
use hip_sys::*;

use crate::start;

#[test]
#[ignore = "needs an AMD GPU: cargo xtask test-gpu"]
fn the_properties_agree_with_the_single_queries() {
    start();
    let (mut properties, mut name, mut memory) = (hipDeviceProp_t::default(), [0; 256], 0);
    // SAFETY: each writes the local that it is given, and the names end in a NUL.
    unsafe {
        check!(hipGetDeviceProperties(&mut properties, 0));
        check!(hipDeviceGetName(name.as_mut_ptr(), 256, 0));
        check!(hipDeviceTotalMem(&mut memory, 0));
        assert_eq!(
            CStr::from_ptr(properties.name.as_ptr()),
            CStr::from_ptr(name.as_ptr())
        );
        let architecture = CStr::from_ptr(properties.gcnArchName.as_ptr());
        assert!(
            architecture.to_bytes().starts_with(b"gfx"),
            "{architecture:?}"
        );
    }
    assert_eq!(properties.totalGlobalMem, memory);
    assert_eq!(properties.arch.hasGlobalInt32Atomics(), 1);
    for (attribute, field) in [
        (Attribute::hipDeviceAttributeWarpSize, properties.warpSize),
        (
            Attribute::hipDeviceAttributeMultiprocessorCount,
            properties.multiProcessorCount,
        ),
        (
            Attribute::hipDeviceAttributeL2CacheSize,
            properties.l2CacheSize,
        ),
        (
            Attribute::hipDeviceAttributeAsicRevision,
            properties.asicRevision,
        ),
    ] {
        let mut value = -1;
        // SAFETY: it writes one `int`.
        unsafe { check!(hipDeviceGetAttribute(&mut value, attribute, 0)) };
        assert_eq!(field, value, "{attribute:?}");
    }
}

#[test]
#[ignore = "needs an AMD GPU: cargo xtask test-gpu"]
fn a_device_pointer_is_described_as_one() {
    start();
    let (mut memory, mut seen) = (null_mut(), hipPointerAttribute_t::default());
    // SAFETY: each writes the local that it is given.
    unsafe {
        check!(hipMalloc(&mut memory, 64));
        check!(hipPointerGetAttributes(&mut seen, memory));
        check!(hipFree(memory));
    }
    assert_eq!(seen.type_, hipMemoryType::hipMemoryTypeDevice);
    assert_eq!((seen.device, seen.devicePointer), (0, memory));
}
