//! The settings that launches, streams and kernel nodes have in common.

use super::*;

common_types::enums!(
    /// A setting, and so the member of [`cudaLaunchAttributeValue`] that counts. Since 12.0.
    #[alias(cudaStreamAttrID, cudaKernelNodeAttrID)]
    #[repr(u32)]
    pub enum cudaLaunchAttributeID {
        /// An entry to skip.
        cudaLaunchAttributeIgnore = 0,
        cudaLaunchAttributeAccessPolicyWindow = 1,
        cudaLaunchAttributeCooperative = 2,
        /// For streams only.
        cudaLaunchAttributeSynchronizationPolicy = 3,
        cudaLaunchAttributeClusterDimension = 4,
        cudaLaunchAttributeClusterSchedulingPolicyPreference = 5,
        /// The kernel may start before the one ahead has ended, and waits for it in its own code.
        cudaLaunchAttributeProgrammaticStreamSerialization = 6,
        cudaLaunchAttributeProgrammaticEvent = 7,
        cudaLaunchAttributePriority = 8,
        cudaLaunchAttributeMemSyncDomainMap = 9,
        cudaLaunchAttributeMemSyncDomain = 10,
        /// Since 12.9.
        cudaLaunchAttributePreferredClusterDimension = 11,
        /// Since 12.4.
        cudaLaunchAttributeLaunchCompletionEvent = 12,
        /// Since 12.4.
        cudaLaunchAttributeDeviceUpdatableKernelNode = 13,
        /// Since 12.9.
        cudaLaunchAttributePreferredSharedMemoryCarveout = 14,
        /// Since 13.0.
        cudaLaunchAttributeNvlinkUtilCentricScheduling = 16,
        /// Since 13.5.
        cudaLaunchAttributePortableClusterSizeMode = 17,
        /// Since 13.5.
        cudaLaunchAttributeSharedMemoryMode = 18,
    }

    /// How firmly the L2 cache holds on to what was accessed. Since 12.0.
    #[repr(u32)]
    pub enum cudaAccessProperty {
        cudaAccessPropertyNormal = 0,
        /// Evicted first.
        cudaAccessPropertyStreaming = 1,
        /// Evicted last.
        cudaAccessPropertyPersisting = 2,
    }

    /// What a thread does while it waits for a stream. Since 12.0.
    #[repr(u32)]
    pub enum cudaSynchronizationPolicy {
        cudaSyncPolicyAuto = 1,
        cudaSyncPolicySpin = 2,
        cudaSyncPolicyYield = 3,
        cudaSyncPolicyBlockingSync = 4,
    }

    /// A wish for how a cluster's blocks are placed on multiprocessors. Since 12.0.
    #[repr(u32)]
    pub enum cudaClusterSchedulingPolicy {
        cudaClusterSchedulingPolicyDefault = 0,
        cudaClusterSchedulingPolicySpread = 1,
        cudaClusterSchedulingPolicyLoadBalancing = 2,
        /// For blocks that read each other's shared memory a lot. Since 13.5.
        cudaClusterSchedulingPolicyRubinDsmemLocality = 3,
    }

    /// A class of kernels. A memory fence need not wait for another class's writes. Since 12.0.
    #[repr(u32)]
    pub enum cudaLaunchMemSyncDomain {
        cudaLaunchMemSyncDomainDefault = 0,
        /// Meant for kernels that write to other devices.
        cudaLaunchMemSyncDomainRemote = 1,
    }

    /// Whether a launch may use clusters larger than every GPU can run. Since 13.5.
    #[repr(u32)]
    pub enum cudaLaunchAttributePortableClusterMode {
        /// As `cudaFuncAttributeNonPortableClusterSizeAllowed` says.
        cudaLaunchPortableClusterModeDefault = 0,
        cudaLaunchPortableClusterModeRequirePortable = 1,
        cudaLaunchPortableClusterModeAllowNonPortable = 2,
    }
);

