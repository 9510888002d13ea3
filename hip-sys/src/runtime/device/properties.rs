//! The whole description of a device.

use super::*;

common_types::enums!(
    /// The ways in which another PCI device's writes can be flushed to the GPU. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipFlushGPUDirectRDMAWritesOptions {
        hipFlushGPUDirectRDMAWritesOptionHost = 1 << 0,
        hipFlushGPUDirectRDMAWritesOptionMemOps = 1 << 1,
    }

    /// Which GPUs see another PCI device's writes in order, with no flush. Since 6.4.
    #[repr(u32)]
    pub enum hipGPUDirectRDMAWritesOrdering {
        hipGPUDirectRDMAWritesOrderingNone = 0,
        hipGPUDirectRDMAWritesOrderingOwner = 100,
        hipGPUDirectRDMAWritesOrderingAllDevices = 200,
    }
);

common_types::records!(
    /// What kernels can do on a device, one bit each. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct hipDeviceArch_t {
        /// The storage of C's bit-fields, which the methods read and write.
        pub bits: c_uint,
    }

    /// A device's sizes, limits and abilities, in the layout of ROCm 6 and 7. An `int` that answers
    /// a yes-or-no question is 0 or 1, and memory is measured in bytes. Since 6.4.
    #[alias(hipDeviceProp_tR0600)]
    #[layout(bits64(1472, 8), bits32(1416, 4))]
    pub struct hipDeviceProp_t {
        /// The product's name, ended by a NUL.
        pub name: [c_char; 256],
        pub uuid: hipUUID,
        /// Meaningful on Windows only.
        pub luid: [c_char; 8],
        pub luidDeviceNodeMask: c_uint,
        pub totalGlobalMem: usize,
        pub sharedMemPerBlock: usize,
        pub regsPerBlock: c_int,
        /// Threads in a wavefront: 32 or 64, by architecture.
        pub warpSize: c_int,
        /// The largest pitch that a copy accepts.
        pub memPitch: usize,
        pub maxThreadsPerBlock: c_int,
        pub maxThreadsDim: [c_int; 3],
        pub maxGridSize: [c_int; 3],
        /// In kHz.
        pub clockRate: c_int,
        pub totalConstMem: usize,
        pub major: c_int,
        pub minor: c_int,
        pub textureAlignment: usize,
        pub texturePitchAlignment: usize,
        /// Deprecated: read `asyncEngineCount`.
        pub deviceOverlap: c_int,
        /// Compute units, or pairs of them on a GPU in workgroup-processor mode.
        pub multiProcessorCount: c_int,
        pub kernelExecTimeoutEnabled: c_int,
        pub integrated: c_int,
        pub canMapHostMemory: c_int,
        /// A [`hipComputeMode`].
        pub computeMode: c_int,
        pub maxTexture1D: c_int,
        pub maxTexture1DMipmap: c_int,
        pub maxTexture1DLinear: c_int,
        pub maxTexture2D: [c_int; 2],
        pub maxTexture2DMipmap: [c_int; 2],
        /// Width, height and pitch.
        pub maxTexture2DLinear: [c_int; 3],
        pub maxTexture2DGather: [c_int; 2],
        pub maxTexture3D: [c_int; 3],
        pub maxTexture3DAlt: [c_int; 3],
        pub maxTextureCubemap: c_int,
        pub maxTexture1DLayered: [c_int; 2],
        pub maxTexture2DLayered: [c_int; 3],
        pub maxTextureCubemapLayered: [c_int; 2],
        pub maxSurface1D: c_int,
        pub maxSurface2D: [c_int; 2],
        pub maxSurface3D: [c_int; 3],
        pub maxSurface1DLayered: [c_int; 2],
        pub maxSurface2DLayered: [c_int; 3],
        pub maxSurfaceCubemap: c_int,
        pub maxSurfaceCubemapLayered: [c_int; 2],
        pub surfaceAlignment: usize,
        pub concurrentKernels: c_int,
        pub ECCEnabled: c_int,
        pub pciBusID: c_int,
        /// The slot on the bus, not the product's number.
        pub pciDeviceID: c_int,
        pub pciDomainID: c_int,
        pub tccDriver: c_int,
        pub asyncEngineCount: c_int,
        pub unifiedAddressing: c_int,
        /// In kHz.
        pub memoryClockRate: c_int,
        /// In bits.
        pub memoryBusWidth: c_int,
        pub l2CacheSize: c_int,
        pub persistingL2CacheMaxSize: c_int,
        pub maxThreadsPerMultiProcessor: c_int,
        pub streamPrioritiesSupported: c_int,
        pub globalL1CacheSupported: c_int,
        pub localL1CacheSupported: c_int,
        pub sharedMemPerMultiprocessor: usize,
        pub regsPerMultiprocessor: c_int,
        pub managedMemory: c_int,
        pub isMultiGpuBoard: c_int,
        pub multiGpuBoardGroupID: c_int,
        pub hostNativeAtomicSupported: c_int,
        pub singleToDoublePrecisionPerfRatio: c_int,
        pub pageableMemoryAccess: c_int,
        pub concurrentManagedAccess: c_int,
        pub computePreemptionSupported: c_int,
        pub canUseHostPointerForRegisteredMem: c_int,
        pub cooperativeLaunch: c_int,
        pub cooperativeMultiDeviceLaunch: c_int,
        pub sharedMemPerBlockOptin: usize,
        pub pageableMemoryAccessUsesHostPageTables: c_int,
        pub directManagedMemAccessFromHost: c_int,
        pub maxBlocksPerMultiProcessor: c_int,
        pub accessPolicyMaxWindowSize: c_int,
        pub reservedSharedMemPerBlock: usize,
        pub hostRegisterSupported: c_int,
        pub sparseHipArraySupported: c_int,
        pub hostRegisterReadOnlySupported: c_int,
        pub timelineSemaphoreInteropSupported: c_int,
        pub memoryPoolsSupported: c_int,
        pub gpuDirectRDMASupported: c_int,
        /// Bits of [`hipFlushGPUDirectRDMAWritesOptions`].
        pub gpuDirectRDMAFlushWritesOptions: c_uint,
        /// A [`hipGPUDirectRDMAWritesOrdering`].
        pub gpuDirectRDMAWritesOrdering: c_int,
        /// Bits of [`hipMemAllocationHandleType`].
        pub memoryPoolSupportedHandleTypes: c_uint,
        pub deferredMappingHipArraySupported: c_int,
        pub ipcEventSupported: c_int,
        pub clusterLaunch: c_int,
        pub unifiedFunctionPointers: c_int,
        pub reserved: [c_int; 63],
        pub hipReserved: [c_int; 32],
        /// The target to compile for, such as `gfx90a:sramecc+:xnack-`, ended by a NUL.
        pub gcnArchName: [c_char; 256],
        pub maxSharedMemoryPerMultiProcessor: usize,
        /// How fast a kernel's `clock()` ticks, in kHz.
        pub clockInstructionRate: c_int,
        pub arch: hipDeviceArch_t,
        /// The register that flushes the host data path for memory.
        pub hdpMemFlushCntl: *mut c_uint,
        /// The register that flushes the host data path for registers.
        pub hdpRegFlushCntl: *mut c_uint,
        pub cooperativeMultiDeviceUnmatchedFunc: c_int,
        pub cooperativeMultiDeviceUnmatchedGridDim: c_int,
        pub cooperativeMultiDeviceUnmatchedBlockDim: c_int,
        pub cooperativeMultiDeviceUnmatchedSharedMem: c_int,
        /// Whether the host can address all of the device's memory.
        pub isLargeBar: c_int,
        pub asicRevision: c_int,
    }
);

