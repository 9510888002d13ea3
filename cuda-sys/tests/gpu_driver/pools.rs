//! Allocating from memory pools in stream order.

use std::ptr::null_mut;

use cuda_sys::driver::*;

use crate::copy_trial::random_copies::Rng;
use crate::support::context;

const LEN: usize = 1 << 20;

fn counter(pool: CUmemoryPool, attribute: CUmemPool_attribute) -> u64 {
    let mut bytes = u64::MAX;
    // SAFETY: each attribute that the tests ask for has 64 bits.
    unsafe {
        check!(cuMemPoolGetAttribute(
            pool,
            attribute,
            (&raw mut bytes).cast()
        ))
    };
    bytes
}

fn pool_of(address: CUdeviceptr) -> CUmemoryPool {
    let attribute = CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE;
    let mut pool: CUmemoryPool = null_mut();
    // SAFETY: the attribute is a pool handle.
    unsafe {
        check!(cuPointerGetAttribute(
            (&raw mut pool).cast(),
            attribute,
            address
        ))
    };
    pool
}

/// Sends bytes through the `LEN` bytes at `address`, which `stream` may use.
unsafe fn round_trip(address: CUdeviceptr, stream: CUstream) {
    let mut data = Rng(8).bytes(LEN);
    let mut back = vec![0u8; LEN];
    // SAFETY: the caller gives the memory, and both vectors outlive the wait.
    unsafe {
        check!(cuMemcpyHtoDAsync(
            address,
            data.as_ptr().cast(),
            LEN,
            stream
        ));
        check!(cuMemsetD32Async(address + 8, 0x0403_0201, 2, stream));
        check!(cuMemcpyDtoHAsync(
            back.as_mut_ptr().cast(),
            address,
            LEN,
            stream
        ));
        check!(cuStreamSynchronize(stream));
    }
    data[8..16].copy_from_slice(&[1, 2, 3, 4, 1, 2, 3, 4]);
    assert!(back == data, "the bytes differ");
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_pool_counts_keeps_and_gives_back_its_memory() {
    const USED: CUmemPool_attribute = CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT;
    const HELD: CUmemPool_attribute = CUmemPool_attribute::CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT;
    const KEPT: CUmemPool_attribute = CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
    context();
    let mut location = CUmemLocation {
        type_: CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
        id: 0,
    };
    let properties = CUmemPoolProps {
        allocType: CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED,
        location,
        ..Default::default()
    };
    let (mut pool, mut stream, mut address) = (null_mut(), null_mut(), 0);
    let (mut threshold, mut access) = (1u64 << 40, CUmemAccess_flags::default());
    // SAFETY: the allocation is used on its own stream, between its allocation and its free.
    unsafe {
        check!(cuStreamCreate(&mut stream, 0));
        check!(cuMemPoolCreate(&mut pool, &properties));
        check!(cuMemPoolSetAttribute(
            pool,
            KEPT,
            (&raw mut threshold).cast()
        ));
        assert_eq!(counter(pool, KEPT), 1 << 40);
        check!(cuMemPoolGetAccess(&mut access, pool, &mut location));
        assert_eq!(
            access,
            CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE
        );

        check!(cuMemAllocFromPoolAsync(&mut address, LEN, pool, stream));
        round_trip(address, stream);
        assert_eq!(pool_of(address), pool);
        assert_eq!(counter(pool, USED), LEN as u64);

        check!(cuMemFreeAsync(address, stream));
        check!(cuStreamSynchronize(stream));
        assert_eq!(counter(pool, USED), 0);
        assert!(counter(pool, HELD) >= LEN as u64);
        check!(cuMemPoolTrimTo(pool, 0));
        assert_eq!(counter(pool, HELD), 0);

        check!(cuMemPoolDestroy(pool));
        check!(cuStreamDestroy(stream));
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_stream_allocates_from_the_default_pool() {
    context();
    let (mut pool, mut stream, mut address, mut device) = (null_mut(), null_mut(), 0, 0);
    // SAFETY: the allocation is used on its own stream, between its allocation and its free.
    unsafe {
        check!(cuCtxGetDevice(&mut device));
        check!(cuDeviceGetDefaultMemPool(&mut pool, device));
        check!(cuStreamCreate(&mut stream, 0));
        check!(cuMemAllocAsync(&mut address, LEN, stream));
        round_trip(address, stream);
        assert_eq!(pool_of(address), pool);
        check!(cuMemFreeAsync(address, stream));
        check!(cuStreamSynchronize(stream));
        check!(cuStreamDestroy(stream));
    }
}