common_types::records!(
    /// One setting of a launch. Since 12.0.
    #[alias(cudaLaunchAttribute_st)]
    #[layout(bits64(72, 8), bits32(72, 4))]
    pub struct cudaLaunchAttribute {
        pub id: cudaLaunchAttributeID,
        pub pad: [c_char; 4],
        pub val: cudaLaunchAttributeValue,
    }

    /// The value of the setting that a [`cudaLaunchAttributeID`] names. Since 12.0.
    #[alias(cudaStreamAttrValue, cudaKernelNodeAttrValue)]
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub union cudaLaunchAttributeValue {
        pub pad: [c_char; 64],
        pub accessPolicyWindow: cudaAccessPolicyWindow,
        pub cooperative: c_int,
        pub syncPolicy: cudaSynchronizationPolicy,
        pub clusterDim: cudaLaunchAttributeValue_clusterDim,
        pub clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy,
        pub programmaticStreamSerializationAllowed: c_int,
        pub programmaticEvent: cudaLaunchAttributeValue_programmaticEvent,
        pub priority: c_int,
        pub memSyncDomainMap: cudaLaunchMemSyncDomainMap,
        pub memSyncDomain: cudaLaunchMemSyncDomain,
        /// Since 12.9.
        pub preferredClusterDim: cudaLaunchAttributeValue_preferredClusterDim,
        /// Since 12.4.
        pub launchCompletionEvent: cudaLaunchAttributeValue_launchCompletionEvent,
        /// Since 12.4.
        pub deviceUpdatableKernelNode: cudaLaunchAttributeValue_deviceUpdatableKernelNode,
        /// A percentage. Since 12.9.
        pub sharedMemCarveout: c_uint,
        /// 0 or 1. Since 13.0.
        pub nvlinkUtilCentricScheduling: c_uint,
        /// Since 13.5.
        pub portableClusterSizeMode: cudaLaunchAttributePortableClusterMode,
        /// Since 13.5.
        pub sharedMemoryMode: cudaSharedMemoryMode,
    }

    /// The size of a cluster in blocks, which must divide the grid's. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct cudaLaunchAttributeValue_clusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// A multiple of the cluster size, for the device to use where it can. Since 12.9.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct cudaLaunchAttributeValue_preferredClusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// An untimed event that happens once every block has signalled it. Since 12.0.
    #[layout(bits64(16, 8), bits32(12, 4))]
    pub struct cudaLaunchAttributeValue_programmaticEvent {
        pub event: cudaEvent_t,
        pub flags: c_int,
        /// Not 0 to have each block signal as it starts.
        pub triggerAtBlockStart: c_int,
    }

    /// An untimed event that happens once every block has started, or later. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaLaunchAttributeValue_launchCompletionEvent {
        pub event: cudaEvent_t,
        pub flags: c_int,
    }

    /// Makes a captured launch a node that kernels can change. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaLaunchAttributeValue_deviceUpdatableKernelNode {
        pub deviceUpdatable: c_int,
        /// Written by the runtime.
        pub devNode: cudaGraphDeviceNode_t,
    }

    /// A range of memory that the L2 cache treats specially. Since 12.0.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct cudaAccessPolicyWindow {
        pub base_ptr: *mut c_void,
        pub num_bytes: usize,
        /// The share of the range, from 0 to 1, that gets `hitProp`; the rest gets `missProp`.
        pub hitRatio: f32,
        pub hitProp: cudaAccessProperty,
        pub missProp: cudaAccessProperty,
    }

    /// The hardware domain behind each [`cudaLaunchMemSyncDomain`]. Since 12.0.
    #[alias(cudaLaunchMemSyncDomainMap_st)]
    #[layout(bits64(2, 1), bits32(2, 1))]
    pub struct cudaLaunchMemSyncDomainMap {
        pub default_: c_uchar,
        pub remote: c_uchar,
    }
);
