//! Sharing memory and events with another process.

use super::prelude::*;

/// The bytes in either kind of handle. Since 6.4.
pub const HIP_IPC_HANDLE_SIZE: usize = 64;
/// Opening the memory also turns on peer access, if it needs that. Since 6.4.
pub const hipIpcMemLazyEnablePeerAccess: c_uint = 0x1;

common_types::records!(
    /// Names an allocation. Send the bytes to the other process as they are. Since 6.4.
    #[alias(hipIpcMemHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct hipIpcMemHandle_t {
        pub reserved: [c_char; 64],
    }

    /// Names an event. Send the bytes to the other process as they are. Since 6.4.
    #[alias(hipIpcEventHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct hipIpcEventHandle_t {
        pub reserved: [c_char; 64],
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Exports memory from [`hipMalloc`], which must outlive its use elsewhere. Since 6.4.
        pub fn hipIpcGetMemHandle(
            handle: *mut hipIpcMemHandle_t,
            devPtr: *mut c_void,
        ) -> hipError_t;

        /// Maps another process's allocation, in general at another address. Since 6.4.
        pub fn hipIpcOpenMemHandle(
            devPtr: *mut *mut c_void,
            handle: hipIpcMemHandle_t,
            flags: c_uint,
        ) -> hipError_t;

        /// Unmaps what [`hipIpcOpenMemHandle`] gave. The exporter keeps the memory. Since 6.4.
        pub fn hipIpcCloseMemHandle(devPtr: *mut c_void) -> hipError_t;

        /// Exports an event that was made with [`hipEventInterprocess`]. Linux only. Since 6.4.
        pub fn hipIpcGetEventHandle(
            handle: *mut hipIpcEventHandle_t,
            event: hipEvent_t,
        ) -> hipError_t;

        /// Opens another process's event, for [`hipEventDestroy`] to close. Linux only. Since 6.4.
        pub fn hipIpcOpenEventHandle(
            event: *mut hipEvent_t,
            handle: hipIpcEventHandle_t,
        ) -> hipError_t;
    }
);
