//! Semaphores that another API has exported.

use super::*;

/// An imported semaphore. HIP makes it an untyped pointer. Since 6.4.
pub type hipExternalSemaphore_t = *mut c_void;

common_types::enums!(
    /// The kind of semaphore, and of the system handle that names it. Since 6.4.
    #[alias(hipExternalSemaphoreHandleType_enum)]
    #[repr(u32)]
    pub enum hipExternalSemaphoreHandleType {
        hipExternalSemaphoreHandleTypeOpaqueFd = 1,
        hipExternalSemaphoreHandleTypeOpaqueWin32 = 2,
        hipExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
        hipExternalSemaphoreHandleTypeD3D12Fence = 4,
        hipExternalSemaphoreHandleTypeD3D11Fence = 5,
        hipExternalSemaphoreHandleTypeNvSciSync = 6,
        hipExternalSemaphoreHandleTypeKeyedMutex = 7,
        hipExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
        hipExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
        hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
    }
);

common_types::records!(
    /// The semaphore to import. Since 6.4.
    #[alias(hipExternalSemaphoreHandleDesc_st)]
    #[layout(bits64(96, 8), bits32(80, 4))]
    pub struct hipExternalSemaphoreHandleDesc {
        pub type_: hipExternalSemaphoreHandleType,
        pub handle: hipExternalSemaphoreHandleDesc_handle,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The semaphore's handle, in the form that `type_` names. Since 6.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union hipExternalSemaphoreHandleDesc_handle {
        pub fd: c_int,
        pub win32: hipExternalSemaphoreHandleDesc_handle_win32,
        pub NvSciSyncObj: *const c_void,
    }

    /// A Windows semaphore, by handle or by name, with the other left null. Since 6.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct hipExternalSemaphoreHandleDesc_handle_win32 {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }

    /// How to signal one semaphore. Since 6.4.
    #[alias(hipExternalSemaphoreSignalParams_st)]
    #[layout(bits64(144, 8), bits32(144, 8), i386(140, 4))]
    pub struct hipExternalSemaphoreSignalParams {
        pub params: hipExternalSemaphoreSignalParams_params,
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A signal's operand for each kind of semaphore. Leave the others zero. Since 6.4.
    #[layout(bits64(72, 8), bits32(72, 8), i386(72, 4))]
    pub struct hipExternalSemaphoreSignalParams_params {
        pub fence: hipExternalSemaphoreSignalParams_params_fence,
        pub nvSciSync: hipExternalSemaphoreSignalParams_params_nvSciSync,
        pub keyedMutex: hipExternalSemaphoreSignalParams_params_keyedMutex,
        pub reserved: [c_uint; 12],
    }

    /// The count that a fence or a timeline is raised to. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct hipExternalSemaphoreSignalParams_params_fence {
        pub value: c_ulonglong,
    }

    /// The NvSciSync fence to signal, on NVIDIA alone. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union hipExternalSemaphoreSignalParams_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key that a Direct3D mutex is released with. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct hipExternalSemaphoreSignalParams_params_keyedMutex {
        pub key: c_ulonglong,
    }

    /// How to wait for one semaphore. Since 6.4.
    #[alias(hipExternalSemaphoreWaitParams_st)]
    #[layout(bits64(144, 8), bits32(144, 8), i386(136, 4))]
    pub struct hipExternalSemaphoreWaitParams {
        pub params: hipExternalSemaphoreWaitParams_params,
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A wait's operand for each kind of semaphore. Leave the others zero. Since 6.4.
    #[layout(bits64(72, 8), bits32(72, 8), i386(68, 4))]
    pub struct hipExternalSemaphoreWaitParams_params {
        pub fence: hipExternalSemaphoreWaitParams_params_fence,
        pub nvSciSync: hipExternalSemaphoreWaitParams_params_nvSciSync,
        pub keyedMutex: hipExternalSemaphoreWaitParams_params_keyedMutex,
        pub reserved: [c_uint; 10],
    }

    /// The count that a fence or a timeline must reach. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct hipExternalSemaphoreWaitParams_params_fence {
        pub value: c_ulonglong,
    }

    /// The NvSciSync fence to wait for, on NVIDIA alone. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union hipExternalSemaphoreWaitParams_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key that a Direct3D mutex is acquired with, and how long to try. Since 6.4.
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct hipExternalSemaphoreWaitParams_params_keyedMutex {
        pub key: c_ulonglong,
        pub timeoutMs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Opens another API's semaphore. AMD does not support that on Linux. Since 6.4.
        pub fn hipImportExternalSemaphore(
            extSem_out: *mut hipExternalSemaphore_t,
            semHandleDesc: *const hipExternalSemaphoreHandleDesc,
        ) -> hipError_t;

        /// Signals semaphores once the stream's earlier work is done. Since 6.4.
        pub fn hipSignalExternalSemaphoresAsync(
            extSemArray: *const hipExternalSemaphore_t,
            paramsArray: *const hipExternalSemaphoreSignalParams,
            numExtSems: c_uint,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Holds back the stream's later work until all the semaphores are signalled. Since 6.4.
        pub fn hipWaitExternalSemaphoresAsync(
            extSemArray: *const hipExternalSemaphore_t,
            paramsArray: *const hipExternalSemaphoreWaitParams,
            numExtSems: c_uint,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Closes an import, once no signal or wait on it is pending. Since 6.4.
        pub fn hipDestroyExternalSemaphore(extSem: hipExternalSemaphore_t) -> hipError_t;
    }
);
