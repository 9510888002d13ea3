//! Reserving addresses, mapping memory behind them and granting access.

use cuda_sys::driver::*;

use crate::copy_trial::random_copies::Rng;
use crate::support::context;

const FIRST_DEVICE: CUmemLocation = CUmemLocation {
    type_: CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
    id: 0,
};

/// One granule of the first device's memory, and its size.
fn granule() -> (CUmemGenericAllocationHandle, usize) {
    let kind = CUmemAllocationProp {
        type_: CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED,
        location: FIRST_DEVICE,
        ..Default::default()
    };
    let minimum = CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
    let (mut handle, mut size, mut reported) = (0, 0, CUmemAllocationProp::default());
    // SAFETY: every pointer is to a local of the right type.
    unsafe {
        check!(cuMemGetAllocationGranularity(&mut size, &kind, minimum));
        check!(cuMemCreate(&mut handle, size, &kind, 0));
        check!(cuMemGetAllocationPropertiesFromHandle(
            &mut reported,
            handle
        ));
    }
    assert_eq!(
        (reported.type_, reported.location),
        (kind.type_, kind.location)
    );
    (handle, size)
}

/// Sets the first device's access to a mapped range, and checks that it reads back.
fn grant(start: CUdeviceptr, size: usize, flags: CUmemAccess_flags) {
    let access = CUmemAccessDesc {
        location: FIRST_DEVICE,
        flags,
    };
    // SAFETY: there is one descriptor, and the driver checks the range.
    unsafe { check!(cuMemSetAccess(start, size, &access, 1)) };
    assert_eq!(access_at(start), flags);
}

fn access_at(address: CUdeviceptr) -> CUmemAccess_flags {
    let mut flags = u64::MAX;
    // SAFETY: both pointers are to values of the right type.
    unsafe { check!(cuMemGetAccess(&mut flags, &FIRST_DEVICE, address)) };
    CUmemAccess_flags(flags.try_into().expect("all 64 bits are written"))
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn two_granules_make_one_range_and_can_swap_places() {
    context();
    let ((first, size), (second, _)) = (granule(), granule());
    let mut data = Rng(6).bytes(2 * size);
    let mut back = vec![0u8; 2 * size];
    let mut start = 0;
    // SAFETY: the range is mapped and accessible during each copy, and as long as both vectors.
    unsafe {
        check!(cuMemAddressReserve(&mut start, 2 * size, 0, 0, 0));
        let middle = start + size as CUdeviceptr;
        check!(cuMemMap(start, size, 0, first, 0));
        check!(cuMemMap(middle, size, 0, second, 0));
        grant(
            start,
            2 * size,
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
        );
        check!(cuMemcpyHtoD(start, data.as_ptr().cast(), data.len()));
        check!(cuMemcpyDtoH(back.as_mut_ptr().cast(), start, back.len()));
        assert!(back == data, "the bytes differ");

        check!(cuMemUnmap(start, size));
        check!(cuMemUnmap(middle, size));
        check!(cuMemMap(start, size, 0, second, 0));
        check!(cuMemMap(middle, size, 0, first, 0));
        // The mappings alone now keep the memory.
        check!(cuMemRelease(first));
        check!(cuMemRelease(second));
        grant(
            start,
            2 * size,
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
        );
        check!(cuMemcpyDtoH(back.as_mut_ptr().cast(), start, back.len()));
        data.rotate_left(size);
        assert!(back == data, "the halves have not swapped");

        check!(cuMemUnmap(start, size));
        check!(cuMemUnmap(middle, size));
        check!(cuMemAddressFree(start, 2 * size));
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn each_mapping_of_one_granule_has_its_own_access() {
    context();
    let (handle, size) = granule();
    let data = Rng(7).bytes(size);
    let mut back = vec![0u8; size];
    let (mut writable, mut readable, mut found) = (0, 0, 0);
    // SAFETY: each copy has the access that it needs, and covers exactly one mapping.
    unsafe {
        for start in [&mut writable, &mut readable] {
            check!(cuMemAddressReserve(start, size, 0, 0, 0));
            check!(cuMemMap(*start, size, 0, handle, 0));
        }
        grant(
            writable,
            size,
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
        );
        assert_eq!(
            access_at(readable),
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_NONE
        );
        grant(
            readable,
            size,
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READ,
        );

        check!(cuMemcpyHtoD(writable, data.as_ptr().cast(), size));
        check!(cuStreamSynchronize(std::ptr::null_mut()));
        check!(cuMemcpyDtoH(back.as_mut_ptr().cast(), readable, size));
        assert!(back == data, "the bytes differ");

        check!(cuMemRetainAllocationHandle(&mut found, readable as *mut _));
        assert_eq!(found, handle);
        for start in [writable, readable] {
            check!(cuMemUnmap(start, size));
            check!(cuMemAddressFree(start, size));
        }
        check!(cuMemRelease(found));
        check!(cuMemRelease(handle));
    }
}
