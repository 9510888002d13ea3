//! The conversions of pitched copies, against the address formulas in CUDA's manual.

#[path = "../../common-types/tests/support/copy_model.rs"]
mod copy_model;
#[path = "../../common-types/tests/support/cuda_style_copies.rs"]
mod cuda_style_copies;
#[path = "../../common-types/tests/support/random_copies.rs"]
mod random_copies;

use std::ptr::without_provenance_mut as pointer;

use cuda_style_copies::{driver_verdict, runtime_verdict};
use cuda_sys::{
    CUDA_MEMCPY3D as DriverParams, CUdeviceptr, CUmemorytype, cudaExtent as VendorExtent,
    cudaMemcpy3DParms as RuntimeParams, cudaMemcpyKind, cudaPos as VendorPos, pitched,
};

const DEVICE_TO_HOST: cudaMemcpyKind = cudaMemcpyKind::cudaMemcpyDeviceToHost;
const ARRAY: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_ARRAY;
/// The runtime's unit for it in bytes, where the array has 4 an element.
const POINTER_X_BESIDE_AN_ARRAY: usize = 4;
const MEMORY_TYPES: [CUmemorytype; 3] = [
    CUmemorytype::CU_MEMORYTYPE_HOST,
    CUmemorytype::CU_MEMORYTYPE_DEVICE,
    CUmemorytype::CU_MEMORYTYPE_UNIFIED,
];

fn device(address: usize) -> CUdeviceptr {
    address as CUdeviceptr
}

fn driver_bases(p: &DriverParams) -> (usize, usize) {
    let base = |memory_type, host, device| match memory_type {
        CUmemorytype::CU_MEMORYTYPE_HOST => host,
        _ => device as usize,
    };
    (
        base(p.srcMemoryType, p.srcHost.addr(), p.srcDevice),
        base(p.dstMemoryType, p.dstHost.addr(), p.dstDevice),
    )
}

#[test]
fn reserved_fields_and_hip_s_kind_are_refused() {
    assert_eq!(
        driver_verdict(|p| p.reserved0 = pointer(8)),
        "reserved0 cannot be 8"
    );
    assert_eq!(
        driver_verdict(|p| p.reserved1 = pointer(8)),
        "reserved1 cannot be 8"
    );
    assert_eq!(runtime_verdict(|p| p.kind.0 = 1024), "kind cannot be 1024");
}

#[test]
fn fields_that_the_memory_type_does_not_select_are_ignored() {
    assert_eq!(
        driver_verdict(|p| (p.dstDevice, p.dstArray) = (8, pointer(8))),
        "writes 0..512"
    );
}
