//! A kernel's properties and settings.

use super::*;

/// A kernel loaded into one context, the same type as the driver's `CUfunction`. Since 12.0.
pub type cudaFunction_t = *mut CUfunc_st;
/// A kernel that belongs to no context, the same type as the driver's `CUkernel`. Since 12.4.
pub type cudaKernel_t = *mut CUkern_st;

common_types::enums!(
    /// A setting of a kernel. Since 12.0.
    #[repr(u32)]
    pub enum cudaFuncAttribute {
        /// In bytes. It must be raised for a block to have more than 48 KiB of shared memory.
        cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
        /// A percentage, or a [`cudaSharedCarveout`].
        cudaFuncAttributePreferredSharedMemoryCarveout = 9,
        cudaFuncAttributeClusterDimMustBeSet = 10,
        cudaFuncAttributeRequiredClusterWidth = 11,
        cudaFuncAttributeRequiredClusterHeight = 12,
        cudaFuncAttributeRequiredClusterDepth = 13,
        cudaFuncAttributeNonPortableClusterSizeAllowed = 14,
        /// A [`cudaClusterSchedulingPolicy`].
        cudaFuncAttributeClusterSchedulingPolicyPreference = 15,
        /// A [`cudaSharedMemoryMode`]. Since 13.5.
        cudaFuncAttributeSharedMemoryMode = 16,
    }

    /// Named percentages of on-chip memory to use as shared memory. Since 12.0.
    #[repr(i32)]
    pub enum cudaSharedCarveout {
        cudaSharedmemCarveoutDefault = -1,
        cudaSharedmemCarveoutMaxL1 = 0,
        cudaSharedmemCarveoutMaxShared = 100,
    }

    /// How much shared memory a launch may ask for. Since 13.5.
    #[repr(u32)]
    pub enum cudaSharedMemoryMode {
        /// What `cudaFuncAttributeMaxDynamicSharedMemorySize` allows.
        cudaSharedMemoryModeDefault = 0,
        /// Up to `cudaDevAttrMaxSharedMemoryPerBlock`.
        cudaSharedMemoryModeRequirePortable = 1,
        /// Up to `cudaDevAttrMaxSharedMemoryPerBlockOptin`.
        cudaSharedMemoryModeAllowNonPortable = 2,
        /// More still, at the cost of most of the L1 cache.
        cudaSharedMemoryModeAllowOversizedSharedMemory = 3,
        cudaSharedMemoryModePreferOversizedSharedMemory = 4,
    }

    /// The reach of a cooperative group in device code. Since 12.0.
    #[repr(u32)]
    pub enum cudaCGScope {
        cudaCGScopeInvalid = 0,
        cudaCGScopeGrid = 1,
        /// Until 12.9.
        cudaCGScopeMultiGrid = 2,
        /// Since 13.0.
        cudaCGScopeReserved = 2,
    }
);

common_types::records!(
    /// What a kernel needs, and how it is set. Since 12.0.
    #[layout(bits64(144, 8), bits32(128, 4))]
    pub struct cudaFuncAttributes {
        /// For each block, without the dynamic part.
        pub sharedSizeBytes: usize,
        pub constSizeBytes: usize,
        /// For each thread.
        pub localSizeBytes: usize,
        pub maxThreadsPerBlock: c_int,
        /// For each thread.
        pub numRegs: c_int,
        /// The virtual architecture, such as 90 for `compute_90`.
        pub ptxVersion: c_int,
        /// The real architecture, such as 90 for `sm_90`.
        pub binaryVersion: c_int,
        /// Whether it was compiled to cache global loads in L1.
        pub cacheModeCA: c_int,
        pub maxDynamicSharedSizeBytes: c_int,
        /// A percentage, or -1.
        pub preferredShmemCarveout: c_int,
        pub clusterDimMustBeSet: c_int,
        pub requiredClusterWidth: c_int,
        pub requiredClusterHeight: c_int,
        pub requiredClusterDepth: c_int,
        pub clusterSchedulingPolicyPreference: c_int,
        pub nonPortableClusterSizeAllowed: c_int,
        /// 1 if device code can update the kernel's graph nodes. Since 13.5.
        pub deviceNodeUpdateStatus: c_int,
        /// Since 13.5.
        pub sharedMemoryMode: cudaSharedMemoryMode,
        pub reserved: [c_int; 14],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Describes a kernel. `func` is what `cudaLaunchKernel` takes. Since 12.0.
        pub fn cudaFuncGetAttributes(
            attr: *mut cudaFuncAttributes,
            func: *const c_void,
        ) -> cudaError_t;

        /// Changes one setting for a kernel's later launches. Since 12.0.
        pub fn cudaFuncSetAttribute(
            func: *const c_void,
            attr: cudaFuncAttribute,
            value: c_int,
        ) -> cudaError_t;

        /// Overrides the device's cache split for one kernel. Since 12.0.
        pub fn cudaFuncSetCacheConfig(
            func: *const c_void,
            cacheConfig: cudaFuncCache,
        ) -> cudaError_t;

        /// Overrides the bank width for one kernel. Deprecated, with no successor. Since 12.0.
        pub fn cudaFuncSetSharedMemConfig(
            func: *const c_void,
            config: cudaSharedMemConfig,
        ) -> cudaError_t;

        /// Gives a kernel's name, maybe mangled, in a string that the runtime owns. Since 12.4.
        pub fn cudaFuncGetName(name: *mut *const c_char, func: *const c_void) -> cudaError_t;

        /// Gives where one parameter lies in a kernel's packed arguments, in bytes. Since 12.4.
        pub fn cudaFuncGetParamInfo(
            func: *const c_void,
            paramIndex: usize,
            paramOffset: *mut usize,
            paramSize: *mut usize,
        ) -> cudaError_t;

        /// Gives the handle of the kernel whose host stub is at an address. Since 12.4.
        pub fn cudaGetKernel(
            kernelPtr: *mut cudaKernel_t,
            entryFuncAddr: *const c_void,
        ) -> cudaError_t;
    }
);
