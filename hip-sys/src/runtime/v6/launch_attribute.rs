//! The values of launch attributes.

use super::prelude::*;

common_types::records!(
    /// The setting that a [`hipLaunchAttributeID`] selects. ROCm 7's is larger. Since 6.4.
    #[alias(hipKernelNodeAttrValue)]
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub union hipLaunchAttributeValue {
        pub accessPolicyWindow: hipAccessPolicyWindow,
        /// Non-zero if all blocks must be resident at once.
        pub cooperative: c_int,
        /// The lower, the sooner.
        pub priority: c_int,
    }
);
