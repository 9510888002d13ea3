//! What the declarations promise beyond their layout.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use cuda_sys::driver::*;
use cuda_sys::{cudaExtent, cudaPitchedPtr, make_cudaExtent};
use static_assertions::{assert_impl_all, assert_type_eq_all, assert_type_ne_all};

assert_impl_all!(cudaExtent: Copy, Debug, Default, Hash, Ord);
assert_impl_all!(cudaPitchedPtr: Copy, Debug, Default, Hash, Ord);
assert_impl_all!(CUmemAccessDesc_st: Copy, Debug, Default, Hash, Ord);
assert_impl_all!(CUresult: std::error::Error, Send, Sync);
assert_type_eq_all!(CUstream, cuda_sys::runtime::cudaStream_t);
assert_type_eq_all!(CUgraph, cuda_sys::runtime::cudaGraph_t);
assert_type_ne_all!(CUstream, CUevent);

#[test]
fn an_enum_prints_its_name_or_an_unknown_number() {
    assert_eq!(format!("{:?}", CUresult(600)), "CUDA_ERROR_NOT_READY");
    assert_eq!(CUresult(12345).to_string(), "CUresult(12345)");
    assert_eq!(format!("{:?}", CUresult(u32::MAX)), "CUresult(4294967295)");
    assert_eq!(
        format!("{:?}", CUshared_carveout(-1)),
        "CU_SHAREDMEM_CARVEOUT_DEFAULT"
    );
    assert_eq!(
        format!("{:?}", CUshared_carveout(-2)),
        "CUshared_carveout(-2)"
    );
}

#[test]
fn only_success_is_ok() {
    assert_eq!(CUresult::default().result(), Ok(()));
    assert_eq!(CUresult(12345).result(), Err(cudaError_enum(12345)));
    assert_eq!(
        HashSet::from([CUresult(1), CUresult::CUDA_ERROR_INVALID_VALUE]).len(),
        1
    );
}

#[test]
fn flags_combine() {
    let (timing, shared) = (
        CUevent_flags::CU_EVENT_DISABLE_TIMING,
        CUevent_flags::CU_EVENT_INTERPROCESS,
    );
    let mut flags = timing;
    flags |= shared;
    assert_eq!((flags, flags & shared), (timing | shared, shared));
    assert!(flags.contains(timing) && !timing.contains(flags));
    flags &= !timing;
    assert_eq!(flags, shared);
}

#[test]
fn records_start_as_zero_and_order_by_field() {
    let value = CUlaunchAttributeValue::default();
    // SAFETY: the padding member spans the whole union.
    assert_eq!(unsafe { value.pad }, [0; 64]);
    assert_eq!(format!("{value:?}"), "CUlaunchAttributeValue { .. }");
    assert!(cudaPitchedPtr::default().ptr.is_null());
    assert!(make_cudaExtent(1, 9, 9) < make_cudaExtent(2, 0, 0));
}

#[test]
fn a_location_s_other_member_shares_the_bytes_of_its_id() {
    let mut location = CUmemLocation::default();
    location.set_localized(CUmemLocation_localized {
        deviceId: 3,
        localityDomainId: 1,
    });
    assert_eq!(location.id.to_ne_bytes(), [3, 1, 0, 0]);
    assert_eq!(location.localized().localityDomainId, 1);
}
