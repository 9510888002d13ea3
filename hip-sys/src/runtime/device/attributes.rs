//! Single facts about a device.

use super::*;

common_types::enums!(
    /// What [`hipDeviceGetAttribute`] can be asked. The numbers are not CUDA's.
    ///
    /// Two attributes have no fixed number, and are functions of the runtime's version:
    /// [`hipDeviceAttributePciChipId`](Self::hipDeviceAttributePciChipId) and
    /// [`hipDeviceAttributeMaxAvailableVgprsPerThread`](Self::hipDeviceAttributeMaxAvailableVgprsPerThread).
    /// Since 6.4.
    #[repr(u32)]
    pub enum hipDeviceAttribute_t {
        hipDeviceAttributeEccEnabled = 0,
        /// Marks a range; no attribute of its own.
        hipDeviceAttributeCudaCompatibleBegin = 0,
        hipDeviceAttributeAccessPolicyMaxWindowSize = 1,
        hipDeviceAttributeAsyncEngineCount = 2,
        hipDeviceAttributeCanMapHostMemory = 3,
        hipDeviceAttributeCanUseHostPointerForRegisteredMem = 4,
        /// In kHz.
        hipDeviceAttributeClockRate = 5,
        /// A [`hipComputeMode`].
        hipDeviceAttributeComputeMode = 6,
        hipDeviceAttributeComputePreemptionSupported = 7,
        hipDeviceAttributeConcurrentKernels = 8,
        hipDeviceAttributeConcurrentManagedAccess = 9,
        hipDeviceAttributeCooperativeLaunch = 10,
        hipDeviceAttributeCooperativeMultiDeviceLaunch = 11,
        /// Deprecated: ask for `hipDeviceAttributeAsyncEngineCount`.
        hipDeviceAttributeDeviceOverlap = 12,
        hipDeviceAttributeDirectManagedMemAccessFromHost = 13,
        hipDeviceAttributeGlobalL1CacheSupported = 14,
        hipDeviceAttributeHostNativeAtomicSupported = 15,
        hipDeviceAttributeIntegrated = 16,
        hipDeviceAttributeIsMultiGpuBoard = 17,
        hipDeviceAttributeKernelExecTimeout = 18,
        /// In bytes.
        hipDeviceAttributeL2CacheSize = 19,
        hipDeviceAttributeLocalL1CacheSupported = 20,
        /// Meaningful on Windows only.
        hipDeviceAttributeLuid = 21,
        /// Meaningful on Windows only.
        hipDeviceAttributeLuidDeviceNodeMask = 22,
        hipDeviceAttributeComputeCapabilityMajor = 23,
        hipDeviceAttributeManagedMemory = 24,
        hipDeviceAttributeMaxBlocksPerMultiProcessor = 25,
        hipDeviceAttributeMaxBlockDimX = 26,
        hipDeviceAttributeMaxBlockDimY = 27,
        hipDeviceAttributeMaxBlockDimZ = 28,
        hipDeviceAttributeMaxGridDimX = 29,
        hipDeviceAttributeMaxGridDimY = 30,
        hipDeviceAttributeMaxGridDimZ = 31,
        hipDeviceAttributeMaxSurface1D = 32,
        hipDeviceAttributeMaxSurface1DLayered = 33,
        hipDeviceAttributeMaxSurface2D = 34,
        hipDeviceAttributeMaxSurface2DLayered = 35,
        hipDeviceAttributeMaxSurface3D = 36,
        hipDeviceAttributeMaxSurfaceCubemap = 37,
        hipDeviceAttributeMaxSurfaceCubemapLayered = 38,
        hipDeviceAttributeMaxTexture1DWidth = 39,
        hipDeviceAttributeMaxTexture1DLayered = 40,
        hipDeviceAttributeMaxTexture1DLinear = 41,
        hipDeviceAttributeMaxTexture1DMipmap = 42,
        hipDeviceAttributeMaxTexture2DWidth = 43,
        hipDeviceAttributeMaxTexture2DHeight = 44,
        hipDeviceAttributeMaxTexture2DGather = 45,
        hipDeviceAttributeMaxTexture2DLayered = 46,
        hipDeviceAttributeMaxTexture2DLinear = 47,
        hipDeviceAttributeMaxTexture2DMipmap = 48,
        hipDeviceAttributeMaxTexture3DWidth = 49,
        hipDeviceAttributeMaxTexture3DHeight = 50,
        hipDeviceAttributeMaxTexture3DDepth = 51,
        hipDeviceAttributeMaxTexture3DAlt = 52,
        hipDeviceAttributeMaxTextureCubemap = 53,
        hipDeviceAttributeMaxTextureCubemapLayered = 54,
        hipDeviceAttributeMaxThreadsDim = 55,
        hipDeviceAttributeMaxThreadsPerBlock = 56,
        hipDeviceAttributeMaxThreadsPerMultiProcessor = 57,
        /// In bytes.
        hipDeviceAttributeMaxPitch = 58,
        /// In bits.
        hipDeviceAttributeMemoryBusWidth = 59,
        /// In kHz.
        hipDeviceAttributeMemoryClockRate = 60,
        hipDeviceAttributeComputeCapabilityMinor = 61,
        hipDeviceAttributeMultiGpuBoardGroupID = 62,
        /// Compute units, or pairs of them on a GPU in workgroup-processor mode.
        hipDeviceAttributeMultiprocessorCount = 63,
        hipDeviceAttributeUnused1 = 64,
        hipDeviceAttributePageableMemoryAccess = 65,
        hipDeviceAttributePageableMemoryAccessUsesHostPageTables = 66,
        hipDeviceAttributePciBusId = 67,
        /// The slot on the bus, not the product's number.
        hipDeviceAttributePciDeviceId = 68,
        hipDeviceAttributePciDomainID = 69,
        /// A newer spelling, whose number ROCm 6 knows too. Since 7.2.
        hipDeviceAttributePciDomainId = 69,
        hipDeviceAttributePersistingL2CacheMaxSize = 70,
        hipDeviceAttributeMaxRegistersPerBlock = 71,
        hipDeviceAttributeMaxRegistersPerMultiprocessor = 72,
        hipDeviceAttributeReservedSharedMemPerBlock = 73,
        /// In bytes.
        hipDeviceAttributeMaxSharedMemoryPerBlock = 74,
        hipDeviceAttributeSharedMemPerBlockOptin = 75,
        hipDeviceAttributeSharedMemPerMultiprocessor = 76,
        hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 77,
        hipDeviceAttributeStreamPrioritiesSupported = 78,
        hipDeviceAttributeSurfaceAlignment = 79,
        hipDeviceAttributeTccDriver = 80,
        hipDeviceAttributeTextureAlignment = 81,
        hipDeviceAttributeTexturePitchAlignment = 82,
        hipDeviceAttributeTotalConstantMemory = 83,
        /// Too large for the `int` that receives it: call [`hipDeviceTotalMem`].
        hipDeviceAttributeTotalGlobalMem = 84,
        hipDeviceAttributeUnifiedAddressing = 85,
        hipDeviceAttributeUnused2 = 86,
        /// Threads in a wavefront: 32 or 64, by architecture.
        hipDeviceAttributeWarpSize = 87,
        hipDeviceAttributeMemoryPoolsSupported = 88,
        hipDeviceAttributeVirtualMemoryManagementSupported = 89,
        hipDeviceAttributeHostRegisterSupported = 90,
        /// Bits of [`hipMemAllocationHandleType`].
        hipDeviceAttributeMemoryPoolSupportedHandleTypes = 91,
        /// The nearest NUMA node, or -1 on a machine without any. Since 7.2.
        hipDeviceAttributeHostNumaId = 92,
        /// Marks a range; no attribute.
        hipDeviceAttributeCudaCompatibleEnd = 9999,
        /// How fast a kernel's `clock()` ticks, in kHz.
        hipDeviceAttributeClockInstructionRate = 10000,
        /// Marks a range; no attribute of its own.
        hipDeviceAttributeAmdSpecificBegin = 10000,
        hipDeviceAttributeUnused3 = 10001,
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 10002,
        hipDeviceAttributeUnused4 = 10003,
        hipDeviceAttributeUnused5 = 10004,
        /// The answer is an address: pass room for a pointer, not for an `int`.
        hipDeviceAttributeHdpMemFlushCntl = 10005,
        /// The answer is an address: pass room for a pointer, not for an `int`.
        hipDeviceAttributeHdpRegFlushCntl = 10006,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc = 10007,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim = 10008,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim = 10009,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem = 10010,
        /// Whether the host can address all of the device's memory.
        hipDeviceAttributeIsLargeBar = 10011,
        hipDeviceAttributeAsicRevision = 10012,
        hipDeviceAttributeCanUseStreamWaitValue = 10013,
        /// Whether arrays, textures and surfaces work.
        hipDeviceAttributeImageSupport = 10014,
        hipDeviceAttributePhysicalMultiProcessorCount = 10015,
        hipDeviceAttributeFineGrainSupport = 10016,
        /// How fast a kernel's `wall_clock64()` ticks, in kHz.
        hipDeviceAttributeWallClockRate = 10017,
        /// How many compute dies the device has. Since 7.2.
        hipDeviceAttributeNumberOfXccs = 10018,
        /// Marks a range; no attribute.
        hipDeviceAttributeAmdSpecificEnd = 19999,
        /// Marks a range; no attribute.
        hipDeviceAttributeVendorSpecificBegin = 20000,
    }

    /// Who may use a device at one time. Since 6.4.
    #[repr(u32)]
    pub enum hipComputeMode {
        hipComputeModeDefault = 0,
        hipComputeModeExclusive = 1,
        hipComputeModeProhibited = 2,
        hipComputeModeExclusiveProcess = 3,
    }
);

