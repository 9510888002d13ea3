//! The enums of batched copies, whose functions are in `v7`.

common_types::enums!(
    /// Hints for a copy in a batch. Since 7.2.
    #[repr(u32)]
    #[flags]
    pub enum hipMemcpyFlags {
        hipMemcpyFlagDefault = 0,
        hipMemcpyFlagPreferOverlapWithCompute = 1,
    }

    /// When a copy in a batch may read its source. Since 7.2.
    #[repr(u32)]
    pub enum hipMemcpySrcAccessOrder {
        hipMemcpySrcAccessOrderInvalid = 0,
        /// When the stream gets there.
        hipMemcpySrcAccessOrderStream = 1,
        /// Before the call returns, so the source may be short-lived.
        hipMemcpySrcAccessOrderDuringApiCall = 2,
        /// At any time from the call until the copy is done.
        hipMemcpySrcAccessOrderAny = 3,
    }

    /// Whether one side of a 3D copy in a batch is an address or an array. Since 7.2.
    #[repr(u32)]
    pub enum hipMemcpy3DOperandType {
        hipMemcpyOperandTypePointer = 1,
        hipMemcpyOperandTypeArray = 2,
    }
);
