//! The conversions of pitched copies, against the address formulas that HIP shares with CUDA.

#[path = "../../common-types/tests/support/copy_model.rs"]
mod copy_model;
#[path = "../../common-types/tests/support/cuda_style_copies.rs"]
mod cuda_style_copies;
#[path = "../../common-types/tests/support/random_copies.rs"]
mod random_copies;

use std::ptr::without_provenance_mut as pointer;

use cuda_style_copies::{driver_verdict, runtime_verdict};
use hip_sys::{
    HIP_MEMCPY3D as DriverParams, hipDeviceptr_t, hipExtent as VendorExtent,
    hipMemcpy3DParms as RuntimeParams, hipMemcpyKind, hipMemoryType, hipPos as VendorPos, pitched,
};

const DEVICE_TO_HOST: hipMemcpyKind = hipMemcpyKind::hipMemcpyDeviceToHost;
const ARRAY: hipMemoryType = hipMemoryType::hipMemoryTypeArray;
/// The runtime's unit for it in bytes, where the array has 4 an element.
const POINTER_X_BESIDE_AN_ARRAY: usize = 1;
const MEMORY_TYPES: [hipMemoryType; 3] = [
    hipMemoryType::hipMemoryTypeHost,
    hipMemoryType::hipMemoryTypeDevice,
    hipMemoryType::hipMemoryTypeUnified,
];

fn device(address: usize) -> hipDeviceptr_t {
    pointer(address)
}

fn driver_bases(p: &DriverParams) -> (usize, usize) {
    assert_eq!(
        (p.srcHost.cast_mut(), p.dstHost),
        (p.srcDevice, p.dstDevice)
    );
    (p.srcHost.addr(), p.dstHost.addr())
}

#[test]
fn the_copy_engine_kind_is_known_and_the_managed_type_is_not() {
    assert_eq!(
        runtime_verdict(|p| p.kind = hipMemcpyKind::hipMemcpyDeviceToDeviceNoCU),
        "writes 0..512"
    );
    assert_eq!(
        driver_verdict(|p| p.srcMemoryType = hipMemoryType::hipMemoryTypeManaged),
        "srcMemoryType cannot be 3"
    );
}

#[test]
fn a_side_names_one_memory() {
    let ambiguous = "destination: more than one array or address is given";
    assert_eq!(
        driver_verdict(|p| p.dstDevice = pointer(0)),
        "writes 0..512"
    );
    assert_eq!(driver_verdict(|p| p.dstDevice = pointer(8)), ambiguous);
    assert_eq!(driver_verdict(|p| p.dstArray = pointer(8)), ambiguous);
    assert_eq!(
        driver_verdict(|p| (p.dstMemoryType, p.dstArray) = (ARRAY, pointer(8))),
        ambiguous
    );
}