impl hipDeviceAttribute_t {
    /// The attribute for the chip's PCI product number, in the runtime whose
    /// [`hipRuntimeGetVersion`] is `runtime_version`. It is 10019 in 7.0 and 10020 from 7.1 on;
    /// ROCm 6 has none.
    ///
    /// ```
    /// use hip_sys::hipDeviceAttribute_t;
    ///
    /// let attribute = hipDeviceAttribute_t::hipDeviceAttributePciChipId(70_051_831);
    /// assert_eq!(attribute, Some(hipDeviceAttribute_t(10019)));
    /// ```
    #[inline]
    pub const fn hipDeviceAttributePciChipId(runtime_version: c_int) -> Option<Self> {
        match runtime_version {
            ..70_000_000 => None,
            70_000_000..70_100_000 => Some(Self(10019)),
            70_100_000.. => Some(Self(10020)),
        }
    }

    /// The attribute for how many 32-bit vector registers a thread can have, in the runtime whose
    /// [`hipRuntimeGetVersion`] is `runtime_version`. There is none before 7.1: its number, 10019,
    /// makes 7.0 answer with the chip's product number.
    #[inline]
    pub const fn hipDeviceAttributeMaxAvailableVgprsPerThread(
        runtime_version: c_int,
    ) -> Option<Self> {
        match runtime_version {
            ..70_100_000 => None,
            70_100_000.. => Some(Self(10019)),
        }
    }
}

common_types::functions!(
    unsafe extern "C" {
        /// Reads one fact about a device, without filling a whole [`hipDeviceProp_t`]. Since 6.4.
        pub fn hipDeviceGetAttribute(
            pi: *mut c_int,
            attr: hipDeviceAttribute_t,
            deviceId: c_int,
        ) -> hipError_t;
    }
);
