//! The attributes that launches, streams and kernel nodes have in common.

use super::prelude::*;

common_types::enums!(
    /// Which member of a [`CUlaunchAttributeValue`] is meant. Streams take only those that have a
    /// `CU_STREAM_ATTRIBUTE_` name, and a few hints. Since 11.8.
    #[alias(CUlaunchAttributeID_enum)]
    #[repr(u32)]
    pub enum CUlaunchAttributeID {
        /// An empty slot in a list of attributes.
        CU_LAUNCH_ATTRIBUTE_IGNORE = 0,
        CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE = 2,
        /// For streams alone.
        CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION = 4,
        CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION = 6,
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT = 7,
        CU_LAUNCH_ATTRIBUTE_PRIORITY = 8,
        /// Since 12.0.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
        /// Since 12.0.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
        /// Since 12.9.
        CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
        /// Since 12.4.
        CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT = 12,
        /// For nodes and captured launches alone. Since 12.4.
        CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
        /// Since 12.9.
        CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
        /// Since 13.0.
        CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING = 16,
        /// Since 13.5.
        CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE = 17,
        /// Since 13.5.
        CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE = 18,
    }

    /// How readily L2 gives up the lines that an access brings in. Since 11.8.
    #[alias(CUaccessProperty_enum)]
    #[repr(u32)]
    pub enum CUaccessProperty {
        CU_ACCESS_PROPERTY_NORMAL = 0,
        /// Evicted first.
        CU_ACCESS_PROPERTY_STREAMING = 1,
        /// Evicted last.
        CU_ACCESS_PROPERTY_PERSISTING = 2,
    }

    /// What a host thread does while it waits for a stream. Since 11.8.
    #[alias(CUsynchronizationPolicy_enum)]
    #[repr(u32)]
    pub enum CUsynchronizationPolicy {
        CU_SYNC_POLICY_AUTO = 1,
        CU_SYNC_POLICY_SPIN = 2,
        CU_SYNC_POLICY_YIELD = 3,
        CU_SYNC_POLICY_BLOCKING_SYNC = 4,
    }

    /// A wish for where the blocks of one cluster are placed. Since 11.8.
    #[alias(CUclusterSchedulingPolicy_enum)]
    #[repr(u32)]
    pub enum CUclusterSchedulingPolicy {
        CU_CLUSTER_SCHEDULING_POLICY_DEFAULT = 0,
        CU_CLUSTER_SCHEDULING_POLICY_SPREAD = 1,
        CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING = 2,
        /// Spread, but near enough to reach each other's shared memory quickly. Since 13.5.
        CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY = 3,
    }

    /// A class of kernels whose fences do not wait for the writes of the other class. Since 12.0.
    #[alias(CUlaunchMemSyncDomain_enum)]
    #[repr(u32)]
    pub enum CUlaunchMemSyncDomain {
        CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT = 0,
        /// Meant for kernels that write to other devices.
        CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE = 1,
    }

    /// Whether a launch may use clusters larger than every GPU supports. Since 13.5.
    #[alias(CUlaunchAttributePortableClusterMode_enum)]
    #[repr(u32)]
    pub enum CUlaunchAttributePortableClusterMode {
        /// As the kernel's own attribute says.
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT = 0,
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE = 1,
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE = 2,
    }

    /// Which ceiling applies to a launch's dynamic shared memory. Since 13.5.
    #[alias(CUsharedMemoryMode_enum)]
    #[repr(u32)]
    pub enum CUsharedMemoryMode {
        /// The kernel's own attribute.
        CU_SHARED_MEMORY_MODE_DEFAULT = 0,
        /// The device's ordinary limit.
        CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE = 1,
        /// The device's opt-in limit.
        CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE = 2,
        /// The device's oversized limit, which leaves little L1.
        CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY = 3,
        CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY = 4,
    }
);

