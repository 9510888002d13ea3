//! What a device is and can do. `cudaDeviceProp` is in the version modules.

use super::*;

/// A 16-byte identifier, the same type as the driver's. Since 12.0.
pub type cudaUUID_t = CUuuid_st;

common_types::enums!(
    /// A number that `cudaDeviceGetAttribute` can give. Sizes of memory are in bytes, those of
    /// textures and surfaces in elements, and a capability is 0 or 1. Since 12.0.
    #[repr(u32)]
    pub enum cudaDeviceAttr {
        cudaDevAttrMaxThreadsPerBlock = 1,
        cudaDevAttrMaxBlockDimX = 2,
        cudaDevAttrMaxBlockDimY = 3,
        cudaDevAttrMaxBlockDimZ = 4,
        cudaDevAttrMaxGridDimX = 5,
        cudaDevAttrMaxGridDimY = 6,
        cudaDevAttrMaxGridDimZ = 7,
        cudaDevAttrMaxSharedMemoryPerBlock = 8,
        cudaDevAttrTotalConstantMemory = 9,
        cudaDevAttrWarpSize = 10,
        cudaDevAttrMaxPitch = 11,
        cudaDevAttrMaxRegistersPerBlock = 12,
        /// In kHz.
        cudaDevAttrClockRate = 13,
        cudaDevAttrTextureAlignment = 14,
        /// Whether a copy can run beside a kernel.
        cudaDevAttrGpuOverlap = 15,
        cudaDevAttrMultiProcessorCount = 16,
        /// Whether a watchdog stops long kernels.
        cudaDevAttrKernelExecTimeout = 17,
        cudaDevAttrIntegrated = 18,
        cudaDevAttrCanMapHostMemory = 19,
        /// A [`cudaComputeMode`].
        cudaDevAttrComputeMode = 20,
        cudaDevAttrMaxTexture1DWidth = 21,
        cudaDevAttrMaxTexture2DWidth = 22,
        cudaDevAttrMaxTexture2DHeight = 23,
        cudaDevAttrMaxTexture3DWidth = 24,
        cudaDevAttrMaxTexture3DHeight = 25,
        cudaDevAttrMaxTexture3DDepth = 26,
        cudaDevAttrMaxTexture2DLayeredWidth = 27,
        cudaDevAttrMaxTexture2DLayeredHeight = 28,
        cudaDevAttrMaxTexture2DLayeredLayers = 29,
        cudaDevAttrSurfaceAlignment = 30,
        cudaDevAttrConcurrentKernels = 31,
        cudaDevAttrEccEnabled = 32,
        cudaDevAttrPciBusId = 33,
        /// The slot on the bus.
        cudaDevAttrPciDeviceId = 34,
        cudaDevAttrTccDriver = 35,
        /// In kHz.
        cudaDevAttrMemoryClockRate = 36,
        /// In bits.
        cudaDevAttrGlobalMemoryBusWidth = 37,
        cudaDevAttrL2CacheSize = 38,
        cudaDevAttrMaxThreadsPerMultiProcessor = 39,
        cudaDevAttrAsyncEngineCount = 40,
        cudaDevAttrUnifiedAddressing = 41,
        cudaDevAttrMaxTexture1DLayeredWidth = 42,
        cudaDevAttrMaxTexture1DLayeredLayers = 43,
        cudaDevAttrMaxTexture2DGatherWidth = 45,
        cudaDevAttrMaxTexture2DGatherHeight = 46,
        cudaDevAttrMaxTexture3DWidthAlt = 47,
        cudaDevAttrMaxTexture3DHeightAlt = 48,
        cudaDevAttrMaxTexture3DDepthAlt = 49,
        cudaDevAttrPciDomainId = 50,
        cudaDevAttrTexturePitchAlignment = 51,
        cudaDevAttrMaxTextureCubemapWidth = 52,
        cudaDevAttrMaxTextureCubemapLayeredWidth = 53,
        cudaDevAttrMaxTextureCubemapLayeredLayers = 54,
        cudaDevAttrMaxSurface1DWidth = 55,
        cudaDevAttrMaxSurface2DWidth = 56,
        cudaDevAttrMaxSurface2DHeight = 57,
        cudaDevAttrMaxSurface3DWidth = 58,
        cudaDevAttrMaxSurface3DHeight = 59,
        cudaDevAttrMaxSurface3DDepth = 60,
        cudaDevAttrMaxSurface1DLayeredWidth = 61,
        cudaDevAttrMaxSurface1DLayeredLayers = 62,
        cudaDevAttrMaxSurface2DLayeredWidth = 63,
        cudaDevAttrMaxSurface2DLayeredHeight = 64,
        cudaDevAttrMaxSurface2DLayeredLayers = 65,
        cudaDevAttrMaxSurfaceCubemapWidth = 66,
        cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67,
        cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68,
        cudaDevAttrMaxTexture1DLinearWidth = 69,
        cudaDevAttrMaxTexture2DLinearWidth = 70,
        cudaDevAttrMaxTexture2DLinearHeight = 71,
        /// In bytes.
        cudaDevAttrMaxTexture2DLinearPitch = 72,
        cudaDevAttrMaxTexture2DMipmappedWidth = 73,
        cudaDevAttrMaxTexture2DMipmappedHeight = 74,
        cudaDevAttrComputeCapabilityMajor = 75,
        cudaDevAttrComputeCapabilityMinor = 76,
        cudaDevAttrMaxTexture1DMipmappedWidth = 77,
        cudaDevAttrStreamPrioritiesSupported = 78,
        cudaDevAttrGlobalL1CacheSupported = 79,
        cudaDevAttrLocalL1CacheSupported = 80,
        cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
        cudaDevAttrMaxRegistersPerMultiprocessor = 82,
        cudaDevAttrManagedMemory = 83,
        cudaDevAttrIsMultiGpuBoard = 84,
        cudaDevAttrMultiGpuBoardGroupID = 85,
        cudaDevAttrHostNativeAtomicSupported = 86,
        cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
        cudaDevAttrPageableMemoryAccess = 88,
        /// Whether the host may touch managed memory while kernels run.
        cudaDevAttrConcurrentManagedAccess = 89,
        cudaDevAttrComputePreemptionSupported = 90,
        cudaDevAttrCanUseHostPointerForRegisteredMem = 91,
        cudaDevAttrReserved92 = 92,
        cudaDevAttrReserved93 = 93,
        cudaDevAttrReserved94 = 94,
        cudaDevAttrCooperativeLaunch = 95,
        /// Deprecated. Until 12.9.
        cudaDevAttrCooperativeMultiDeviceLaunch = 96,
        /// Since 13.0.
        cudaDevAttrReserved96 = 96,
        /// How far `cudaFuncAttributeMaxDynamicSharedMemorySize` can raise a block's share.
        cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
        cudaDevAttrCanFlushRemoteWrites = 98,
        cudaDevAttrHostRegisterSupported = 99,
        cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100,
        cudaDevAttrDirectManagedMemAccessFromHost = 101,
        cudaDevAttrMaxBlocksPerMultiprocessor = 106,
        cudaDevAttrMaxPersistingL2CacheSize = 108,
        cudaDevAttrMaxAccessPolicyWindowSize = 109,
        cudaDevAttrReservedSharedMemoryPerBlock = 111,
        cudaDevAttrSparseCudaArraySupported = 112,
        cudaDevAttrHostRegisterReadOnlySupported = 113,
        cudaDevAttrTimelineSemaphoreInteropSupported = 114,
        /// Deprecated for the name without `Max`. Until 12.9.
        cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114,
        cudaDevAttrMemoryPoolsSupported = 115,
        cudaDevAttrGPUDirectRDMASupported = 116,
        /// Bits of [`cudaFlushGPUDirectRDMAWritesOptions`].
        cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117,
        /// A [`cudaGPUDirectRDMAWritesOrdering`].
        cudaDevAttrGPUDirectRDMAWritesOrdering = 118,
        /// Bits of [`cudaMemAllocationHandleType`].
        cudaDevAttrMemoryPoolSupportedHandleTypes = 119,
        cudaDevAttrClusterLaunch = 120,
        cudaDevAttrDeferredMappingCudaArraySupported = 121,
        cudaDevAttrReserved122 = 122,
        cudaDevAttrReserved123 = 123,
        cudaDevAttrReserved124 = 124,
        cudaDevAttrIpcEventSupport = 125,
        cudaDevAttrMemSyncDomainCount = 126,
        /// Since 12.4.
        cudaDevAttrReserved127 = 127,
        /// Since 12.4.
        cudaDevAttrReserved128 = 128,
        /// Since 12.4.
        cudaDevAttrReserved129 = 129,
        /// A [`cudaDeviceNumaConfig`]. Since 12.4.
        cudaDevAttrNumaConfig = 130,
        /// The NUMA node that the device's own memory forms. Since 12.4.
        cudaDevAttrNumaId = 131,
        /// Since 12.4.
        cudaDevAttrReserved132 = 132,
        /// Since 12.4.
        cudaDevAttrMpsEnabled = 133,
        /// The host's nearest NUMA node, or -1 without NUMA. Since 12.4.
        cudaDevAttrHostNumaId = 134,
        /// Since 12.9.
        cudaDevAttrD3D12CigSupported = 135,
        /// Since 12.9.
        cudaDevAttrVulkanCigSupported = 138,
        /// PCI's device and vendor numbers, 16 bits each. Since 12.9.
        cudaDevAttrGpuPciDeviceId = 139,
        /// PCI's subsystem and subsystem vendor numbers, 16 bits each. Since 12.9.
        cudaDevAttrGpuPciSubsystemId = 140,
        /// Since 12.9.
        cudaDevAttrReserved141 = 141,
        /// Since 12.9.
        cudaDevAttrHostNumaMemoryPoolsSupported = 142,
        /// Since 12.9.
        cudaDevAttrHostNumaMultinodeIpcSupported = 143,
        /// Since 13.0.
        cudaDevAttrHostMemoryPoolsSupported = 144,
        /// Since 13.0.
        cudaDevAttrReserved145 = 145,
        /// Since 13.0.
        cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147,
        /// Since 13.5.
        cudaDevAttrAtomicReductionSupported = 148,
        /// Since 13.5.
        cudaDevAttrLocalityDomainCount = 149,
        /// Since 13.5.
        cudaDevAttrOversizedSharedMemoryPerBlock = 150,
        /// Since 13.5.
        cudaDevAttrCigStreamsSupported = 151,
        /// Since 13.5.
        cudaDevAttrLocalityDomainMultiprocessorCount = 157,
        /// In bytes; `c_int::MAX` where no tensor counts as large. Since 13.5.
        cudaDevAttrTensorMapLargeTensorMinSize = 160,
    }

    /// Who may use a device, as its administrator has set. Since 12.0.
    #[repr(u32)]
    pub enum cudaComputeMode {
        /// Any number of processes.
        cudaComputeModeDefault = 0,
        /// One thread.
        cudaComputeModeExclusive = 1,
        cudaComputeModeProhibited = 2,
        cudaComputeModeExclusiveProcess = 3,
    }

    /// Whether the host sees a device's memory as a NUMA node. Since 12.4.
    #[repr(u32)]
    pub enum cudaDeviceNumaConfig {
        cudaDeviceNumaConfigNone = 0,
        cudaDeviceNumaConfigNumaNode = 1,
    }

    /// The ways in which a device can flush what another PCI device wrote to it. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaFlushGPUDirectRDMAWritesOptions {
        /// With `cudaDeviceFlushGPUDirectRDMAWrites`.
        cudaFlushGPUDirectRDMAWritesOptionHost = 1,
        /// With the driver's stream memory operations.
        cudaFlushGPUDirectRDMAWritesOptionMemOps = 2,
    }

    /// Who sees another PCI device's writes in order, with no flush. Since 12.0.
    #[repr(u32)]
    pub enum cudaGPUDirectRDMAWritesOrdering {
        cudaGPUDirectRDMAWritesOrderingNone = 0,
        cudaGPUDirectRDMAWritesOrderingOwner = 100,
        cudaGPUDirectRDMAWritesOrderingAllDevices = 200,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives one number about a device. Unlike `cudaDeviceProp`, it is the same in every major
        /// version. Since 12.0.
        pub fn cudaDeviceGetAttribute(
            value: *mut c_int,
            attr: cudaDeviceAttr,
            device: c_int,
        ) -> cudaError_t;

        /// Writes a device's PCI address as `domain:bus:device.function`, in at most `len` bytes;
        /// 13 hold it and its NUL. Since 12.0.
        pub fn cudaDeviceGetPCIBusId(
            pciBusId: *mut c_char,
            len: c_int,
            device: c_int,
        ) -> cudaError_t;

        /// Finds the ordinal of the device at a PCI address. Since 12.0.
        pub fn cudaDeviceGetByPCIBusId(device: *mut c_int, pciBusId: *const c_char) -> cudaError_t;

        /// Gives the bounds of stream priorities here. The greatest priority is the lowest number.
        /// Since 12.0.
        pub fn cudaDeviceGetStreamPriorityRange(
            leastPriority: *mut c_int,
            greatestPriority: *mut c_int,
        ) -> cudaError_t;

        /// Gives how long a 1D texture over plain memory can be in this format. Since 12.0.
        pub fn cudaDeviceGetTexture1DLinearMaxWidth(
            maxWidthInElements: *mut usize,
            fmtDesc: *const cudaChannelFormatDesc,
            device: c_int,
        ) -> cudaError_t;
    }
);
