//! The values of launch attributes.

use super::prelude::*;

common_types::records!(
    /// The setting that a [`hipLaunchAttributeID`] selects. ROCm 6's is smaller. Since 7.2.
    #[alias(hipKernelNodeAttrValue, hipStreamAttrValue, hipDrvLaunchAttributeValue)]
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub union hipLaunchAttributeValue {
        pub pad: [c_char; 64],
        pub accessPolicyWindow: hipAccessPolicyWindow,
        /// Non-zero if all blocks must be resident at once.
        pub cooperative: c_int,
        /// The lower, the sooner.
        pub priority: c_int,
        pub syncPolicy: hipSynchronizationPolicy,
        pub memSyncDomainMap: hipLaunchMemSyncDomainMap,
        pub memSyncDomain: hipLaunchMemSyncDomain,
    }

    /// The hardware's domain behind each [`hipLaunchMemSyncDomain`]. Since 7.2.
    #[layout(bits64(2, 1), bits32(2, 1))]
    pub struct hipLaunchMemSyncDomainMap {
        pub default_: c_uchar,
        pub remote: c_uchar,
    }

    /// One setting of a launch, with its value. Since 7.2.
    #[alias(hipLaunchAttribute_st, hipDrvLaunchAttribute)]
    #[layout(bits64(72, 8), bits32(72, 4))]
    pub struct hipLaunchAttribute {
        pub id: hipLaunchAttributeID,
        pub pad: [c_char; 4],
        /// An anonymous union in C.
        pub setting: hipLaunchAttribute_setting,
    }

    /// One value under two names: those of CUDA's runtime and of its driver. Since 7.2.
    #[layout(bits64(64, 8), bits32(64, 4))]
    pub union hipLaunchAttribute_setting {
        pub val: hipLaunchAttributeValue,
        pub value: hipLaunchAttributeValue,
    }
);
