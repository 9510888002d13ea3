//! Devices.

use super::prelude::*;

common_types::records!(
    /// A device's name, limits and capabilities, in CUDA 12's layout. Sizes of memory are in
    /// bytes, those of textures and surfaces in elements, and a capability is 0 or 1. Since 12.0.
    #[layout(bits64(1032, 8), bits32(988, 4))]
    pub struct cudaDeviceProp {
        /// NUL-terminated.
        pub name: [c_char; 256],
        pub uuid: cudaUUID_t,
        /// The adapter's identifier, on Windows only.
        pub luid: [c_char; 8],
        pub luidDeviceNodeMask: c_uint,
        pub totalGlobalMem: usize,
        pub sharedMemPerBlock: usize,
        pub regsPerBlock: c_int,
        pub warpSize: c_int,
        /// The largest pitch that a copy takes.
        pub memPitch: usize,
        pub maxThreadsPerBlock: c_int,
        pub maxThreadsDim: [c_int; 3],
        pub maxGridSize: [c_int; 3],
        /// In kHz. 13 has only `cudaDevAttrClockRate`.
        pub clockRate: c_int,
        pub totalConstMem: usize,
        /// With `minor`, the compute capability.
        pub major: c_int,
        pub minor: c_int,
        pub textureAlignment: usize,
        pub texturePitchAlignment: usize,
        /// Deprecated for `asyncEngineCount`.
        pub deviceOverlap: c_int,
        pub multiProcessorCount: c_int,
        /// 13 has only `cudaDevAttrKernelExecTimeout`.
        pub kernelExecTimeoutEnabled: c_int,
        pub integrated: c_int,
        pub canMapHostMemory: c_int,
        /// A [`cudaComputeMode`]. 13 has only `cudaDevAttrComputeMode`.
        pub computeMode: c_int,
        pub maxTexture1D: c_int,
        pub maxTexture1DMipmap: c_int,
        /// Deprecated for `cudaDeviceGetTexture1DLinearMaxWidth`.
        pub maxTexture1DLinear: c_int,
        pub maxTexture2D: [c_int; 2],
        pub maxTexture2DMipmap: [c_int; 2],
        /// Width, height, and pitch in bytes.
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
        /// The slot on the bus.
        pub pciDeviceID: c_int,
        pub pciDomainID: c_int,
        pub tccDriver: c_int,
        pub asyncEngineCount: c_int,
        pub unifiedAddressing: c_int,
        /// In kHz. 13 has only `cudaDevAttrMemoryClockRate`.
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
        /// 13 has only `cudaDevAttrSingleToDoublePrecisionPerfRatio`.
        pub singleToDoublePrecisionPerfRatio: c_int,
        pub pageableMemoryAccess: c_int,
        pub concurrentManagedAccess: c_int,
        pub computePreemptionSupported: c_int,
        pub canUseHostPointerForRegisteredMem: c_int,
        pub cooperativeLaunch: c_int,
        /// Deprecated, with the launch itself.
        pub cooperativeMultiDeviceLaunch: c_int,
        pub sharedMemPerBlockOptin: usize,
        pub pageableMemoryAccessUsesHostPageTables: c_int,
        pub directManagedMemAccessFromHost: c_int,
        pub maxBlocksPerMultiProcessor: c_int,
        pub accessPolicyMaxWindowSize: c_int,
        pub reservedSharedMemPerBlock: usize,
        pub hostRegisterSupported: c_int,
        pub sparseCudaArraySupported: c_int,
        pub hostRegisterReadOnlySupported: c_int,
        pub timelineSemaphoreInteropSupported: c_int,
        pub memoryPoolsSupported: c_int,
        pub gpuDirectRDMASupported: c_int,
        /// Bits of [`cudaFlushGPUDirectRDMAWritesOptions`].
        pub gpuDirectRDMAFlushWritesOptions: c_uint,
        /// A [`cudaGPUDirectRDMAWritesOrdering`].
        pub gpuDirectRDMAWritesOrdering: c_int,
        /// Bits of [`cudaMemAllocationHandleType`].
        pub memoryPoolSupportedHandleTypes: c_uint,
        pub deferredMappingCudaArraySupported: c_int,
        pub ipcEventSupported: c_int,
        pub clusterLaunch: c_int,
        pub unifiedFunctionPointers: c_int,
        pub reserved: [c_int; 63],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Describes a device in full; `cudaDeviceGetAttribute` is faster for one number.
        /// Since 12.0.
        #[alias(cudaGetDeviceProperties)]
        pub fn cudaGetDeviceProperties_v2(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;

        /// Gives the ordinal of the device that comes closest to `prop`. Since 12.0.
        pub fn cudaChooseDevice(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t;

        /// The deprecated name of `cudaDeviceSynchronize`. Since 12.0.
        pub fn cudaThreadSynchronize() -> cudaError_t;

        /// The deprecated name of `cudaDeviceReset`. It affects every thread. Since 12.0.
        pub fn cudaThreadExit() -> cudaError_t;

        /// The deprecated name of `cudaDeviceSetLimit`. Since 12.0.
        pub fn cudaThreadSetLimit(limit: cudaLimit, value: usize) -> cudaError_t;

        /// The deprecated name of `cudaDeviceGetLimit`. Since 12.0.
        pub fn cudaThreadGetLimit(pValue: *mut usize, limit: cudaLimit) -> cudaError_t;

        /// The deprecated name of `cudaDeviceSetCacheConfig`. Since 12.0.
        pub fn cudaThreadSetCacheConfig(cacheConfig: cudaFuncCache) -> cudaError_t;

        /// The deprecated name of `cudaDeviceGetCacheConfig`. Since 12.0.
        pub fn cudaThreadGetCacheConfig(pCacheConfig: *mut cudaFuncCache) -> cudaError_t;
    }
);