common_types::bit_fields!(
    impl hipDeviceArch_t {
        /// 1 if atomics work on 32-bit integers in global memory.
        #[bits(0, 1)]
        #[setter(set_hasGlobalInt32Atomics)]
        pub fn hasGlobalInt32Atomics(&self) -> c_uint;

        /// 1 if a `float` in global memory can be swapped atomically.
        #[bits(1, 1)]
        #[setter(set_hasGlobalFloatAtomicExch)]
        pub fn hasGlobalFloatAtomicExch(&self) -> c_uint;

        /// 1 if atomics work on 32-bit integers in shared memory.
        #[bits(2, 1)]
        #[setter(set_hasSharedInt32Atomics)]
        pub fn hasSharedInt32Atomics(&self) -> c_uint;

        /// 1 if a `float` in shared memory can be swapped atomically.
        #[bits(3, 1)]
        #[setter(set_hasSharedFloatAtomicExch)]
        pub fn hasSharedFloatAtomicExch(&self) -> c_uint;

        /// 1 if `atomicAdd` takes a `float`.
        #[bits(4, 1)]
        #[setter(set_hasFloatAtomicAdd)]
        pub fn hasFloatAtomicAdd(&self) -> c_uint;

        /// 1 if atomics work on 64-bit integers in global memory.
        #[bits(5, 1)]
        #[setter(set_hasGlobalInt64Atomics)]
        pub fn hasGlobalInt64Atomics(&self) -> c_uint;

        /// 1 if atomics work on 64-bit integers in shared memory.
        #[bits(6, 1)]
        #[setter(set_hasSharedInt64Atomics)]
        pub fn hasSharedInt64Atomics(&self) -> c_uint;

        /// 1 if kernels can compute with `double`.
        #[bits(7, 1)]
        #[setter(set_hasDoubles)]
        pub fn hasDoubles(&self) -> c_uint;

        /// 1 if kernels can call `__any` and `__all`.
        #[bits(8, 1)]
        #[setter(set_hasWarpVote)]
        pub fn hasWarpVote(&self) -> c_uint;

        /// 1 if kernels can call `__ballot`.
        #[bits(9, 1)]
        #[setter(set_hasWarpBallot)]
        pub fn hasWarpBallot(&self) -> c_uint;

        /// 1 if kernels can call `__shfl` and its kin.
        #[bits(10, 1)]
        #[setter(set_hasWarpShuffle)]
        pub fn hasWarpShuffle(&self) -> c_uint;

        /// 1 if kernels can shift across a pair of words.
        #[bits(11, 1)]
        #[setter(set_hasFunnelShift)]
        pub fn hasFunnelShift(&self) -> c_uint;

        /// 1 if kernels can call `__threadfence_system`.
        #[bits(12, 1)]
        #[setter(set_hasThreadFenceSystem)]
        pub fn hasThreadFenceSystem(&self) -> c_uint;

        /// 1 if kernels can call `__syncthreads_count` and its kin.
        #[bits(13, 1)]
        #[setter(set_hasSyncThreadsExt)]
        pub fn hasSyncThreadsExt(&self) -> c_uint;

        /// 1 if kernels can read and write surfaces.
        #[bits(14, 1)]
        #[setter(set_hasSurfaceFuncs)]
        pub fn hasSurfaceFuncs(&self) -> c_uint;

        /// 1 if a grid may have a third dimension.
        #[bits(15, 1)]
        #[setter(set_has3dGrid)]
        pub fn has3dGrid(&self) -> c_uint;

        /// 1 if a kernel can launch kernels.
        #[bits(16, 1)]
        #[setter(set_hasDynamicParallelism)]
        pub fn hasDynamicParallelism(&self) -> c_uint;
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Describes a device in full. The plain name leads here, and never to the export of that
        /// name, which fills the struct of ROCm 5. Since 6.4.
        #[alias(hipGetDeviceProperties)]
        pub fn hipGetDevicePropertiesR0600(
            prop: *mut hipDeviceProp_tR0600,
            deviceId: c_int,
        ) -> hipError_t;

        /// Picks the device that comes closest to the non-zero fields of `prop`. Since 6.4.
        #[alias(hipChooseDevice)]
        pub fn hipChooseDeviceR0600(
            device: *mut c_int,
            prop: *const hipDeviceProp_tR0600,
        ) -> hipError_t;
    }
);
