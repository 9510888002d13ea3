//! Sharing allocations and events with another process.

use super::*;

/// In bytes.
pub const CUDA_IPC_HANDLE_SIZE: usize = 64;

/// Lets `cudaIpcOpenMemHandle` turn on peer access to the owner's device.
pub const cudaIpcMemLazyEnablePeerAccess: c_uint = 0x01;

common_types::records!(
    /// Bytes that name an allocation to another process. Since 12.0.
    #[alias(cudaIpcMemHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct cudaIpcMemHandle_t {
        pub reserved: [c_char; 64],
    }

    /// Bytes that name an event to another process. Since 12.0.
    #[alias(cudaIpcEventHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct cudaIpcEventHandle_t {
        pub reserved: [c_char; 64],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Exports the `cudaMalloc` allocation that starts at `devPtr`. It must not be freed while
        /// another process has it open. Since 12.0.
        pub fn cudaIpcGetMemHandle(
            handle: *mut cudaIpcMemHandle_t,
            devPtr: *mut c_void,
        ) -> cudaError_t;

        /// Maps another process's allocation into this one. Since 12.0.
        pub fn cudaIpcOpenMemHandle(
            devPtr: *mut *mut c_void,
            handle: cudaIpcMemHandle_t,
            flags: c_uint,
        ) -> cudaError_t;

        /// Undoes one `cudaIpcOpenMemHandle`; the owner keeps the memory. Since 12.0.
        pub fn cudaIpcCloseMemHandle(devPtr: *mut c_void) -> cudaError_t;

        /// Exports an event made with [`cudaEventInterprocess`] and [`cudaEventDisableTiming`].
        /// Since 12.0.
        pub fn cudaIpcGetEventHandle(
            handle: *mut cudaIpcEventHandle_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Imports another process's event, which `cudaEventDestroy` closes. Since 12.0.
        pub fn cudaIpcOpenEventHandle(
            event: *mut cudaEvent_t,
            handle: cudaIpcEventHandle_t,
        ) -> cudaError_t;
    }
);
