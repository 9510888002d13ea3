//! Ordering streams with another API's work.

use super::*;

/// An NvSciSync signal does not make NvSciBuf memory coherent. Since 11.8.
pub const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: c_uint = 0x01;
/// An NvSciSync wait does not make NvSciBuf memory coherent. Since 11.8.
pub const CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: c_uint = 0x02;

common_types::handles!(
    /// An imported semaphore, fence or keyed mutex. Since 11.8.
    pub type CUexternalSemaphore = *mut CUextSemaphore_st;
);

common_types::enums!(
    /// What another API exported its semaphore as. Since 11.8.
    #[alias(CUexternalSemaphoreHandleType_enum)]
    #[repr(u32)]
    pub enum CUexternalSemaphoreHandleType {
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD = 1,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32 = 2,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE = 4,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE = 5,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC = 6,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX = 7,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT = 8,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD = 9,
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32 = 10,
    }
);

common_types::records!(
    /// The semaphore that [`cuImportExternalSemaphore`] opens. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st,
        CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1
    )]
    #[layout(bits64(96, 8), bits32(80, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC {
        pub type_: CUexternalSemaphoreHandleType,
        pub handle: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The exported semaphore, in the member that suits its handle type. Since 11.8.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle {
        pub fd: c_int,
        pub win32: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle_win32,
        pub nvSciSyncObj: *const c_void,
    }

    /// A Windows semaphore, by handle or by name, with the other null. Since 11.8.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_handle_win32 {
        pub handle: *mut c_void,
        /// The KMT types have no names.
        pub name: *const c_void,
    }

    /// How to signal one semaphore. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st,
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1
    )]
    #[layout(bits64(144, 8), bits32(144, 8), i386(140, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS {
        pub params: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params,
        /// 0 or [`CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A signal's operand, in the field for its kind of semaphore; a binary one has none.
    /// Since 11.8.
    #[layout(bits64(72, 8), bits32(72, 8), i386(72, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params {
        pub fence: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_fence,
        pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync,
        pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_keyedMutex,
        pub reserved: [c_uint; 12],
    }

    /// The count that a fence or a timeline semaphore advances to. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_fence {
        pub value: c_ulonglong,
    }

    /// The `NvSciSyncFence` that a signal fills in for its waiters. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key that the next owner of a keyed mutex must present. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_params_keyedMutex {
        pub key: c_ulonglong,
    }

    /// How to wait for one semaphore. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st,
        CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1
    )]
    #[layout(bits64(144, 8), bits32(144, 8), i386(136, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS {
        pub params: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params,
        /// 0 or [`CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A wait's operand, in the field for its kind of semaphore; a binary one has none. Since 11.8.
    #[layout(bits64(72, 8), bits32(72, 8), i386(68, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params {
        pub fence: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_fence,
        pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync,
        pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_keyedMutex,
        pub reserved: [c_uint; 10],
    }

    /// The count that a fence or a timeline semaphore must reach. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_fence {
        pub value: c_ulonglong,
    }

    /// The `NvSciSyncFence` to wait for. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_nvSciSync {
        pub fence: *mut c_void,
        pub reserved: c_ulonglong,
    }

    /// The key to present to a keyed mutex, and how long to try. Since 11.8.
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_params_keyedMutex {
        pub key: c_ulonglong,
        pub timeoutMs: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Opens another API's semaphore. On success the driver owns a file descriptor; a Windows
        /// handle stays the caller's to close. Since 11.8.
        pub fn cuImportExternalSemaphore(
            extSem_out: *mut CUexternalSemaphore,
            semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
        ) -> CUresult;

        /// Signals semaphores when the stream gets this far. Both arrays have `numExtSems` entries.
        /// Since 11.8.
        #[per_thread(cuSignalExternalSemaphoresAsync_ptsz)]
        pub fn cuSignalExternalSemaphoresAsync(
            extSemArray: *const CUexternalSemaphore,
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
            numExtSems: c_uint,
            stream: CUstream,
        ) -> CUresult;

        /// Holds a stream until all the semaphores are signalled. Both arrays have `numExtSems`
        /// entries. Since 11.8.
        #[per_thread(cuWaitExternalSemaphoresAsync_ptsz)]
        pub fn cuWaitExternalSemaphoresAsync(
            extSemArray: *const CUexternalSemaphore,
            paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
            numExtSems: c_uint,
            stream: CUstream,
        ) -> CUresult;

        /// Closes an import, once no queued signal or wait refers to it. Since 11.8.
        pub fn cuDestroyExternalSemaphore(extSem: CUexternalSemaphore) -> CUresult;
    }
);
