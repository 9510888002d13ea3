//! Memory and semaphores that another API made. The records that grew in 13, and the functions that
//! take them, are in the version modules.

use super::prelude::*;

common_types::handles!(
    /// Memory imported from Vulkan, Direct3D or NvSciBuf. Since 12.0.
    pub type cudaExternalMemory_t = *mut CUexternalMemory_st;
    /// A semaphore or a fence imported from Vulkan, Direct3D or NvSciSync. Since 12.0.
    pub type cudaExternalSemaphore_t = *mut CUexternalSemaphore_st;
);

/// The memory was allocated for one image or buffer alone.
pub const cudaExternalMemoryDedicated: c_uint = 0x1;

/// The signal leaves NvSciBuf memory unsynchronised.
pub const cudaExternalSemaphoreSignalSkipNvSciBufMemSync: c_uint = 0x01;
/// The wait leaves NvSciBuf memory unsynchronised.
pub const cudaExternalSemaphoreWaitSkipNvSciBufMemSync: c_uint = 0x02;

/// CUDA will signal the NvSciSync object.
pub const cudaNvSciSyncAttrSignal: c_int = 0x1;
/// CUDA will wait for the NvSciSync object.
pub const cudaNvSciSyncAttrWait: c_int = 0x2;

common_types::enums!(
    /// The form in which another API exported memory. `Kmt` is a global handle of Windows, which
    /// has no name and holds no reference. Since 12.0.
    #[repr(u32)]
    pub enum cudaExternalMemoryHandleType {
        cudaExternalMemoryHandleTypeOpaqueFd = 1,
        cudaExternalMemoryHandleTypeOpaqueWin32 = 2,
        cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
        cudaExternalMemoryHandleTypeD3D12Heap = 4,
        cudaExternalMemoryHandleTypeD3D12Resource = 5,
        cudaExternalMemoryHandleTypeD3D11Resource = 6,
        cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7,
        cudaExternalMemoryHandleTypeNvSciBuf = 8,
    }

    /// The form in which another API exported a semaphore. Since 12.0.
    #[repr(u32)]
    pub enum cudaExternalSemaphoreHandleType {
        cudaExternalSemaphoreHandleTypeOpaqueFd = 1,
        cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2,
        cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3,
        cudaExternalSemaphoreHandleTypeD3D12Fence = 4,
        cudaExternalSemaphoreHandleTypeD3D11Fence = 5,
        cudaExternalSemaphoreHandleTypeNvSciSync = 6,
        cudaExternalSemaphoreHandleTypeKeyedMutex = 7,
        cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8,
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9,
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10,
    }
);

common_types::records!(
    /// Exported memory, in the form that a [`cudaExternalMemoryHandleType`] names. Since 12.0.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union cudaExternalMemoryHandleDesc_handle {
        /// A successful import takes it over.
        pub fd: c_int,
        pub win32: cudaExternalMemoryHandleDesc_handle_win32,
        pub nvSciBufObject: *const c_void,
    }

    /// Memory that Windows knows by a handle or by a name; the other is null. Since 12.0.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaExternalMemoryHandleDesc_handle_win32 {
        /// It stays the caller's to close.
        pub handle: *mut c_void,
        /// NUL-terminated UTF-16.
        pub name: *const c_void,
    }

    /// An exported semaphore, in the form that a [`cudaExternalSemaphoreHandleType`] names.
    /// Since 12.0.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union cudaExternalSemaphoreHandleDesc_handle {
        /// A successful import takes it over.
        pub fd: c_int,
        pub win32: cudaExternalSemaphoreHandleDesc_handle_win32,
        pub nvSciSyncObj: *const c_void,
    }

    /// A semaphore that Windows knows by a handle or by a name; the other is null. Since 12.0.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cudaExternalSemaphoreHandleDesc_handle_win32 {
        /// It stays the caller's to close.
        pub handle: *mut c_void,
        /// NUL-terminated UTF-16.
        pub name: *const c_void,
    }

    /// How to signal one semaphore. Since 12.0.
    #[layout(bits64(144, 8), bits32(144, 8), i386(140, 4))]
    pub struct cudaExternalSemaphoreSignalParams {
        pub params: cudaExternalSemaphoreSignalParams_params,
        /// 0 or [`cudaExternalSemaphoreSignalSkipNvSciBufMemSync`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A signal for each kind of semaphore; only the one that fits is read. Since 12.0.
    #[layout(bits64(72, 8), bits32(72, 8), i386(72, 4))]
    pub struct cudaExternalSemaphoreSignalParams_params {
        pub fence: cudaExternalSemaphoreSignalParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreSignalParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreSignalParams_params_keyedMutex,
        pub reserved: [c_uint; 12],
    }

    /// What a fence or a timeline semaphore is set to. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct cudaExternalSemaphoreSignalParams_params_fence {
        pub value: c_ulonglong,
    }

    /// The `NvSciSyncFence` that a signal fills in. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union cudaExternalSemaphoreSignalParams_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key that unlocks a keyed mutex for its next owner. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct cudaExternalSemaphoreSignalParams_params_keyedMutex {
        pub key: c_ulonglong,
    }

    /// How to wait for one semaphore. Since 12.0.
    #[layout(bits64(144, 8), bits32(144, 8), i386(136, 4))]
    pub struct cudaExternalSemaphoreWaitParams {
        pub params: cudaExternalSemaphoreWaitParams_params,
        /// 0 or [`cudaExternalSemaphoreWaitSkipNvSciBufMemSync`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A wait for each kind of semaphore; only the one that fits is read. Since 12.0.
    #[layout(bits64(72, 8), bits32(72, 8), i386(68, 4))]
    pub struct cudaExternalSemaphoreWaitParams_params {
        pub fence: cudaExternalSemaphoreWaitParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreWaitParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreWaitParams_params_keyedMutex,
        pub reserved: [c_uint; 10],
    }

    /// What a fence or a timeline semaphore must at least reach. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct cudaExternalSemaphoreWaitParams_params_fence {
        pub value: c_ulonglong,
    }

    /// The `NvSciSyncFence` to wait for. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union cudaExternalSemaphoreWaitParams_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key that locks a keyed mutex, and how long to try. Since 12.0.
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct cudaExternalSemaphoreWaitParams_params_keyedMutex {
        pub key: c_ulonglong,
        pub timeoutMs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Ends an import. The buffers and mipmaps mapped from it must be freed separately.
        /// Since 12.0.
        pub fn cudaDestroyExternalMemory(extMem: cudaExternalMemory_t) -> cudaError_t;

        /// Ends an import, once every signal and wait on it has run. Since 12.0.
        pub fn cudaDestroyExternalSemaphore(extSem: cudaExternalSemaphore_t) -> cudaError_t;

        /// Adds a device's needs to an `NvSciSyncAttrList`, for `cudaNvSciSyncAttr*` uses.
        /// Since 12.0.
        pub fn cudaDeviceGetNvSciSyncAttributes(
            nvSciSyncAttrList: *mut c_void,
            device: c_int,
            flags: c_int,
        ) -> cudaError_t;
    }
);
