//! Managed memory, which moves between the host and devices.

use super::*;

/// Every stream may use the memory. Since 6.4.
pub const hipMemAttachGlobal: c_uint = 0x1;
/// The memory is the host's for now. Since 6.4.
pub const hipMemAttachHost: c_uint = 0x2;
/// One stream alone uses the memory. Since 6.4.
pub const hipMemAttachSingle: c_uint = 0x4;

common_types::enums!(
    /// A hint about how a managed range will be used. Since 6.4.
    #[repr(u32)]
    pub enum hipMemoryAdvise {
        hipMemAdviseSetReadMostly = 1,
        hipMemAdviseUnsetReadMostly = 2,
        hipMemAdviseSetPreferredLocation = 3,
        hipMemAdviseUnsetPreferredLocation = 4,
        hipMemAdviseSetAccessedBy = 5,
        hipMemAdviseUnsetAccessedBy = 6,
        /// Trades coherence during kernels for speed.
        hipMemAdviseSetCoarseGrain = 100,
        hipMemAdviseUnsetCoarseGrain = 101,
    }

    /// What can be asked about a managed range. Each answer takes 4 bytes. Since 6.4.
    #[repr(u32)]
    pub enum hipMemRangeAttribute {
        hipMemRangeAttributeReadMostly = 1,
        hipMemRangeAttributePreferredLocation = 2,
        /// A list of ordinals, 4 bytes each.
        hipMemRangeAttributeAccessedBy = 3,
        hipMemRangeAttributeLastPrefetchLocation = 4,
        /// A [`hipMemRangeCoherencyMode`].
        hipMemRangeAttributeCoherencyMode = 100,
    }

    /// When writes to a range become visible to other processors. Since 6.4.
    #[repr(u32)]
    pub enum hipMemRangeCoherencyMode {
        /// Even while kernels run.
        hipMemRangeCoherencyModeFineGrain = 0,
        /// Between kernels.
        hipMemRangeCoherencyModeCoarseGrain = 1,
        /// The range has parts of each kind.
        hipMemRangeCoherencyModeIndeterminate = 2,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Allocates memory with one address for the host and all devices. `flags` is usually
        /// [`hipMemAttachGlobal`]; [`hipFree`] frees it. Since 6.4.
        pub fn hipMallocManaged(
            dev_ptr: *mut *mut c_void,
            size: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues a move of `count` bytes to a device, or to [`hipCpuDeviceId`]. Since 6.4.
        pub fn hipMemPrefetchAsync(
            dev_ptr: *const c_void,
            count: usize,
            device: c_int,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Sets or clears a hint on `count` bytes. Since 6.4.
        pub fn hipMemAdvise(
            dev_ptr: *const c_void,
            count: usize,
            advice: hipMemoryAdvise,
            device: c_int,
        ) -> hipError_t;

        /// Reads one fact about `count` managed bytes into `data`. Since 6.4.
        pub fn hipMemRangeGetAttribute(
            data: *mut c_void,
            data_size: usize,
            attribute: hipMemRangeAttribute,
            dev_ptr: *const c_void,
            count: usize,
        ) -> hipError_t;

        /// [`hipMemRangeGetAttribute`] for several facts, given as three parallel arrays.
        /// Since 6.4.
        pub fn hipMemRangeGetAttributes(
            data: *mut *mut c_void,
            data_sizes: *mut usize,
            attributes: *mut hipMemRangeAttribute,
            num_attributes: usize,
            dev_ptr: *const c_void,
            count: usize,
        ) -> hipError_t;

        /// Declares which streams use managed memory, to no effect on AMD. Since 6.4.
        pub fn hipStreamAttachMemAsync(
            stream: hipStream_t,
            dev_ptr: *mut c_void,
            length: usize,
            flags: c_uint,
        ) -> hipError_t;
    }
);
