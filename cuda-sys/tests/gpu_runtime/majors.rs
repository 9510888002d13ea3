//! The structs and signatures that differ between 12 and 13.

use std::ffi::{CStr, c_int};
use std::ptr::null_mut;

use cuda_sys::driver::{self, CUdevice_attribute as Attribute};
use cuda_sys::runtime;

use crate::support::{DeviceMemory, Stream, start};

/// Lets `fill` write a `T`, and fails if it writes past the end.
fn filled<T: Default>(fill: impl FnOnce(*mut T)) -> T {
    #[repr(C)]
    struct Guarded<T>(T, [u8; 256]);

    let mut guarded = Guarded(T::default(), [0xa5; 256]);
    fill((&raw mut guarded).cast());
    assert_eq!(guarded.1, [0xa5; 256], "the library's struct is larger");
    guarded.0
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn the_properties_agree_with_the_driver() {
    use driver::{cuDeviceGet, cuDeviceGetAttribute, cuDeviceGetName, cuDeviceTotalMem, cuInit};

    // From all over the struct, since most fields are elsewhere in the other major.
    let (name, memory, numbers) = in_loaded_major!({
        // SAFETY: it writes one struct.
        let p: cudaDeviceProp = filled(|out| unsafe { check!(cudaGetDeviceProperties(out, 0)) });
        let numbers = [
            (Attribute::CU_DEVICE_ATTRIBUTE_WARP_SIZE, p.warpSize),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y,
                p.maxGridSize[1],
            ),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                p.major,
            ),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
                p.multiProcessorCount,
            ),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH,
                p.maxTexture3D[2],
            ),
            (Attribute::CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, p.pciBusID),
            (Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, p.l2CacheSize),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR,
                p.maxBlocksPerMultiProcessor,
            ),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK,
                p.reservedSharedMemPerBlock as c_int,
            ),
            (
                Attribute::CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH,
                p.clusterLaunch,
            ),
        ];
        (p.name, p.totalGlobalMem, numbers)
    });
    let (mut device, mut driver_name, mut driver_memory) = (0, [0; 256], 0);
    // SAFETY: the outputs are locals, and both names end in a NUL.
    unsafe {
        check!(cuInit(0));
        check!(cuDeviceGet(&mut device, 0));
        check!(cuDeviceGetName(driver_name.as_mut_ptr(), 256, device));
        check!(cuDeviceTotalMem(&mut driver_memory, device));
        let name = CStr::from_ptr(name.as_ptr());
        assert_eq!(
            (name, memory),
            (CStr::from_ptr(driver_name.as_ptr()), driver_memory)
        );
        for (attribute, field) in numbers {
            let mut value = -1;
            check!(cuDeviceGetAttribute(&mut value, attribute, device));
            assert_eq!(field, value, "{attribute:?}");
        }
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn each_kind_of_pointer_is_told_apart() {
    use runtime::{cudaFreeHost, cudaMallocHost, cudaMemoryType as Kind};

    let describe = |pointer| {
        in_loaded_major!({
            // SAFETY: it writes one struct, and does not follow the pointer.
            let seen: cudaPointerAttributes =
                filled(|out| unsafe { check!(cudaPointerGetAttributes(out, pointer)) });
            (
                seen.type_,
                seen.device,
                seen.devicePointer,
                seen.hostPointer,
            )
        })
    };
    start();
    let (memory, mut pinned, mut local) = (DeviceMemory::zeroed(64), null_mut(), 0_u8);
    let inside = memory.address.wrapping_byte_add(8);
    assert_eq!(
        describe(inside),
        (Kind::cudaMemoryTypeDevice, 0, inside, null_mut())
    );
    // SAFETY: the output is a local, and the memory is freed once.
    unsafe {
        check!(cudaMallocHost(&mut pinned, 64));
        assert_eq!(
            describe(pinned),
            (Kind::cudaMemoryTypeHost, 0, pinned, pinned)
        );
        check!(cudaFreeHost(pinned));
    }
    assert_eq!(
        describe((&raw mut local).cast()).0,
        Kind::cudaMemoryTypeUnregistered
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_prefetch_works_with_the_arguments_of_the_loaded_major_only() {
    use runtime::*;

    const LEN: usize = 1 << 16;
    let major = start();
    let (stream, mut memory) = (Stream::new(), null_mut());
    let location = cudaMemLocation {
        type_: cudaMemLocationType::cudaMemLocationTypeDevice,
        id: 0,
    };
    // SAFETY: the range is one managed allocation, and the attribute is one `int`.
    unsafe {
        check!(cudaMallocManaged(&mut memory, LEN, cudaMemAttachGlobal));
        let prefetch_as = |major| {
            let code = match major {
                12 => v12::cudaMemPrefetchAsync(memory, LEN, 0, stream.0),
                _ => v13::cudaMemPrefetchAsync(memory, LEN, location, 0, stream.0),
            };
            let mut device: c_int = 99;
            let last = cudaMemRangeAttribute::cudaMemRangeAttributeLastPrefetchLocation;
            check!(cudaStreamSynchronize(stream.0));
            check!(cudaMemRangeGetAttribute(
                (&raw mut device).cast(),
                4,
                last,
                memory,
                LEN
            ));
            (code, device)
        };
        let other = if major == 12 { 13 } else { 12 };
        assert_eq!(
            prefetch_as(other),
            (cudaError_t::cudaErrorNotSupported, cudaInvalidDeviceId)
        );
        assert_eq!(prefetch_as(major), (cudaError_t::cudaSuccess, 0));
        check!(cudaFree(memory));
    }
}
