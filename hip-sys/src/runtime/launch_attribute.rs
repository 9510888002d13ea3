//! Settings of launches, streams and kernel nodes. The union of their values differs between the
//! majors, and is in `v6` and `v7`.

use super::prelude::*;

pub const hipKernelNodeAttributeAccessPolicyWindow: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeAccessPolicyWindow;
pub const hipKernelNodeAttributeCooperative: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeCooperative;
pub const hipKernelNodeAttributePriority: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributePriority;

/// Since 7.2.
pub const hipStreamAttributeAccessPolicyWindow: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeAccessPolicyWindow;
/// Since 7.2.
pub const hipStreamAttributeSynchronizationPolicy: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeSynchronizationPolicy;
/// Since 7.2.
pub const hipStreamAttributePriority: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributePriority;
/// Since 7.2.
pub const hipStreamAttributeMemSyncDomainMap: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeMemSyncDomainMap;
/// Since 7.2.
pub const hipStreamAttributeMemSyncDomain: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeMemSyncDomain;
/// Since 7.2.
pub const hipDrvLaunchAttributeCooperative: hipLaunchAttributeID =
    hipLaunchAttributeID::hipLaunchAttributeCooperative;

common_types::enums!(
    /// Which setting is meant, and so which member of `hipLaunchAttributeValue`. Since 6.4.
    #[alias(hipKernelNodeAttrID, hipStreamAttrID, hipDrvLaunchAttributeID)]
    #[repr(u32)]
    pub enum hipLaunchAttributeID {
        hipLaunchAttributeAccessPolicyWindow = 1,
        /// Not for streams.
        hipLaunchAttributeCooperative = 2,
        /// For streams only. Since 7.2.
        hipLaunchAttributeSynchronizationPolicy = 3,
        hipLaunchAttributePriority = 8,
        /// Since 7.2.
        hipLaunchAttributeMemSyncDomainMap = 9,
        /// Since 7.2.
        hipLaunchAttributeMemSyncDomain = 10,
    }

    /// How long the cache should keep what an access brings in. Since 6.4.
    #[repr(u32)]
    pub enum hipAccessProperty {
        hipAccessPropertyNormal = 0,
        hipAccessPropertyStreaming = 1,
        hipAccessPropertyPersisting = 2,
    }

    /// The group of kernels whose writes a kernel's fences wait for. Since 7.2.
    #[repr(u32)]
    pub enum hipLaunchMemSyncDomain {
        hipLaunchMemSyncDomainDefault = 0,
        hipLaunchMemSyncDomainRemote = 1,
    }

    /// How the host waits for one stream. Since 7.2.
    #[repr(u32)]
    pub enum hipSynchronizationPolicy {
        hipSyncPolicyAuto = 1,
        hipSyncPolicySpin = 2,
        hipSyncPolicyYield = 3,
        hipSyncPolicyBlockingSync = 4,
    }
);

common_types::records!(
    /// A caching hint for a range of device memory. Since 6.4.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct hipAccessPolicyWindow {
        pub base_ptr: *mut c_void,
        pub hitProp: hipAccessProperty,
        /// The share of the range, from 0 to 1, that gets `hitProp`. The rest gets `missProp`.
        pub hitRatio: f32,
        pub missProp: hipAccessProperty,
        pub num_bytes: usize,
    }
);