common_types::records!(
    /// One entry of [`CUlaunchConfig::attrs`]. Since 11.8.
    #[alias(CUlaunchAttribute_st)]
    #[layout(bits64(72, 8), bits32(72, 4))]
    pub struct CUlaunchAttribute {
        pub id: CUlaunchAttributeID,
        pub pad: [c_char; 4],
        pub value: CUlaunchAttributeValue,
    }

    /// The value of the attribute that a [`CUlaunchAttributeID`] names. Since 11.8.
    #[alias(CUlaunchAttributeValue_union)]
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub union CUlaunchAttributeValue {
        pub pad: [c_char; 64],
        pub accessPolicyWindow: CUaccessPolicyWindow,
        /// Other than 0, it makes the launch a [`cuLaunchCooperativeKernel`].
        pub cooperative: c_int,
        pub syncPolicy: CUsynchronizationPolicy,
        pub clusterDim: CUlaunchAttributeValue_clusterDim,
        pub clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy,
        /// Other than 0, the kernel may start before the one ahead of it ends, and must itself
        /// wait for that one's results.
        pub programmaticStreamSerializationAllowed: c_int,
        pub programmaticEvent: CUlaunchAttributeValue_programmaticEvent,
        /// Since 12.4.
        pub launchCompletionEvent: CUlaunchAttributeValue_launchCompletionEvent,
        /// Lower numbers run first.
        pub priority: c_int,
        /// Since 12.0.
        pub memSyncDomainMap: CUlaunchMemSyncDomainMap,
        /// Since 12.0.
        pub memSyncDomain: CUlaunchMemSyncDomain,
        /// Since 12.9.
        pub preferredClusterDim: CUlaunchAttributeValue_preferredClusterDim,
        /// Since 12.4.
        pub deviceUpdatableKernelNode: CUlaunchAttributeValue_deviceUpdatableKernelNode,
        /// A percentage, taken as a hint. Since 12.9.
        pub sharedMemCarveout: c_uint,
        /// With 1, a hint to schedule blocks so that NVLink stays busy. Since 13.0.
        pub nvlinkUtilCentricScheduling: c_uint,
        /// Since 13.5.
        pub portableClusterSizeMode: CUlaunchAttributePortableClusterMode,
        /// Since 13.5.
        pub sharedMemoryMode: CUsharedMemoryMode,
    }

    /// The shape of a cluster, in blocks. Each side divides that of the grid. Since 11.8.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct CUlaunchAttributeValue_clusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// A multiple of the cluster's shape, which the device uses where it has room. Since 12.9.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct CUlaunchAttributeValue_preferredClusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// An event that happens once every block has signalled it from device code. Since 11.8.
    #[layout(bits64(16, 8), bits32(12, 4))]
    pub struct CUlaunchAttributeValue_programmaticEvent {
        /// Created with `CU_EVENT_DISABLE_TIMING`.
        pub event: CUevent,
        pub flags: c_int,
        /// Other than 0, a block signals by starting.
        pub triggerAtBlockStart: c_int,
    }

    /// An event that happens at about the time when the last block starts. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUlaunchAttributeValue_launchCompletionEvent {
        /// Created with `CU_EVENT_DISABLE_TIMING`.
        pub event: CUevent,
        pub flags: c_int,
    }

    /// A request that other kernels be able to change this kernel's node. Since 12.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUlaunchAttributeValue_deviceUpdatableKernelNode {
        /// 0 or 1.
        pub deviceUpdatable: c_int,
        /// Written by the driver.
        pub devNode: CUgraphDeviceNode,
    }

    /// A range of memory that L2 is to treat specially. Since 11.8.
    #[alias(CUaccessPolicyWindow_st, CUaccessPolicyWindow_v1)]
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct CUaccessPolicyWindow {
        pub base_ptr: *mut c_void,
        pub num_bytes: usize,
        /// The share of the range, from 0 to 1, that gets `hitProp`.
        pub hitRatio: c_float,
        pub hitProp: CUaccessProperty,
        /// For the rest. It cannot be persisting.
        pub missProp: CUaccessProperty,
    }

    /// The hardware domain that each [`CUlaunchMemSyncDomain`] stands for. Since 12.0.
    #[alias(CUlaunchMemSyncDomainMap_st)]
    #[layout(bits64(2, 1), bits32(2, 1))]
    pub struct CUlaunchMemSyncDomainMap {
        pub default_: c_uchar,
        pub remote: c_uchar,
    }
);
