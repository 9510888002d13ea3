//! Sharing allocations and events between processes, and naming a device to another process.

use super::*;

/// The bytes in each kind of handle that passes between processes. Since 11.8.
pub const CU_IPC_HANDLE_SIZE: usize = 64;

common_types::enums!(
    /// The `Flags` of [`cuIpcOpenMemHandle_v2`]. Since 11.8.
    #[alias(CUipcMem_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUipcMem_flags {
        /// Turns peer access on if the memory is another device's.
        CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS = 0x1,
    }
);

common_types::records!(
    /// Plain bytes that stand for an event in another process. Since 11.8.
    #[alias(CUipcEventHandle_st, CUipcEventHandle_v1)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct CUipcEventHandle {
        pub reserved: [c_char; CU_IPC_HANDLE_SIZE],
    }

    /// Plain bytes that stand for a device allocation in another process. Since 11.8.
    #[alias(CUipcMemHandle_st, CUipcMemHandle_v1)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct CUipcMemHandle {
        pub reserved: [c_char; CU_IPC_HANDLE_SIZE],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Finds the device at a hexadecimal PCI address such as `0000:3b:00.0`. Since 11.8.
        pub fn cuDeviceGetByPCIBusId(dev: *mut CUdevice, pciBusId: *const c_char) -> CUresult;

        /// Writes a device's PCI address as a C string, for which 13 bytes are enough. Unlike an
        /// ordinal, it is the same in every process. Since 11.8.
        pub fn cuDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;

        /// Exports an event made with `CU_EVENT_INTERPROCESS` and `CU_EVENT_DISABLE_TIMING`.
        /// Since 11.8.
        pub fn cuIpcGetEventHandle(pHandle: *mut CUipcEventHandle, event: CUevent) -> CUresult;

        /// Imports another process's event. Destroy it like any other, and stop using it before its
        /// exporter does so. Since 11.8.
        pub fn cuIpcOpenEventHandle(phEvent: *mut CUevent, handle: CUipcEventHandle) -> CUresult;

        /// Exports the [`cuMemAlloc_v2`] allocation that starts at `dptr`. Since 11.8.
        pub fn cuIpcGetMemHandle(pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr) -> CUresult;

        /// Maps another process's allocation, at an address that may differ from the exporter's.
        /// The exporter must not free it while it is open. Since 11.8.
        #[alias(cuIpcOpenMemHandle)]
        pub fn cuIpcOpenMemHandle_v2(
            pdptr: *mut CUdeviceptr,
            handle: CUipcMemHandle,
            Flags: c_uint,
        ) -> CUresult;

        /// Undoes one [`cuIpcOpenMemHandle_v2`]; the last one unmaps the memory here. Since 11.8.
        pub fn cuIpcCloseMemHandle(dptr: CUdeviceptr) -> CUresult;
    }
);
