//! Every field and bit-field of `hipDeviceProp_t`, as C writes and reads it.

use std::ffi::c_uint;
use std::{ptr, slice};

use hip_sys::*;

use crate::start;

/// What the stand-in puts in a field: bytes that depend on its name and its size.
fn pattern(name: &str, size: usize) -> Vec<u8> {
    let step = |state: u32, byte: u8| (state ^ u32::from(byte)).wrapping_mul(16_777_619);
    let mut state = name.bytes().fold(size as u32, step);
    let next = |_| {
        state = step(state, 0x5a);
        (state >> 16) as u8
    };
    (0..size).map(next).collect()
}

fn properties(device: i32) -> hipDeviceProp_t {
    start();
    let mut properties = hipDeviceProp_t::default();
    // SAFETY: it writes one struct.
    unsafe { check!(hipGetDeviceProperties(&mut properties, device)) };
    properties
}

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn every_field_has_the_bytes_that_c_wrote_under_its_name() {
    // The pattern has no `..`, so a field that is left out does not compile.
    macro_rules! compare {
        ($($field:ident)+) => {
            let hipDeviceProp_t { $($field,)+ arch: _ } = properties(0);
            $(
                let size = size_of_val(&$field);
                // SAFETY: no field has padding.
                let bytes = unsafe { slice::from_raw_parts(ptr::from_ref(&$field).cast::<u8>(), size) };
                assert_eq!(bytes, pattern(stringify!($field), size), stringify!($field));
            )+
        };
    }
    compare! {
        name uuid luid luidDeviceNodeMask totalGlobalMem sharedMemPerBlock regsPerBlock warpSize
        memPitch maxThreadsPerBlock maxThreadsDim maxGridSize clockRate totalConstMem major minor
        textureAlignment texturePitchAlignment deviceOverlap multiProcessorCount
        kernelExecTimeoutEnabled integrated canMapHostMemory computeMode maxTexture1D
        maxTexture1DMipmap maxTexture1DLinear maxTexture2D maxTexture2DMipmap maxTexture2DLinear
        maxTexture2DGather maxTexture3D maxTexture3DAlt maxTextureCubemap maxTexture1DLayered
        maxTexture2DLayered maxTextureCubemapLayered maxSurface1D maxSurface2D maxSurface3D
        maxSurface1DLayered maxSurface2DLayered maxSurfaceCubemap maxSurfaceCubemapLayered
        surfaceAlignment concurrentKernels ECCEnabled pciBusID pciDeviceID pciDomainID tccDriver
        asyncEngineCount unifiedAddressing memoryClockRate memoryBusWidth l2CacheSize
        persistingL2CacheMaxSize maxThreadsPerMultiProcessor streamPrioritiesSupported
        globalL1CacheSupported localL1CacheSupported sharedMemPerMultiprocessor
        regsPerMultiprocessor managedMemory isMultiGpuBoard multiGpuBoardGroupID
        hostNativeAtomicSupported singleToDoublePrecisionPerfRatio pageableMemoryAccess
        concurrentManagedAccess computePreemptionSupported canUseHostPointerForRegisteredMem
        cooperativeLaunch cooperativeMultiDeviceLaunch sharedMemPerBlockOptin
        pageableMemoryAccessUsesHostPageTables directManagedMemAccessFromHost
        maxBlocksPerMultiProcessor accessPolicyMaxWindowSize reservedSharedMemPerBlock
        hostRegisterSupported sparseHipArraySupported hostRegisterReadOnlySupported
        timelineSemaphoreInteropSupported memoryPoolsSupported gpuDirectRDMASupported
        gpuDirectRDMAFlushWritesOptions gpuDirectRDMAWritesOrdering memoryPoolSupportedHandleTypes
        deferredMappingHipArraySupported ipcEventSupported clusterLaunch unifiedFunctionPointers
        reserved hipReserved gcnArchName maxSharedMemoryPerMultiProcessor clockInstructionRate
        hdpMemFlushCntl hdpRegFlushCntl cooperativeMultiDeviceUnmatchedFunc
        cooperativeMultiDeviceUnmatchedGridDim cooperativeMultiDeviceUnmatchedBlockDim
        cooperativeMultiDeviceUnmatchedSharedMem isLargeBar asicRevision
    }
}

type Arch = hipDeviceArch_t;
type Accessors = (fn(&Arch) -> c_uint, fn(&mut Arch, c_uint));

/// In the stand-in's order, which is alphabetical and so not that of the bits.
const FEATURES: [Accessors; 17] = [
    (Arch::has3dGrid, Arch::set_has3dGrid),
    (Arch::hasDoubles, Arch::set_hasDoubles),
    (Arch::hasDynamicParallelism, Arch::set_hasDynamicParallelism),
    (Arch::hasFloatAtomicAdd, Arch::set_hasFloatAtomicAdd),
    (Arch::hasFunnelShift, Arch::set_hasFunnelShift),
    (
        Arch::hasGlobalFloatAtomicExch,
        Arch::set_hasGlobalFloatAtomicExch,
    ),
    (Arch::hasGlobalInt32Atomics, Arch::set_hasGlobalInt32Atomics),
    (Arch::hasGlobalInt64Atomics, Arch::set_hasGlobalInt64Atomics),
    (
        Arch::hasSharedFloatAtomicExch,
        Arch::set_hasSharedFloatAtomicExch,
    ),
    (Arch::hasSharedInt32Atomics, Arch::set_hasSharedInt32Atomics),
    (Arch::hasSharedInt64Atomics, Arch::set_hasSharedInt64Atomics),
    (Arch::hasSurfaceFuncs, Arch::set_hasSurfaceFuncs),
    (Arch::hasSyncThreadsExt, Arch::set_hasSyncThreadsExt),
    (Arch::hasThreadFenceSystem, Arch::set_hasThreadFenceSystem),
    (Arch::hasWarpBallot, Arch::set_hasWarpBallot),
    (Arch::hasWarpShuffle, Arch::set_hasWarpShuffle),
    (Arch::hasWarpVote, Arch::set_hasWarpVote),
];

// The stand-in's device number is the set of its features, one bit for each.

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn each_bit_field_that_c_sets_is_the_one_that_rust_reads() {
    for only in 0..FEATURES.len() {
        let arch = properties(1 << only).arch;
        let mut expected = [0; FEATURES.len()];
        expected[only] = 1;
        assert_eq!(FEATURES.map(|(get, _)| get(&arch)), expected);
    }
}

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn each_bit_field_that_rust_clears_is_the_one_that_c_misses() {
    let all = (1 << FEATURES.len()) - 1;
    for (index, (_, set)) in FEATURES.into_iter().enumerate() {
        let (mut wanted, mut device) = (properties(all), 0);
        set(&mut wanted.arch, 0);
        // SAFETY: it reads one struct and writes one `int`.
        unsafe { check!(hipChooseDevice(&mut device, &wanted)) };
        assert_eq!(device, all ^ (1 << index));
    }
}
