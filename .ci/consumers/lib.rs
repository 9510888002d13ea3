//! A bare-metal user of the five core structs.

#![no_std]

use cuda_sys::*;
use hip_sys::{hipMemcpy3DParms, make_hipExtent};
use opencl_sys::cl_mutable_dispatch_exec_info_khr;

pub fn describe(
    bytes: &mut [u8; 64],
) -> (
    cudaExtent,
    cudaPitchedPtr,
    CUmemAccessDesc_st,
    hipMemcpy3DParms,
    cl_mutable_dispatch_exec_info_khr,
) {
    let location = CUmemLocation {
        type_: CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
        id: 0,
    };
    (
        make_cudaExtent(8, 4, 2),
        make_cudaPitchedPtr(bytes.as_mut_ptr().cast(), 8, 8, 4),
        CUmemAccessDesc_st {
            location,
            flags: CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
        },
        hipMemcpy3DParms {
            extent: make_hipExtent(8, 4, 2),
            ..Default::default()
        },
        cl_mutable_dispatch_exec_info_khr {
            param_name: 0,
            param_value_size: bytes.len(),
            param_value: bytes.as_ptr().cast(),
        },
    )
}
