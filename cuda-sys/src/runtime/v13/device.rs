//! Devices.

use super::prelude::*;

common_types::enums!(
    /// An atomic operation, to ask whether a link carries it. Since 13.0.
    #[repr(u32)]
    pub enum cudaAtomicOperation {
        cudaAtomicOperationIntegerAdd = 0,
        cudaAtomicOperationIntegerMin = 1,
        cudaAtomicOperationIntegerMax = 2,
        cudaAtomicOperationIntegerIncrement = 3,
        cudaAtomicOperationIntegerDecrement = 4,
        cudaAtomicOperationAnd = 5,
        cudaAtomicOperationOr = 6,
        cudaAtomicOperationXOR = 7,
        cudaAtomicOperationExchange = 8,
        cudaAtomicOperationCAS = 9,
        cudaAtomicOperationFloatAdd = 10,
        cudaAtomicOperationFloatMin = 11,
        cudaAtomicOperationFloatMax = 12,
    }

    /// The forms and widths in which a link carries an atomic operation. Since 13.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaAtomicOperationCapability {
        cudaAtomicCapabilitySigned = 1,
        cudaAtomicCapabilityUnsigned = 2,
        cudaAtomicCapabilityReduction = 4,
        cudaAtomicCapabilityScalar32 = 8,
        cudaAtomicCapabilityScalar64 = 16,
        cudaAtomicCapabilityScalar128 = 32,
        cudaAtomicCapabilityVector32x4 = 64,
    }

    /// The form in which a kernel received the status of a GPU fabric operation. Since 13.5.
    #[repr(u32)]
    pub enum cudaFabricOpStatusSource {
        /// One byte, from an `mbarrier`.
        cudaFabricOpStatusSourceMbarrierV1 = 0,
    }

    /// The decoded status of a GPU fabric operation. Since 13.5.
    #[repr(u32)]
    pub enum cudaFabricOpStatusInfo {
        cudaFabricOpStatusInfoSuccess = 0,
    }
);

common_types::records!(
    /// A device's name, limits and capabilities, in CUDA 13's layout. Sizes of memory are in
    /// bytes, those of textures and surfaces in elements, and a capability is 0 or 1. For clock
    /// rates and the compute mode, use `cudaDeviceGetAttribute`. Since 13.0.
    #[layout(bits64(1008, 8), bits32(956, 4))]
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
        pub totalConstMem: usize,
        /// With `minor`, the compute capability.
        pub major: c_int,
        pub minor: c_int,
        pub textureAlignment: usize,
        pub texturePitchAlignment: usize,
        pub multiProcessorCount: c_int,
        pub integrated: c_int,
        pub canMapHostMemory: c_int,
        pub maxTexture1D: c_int,
        pub maxTexture1DMipmap: c_int,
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
        pub pageableMemoryAccess: c_int,
        pub concurrentManagedAccess: c_int,
        pub computePreemptionSupported: c_int,
        pub canUseHostPointerForRegisteredMem: c_int,
        pub cooperativeLaunch: c_int,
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
        /// A [`cudaDeviceNumaConfig`].
        pub deviceNumaConfig: c_int,
        pub deviceNumaId: c_int,
        pub mpsEnabled: c_int,
        /// The host's nearest NUMA node, or -1 without NUMA.
        pub hostNumaId: c_int,
        /// PCI's device and vendor numbers, 16 bits each.
        pub gpuPciDeviceID: c_uint,
        /// PCI's subsystem and subsystem vendor numbers, 16 bits each.
        pub gpuPciSubsystemID: c_uint,
        pub hostNumaMultinodeIpcSupported: c_int,
        pub reserved: [c_int; 56],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Describes a device in full; `cudaDeviceGetAttribute` is faster for one number.
        /// Since 13.0.
        pub fn cudaGetDeviceProperties(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;

        /// Gives the ordinal of the device that comes closest to `prop`. Since 13.0.
        pub fn cudaChooseDevice(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t;

        /// Gives [`cudaAtomicOperationCapability`] bits for each of `count` operations, on the link
        /// to the host. Since 13.0.
        pub fn cudaDeviceGetHostAtomicCapabilities(
            capabilities: *mut c_uint,
            operations: *const cudaAtomicOperation,
            count: c_uint,
            device: c_int,
        ) -> cudaError_t;

        /// Gives [`cudaAtomicOperationCapability`] bits for each of `count` operations, on the link
        /// between two devices. Since 13.0.
        pub fn cudaDeviceGetP2PAtomicCapabilities(
            capabilities: *mut c_uint,
            operations: *const cudaAtomicOperation,
            count: c_uint,
            srcDevice: c_int,
            dstDevice: c_int,
        ) -> cudaError_t;
    }
);
