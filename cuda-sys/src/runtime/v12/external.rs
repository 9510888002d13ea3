//! Importing memory and semaphores that another API made.

use super::prelude::*;

common_types::records!(
    /// The memory to import, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(40, 8), bits32(32, 8), i386(24, 4))]
    pub struct cudaExternalMemoryHandleDesc {
        pub type_: cudaExternalMemoryHandleType,
        pub handle: cudaExternalMemoryHandleDesc_handle,
        /// Of the whole allocation, in bytes.
        pub size: c_ulonglong,
        /// 0 or [`cudaExternalMemoryDedicated`].
        pub flags: c_uint,
    }

    /// A range of imported memory, in bytes, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(24, 8), bits32(24, 8), i386(20, 4))]
    pub struct cudaExternalMemoryBufferDesc {
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// An image in imported memory, as its exporter made it, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(64, 8), bits32(48, 8), i386(48, 4))]
    pub struct cudaExternalMemoryMipmappedArrayDesc {
        /// Of level 0, in bytes.
        pub offset: c_ulonglong,
        pub formatDesc: cudaChannelFormatDesc,
        /// Of level 0, in elements.
        pub extent: cudaExtent,
        /// `cudaArray*` flags.
        pub flags: c_uint,
        pub numLevels: c_uint,
    }

    /// The semaphore to import, in CUDA 12's layout. Since 12.0.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudaExternalSemaphoreHandleDesc {
        pub type_: cudaExternalSemaphoreHandleType,
        pub handle: cudaExternalSemaphoreHandleDesc_handle,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// Deprecated for [`cudaExternalSemaphoreSignalParams`]; no function here takes it. Since 12.0.
    #[layout(bits64(32, 8), bits32(32, 8), i386(28, 4))]
    pub struct cudaExternalSemaphoreSignalParams_v1 {
        pub params: cudaExternalSemaphoreSignalParams_v1_params,
        pub flags: c_uint,
    }

    /// A [`cudaExternalSemaphoreSignalParams_params`] without the reserved space. Since 12.0.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct cudaExternalSemaphoreSignalParams_v1_params {
        pub fence: cudaExternalSemaphoreSignalParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreSignalParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreSignalParams_params_keyedMutex,
    }

    /// Deprecated for [`cudaExternalSemaphoreWaitParams`]; no function here takes it. Since 12.0.
    #[layout(bits64(40, 8), bits32(40, 8), i386(32, 4))]
    pub struct cudaExternalSemaphoreWaitParams_v1 {
        pub params: cudaExternalSemaphoreWaitParams_v1_params,
        pub flags: c_uint,
    }

    /// A [`cudaExternalSemaphoreWaitParams_params`] without the reserved space. Since 12.0.
    #[layout(bits64(32, 8), bits32(32, 8), i386(28, 4))]
    pub struct cudaExternalSemaphoreWaitParams_v1_params {
        pub fence: cudaExternalSemaphoreWaitParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreWaitParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreWaitParams_params_keyedMutex,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Opens another API's allocation, which must then be mapped to be used. Since 12.0.
        pub fn cudaImportExternalMemory(
            extMem_out: *mut cudaExternalMemory_t,
            memHandleDesc: *const cudaExternalMemoryHandleDesc,
        ) -> cudaError_t;

        /// Gives a device address for imported bytes, which `cudaFree` releases. Since 12.0.
        pub fn cudaExternalMemoryGetMappedBuffer(
            devPtr: *mut *mut c_void,
            extMem: cudaExternalMemory_t,
            bufferDesc: *const cudaExternalMemoryBufferDesc,
        ) -> cudaError_t;

        /// Gives a mipmap for an imported image, which `cudaFreeMipmappedArray` releases.
        /// Since 12.0.
        pub fn cudaExternalMemoryGetMappedMipmappedArray(
            mipmap: *mut cudaMipmappedArray_t,
            extMem: cudaExternalMemory_t,
            mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc,
        ) -> cudaError_t;

        /// Opens another API's semaphore, for streams to signal and wait for. Since 12.0.
        pub fn cudaImportExternalSemaphore(
            extSem_out: *mut cudaExternalSemaphore_t,
            semHandleDesc: *const cudaExternalSemaphoreHandleDesc,
        ) -> cudaError_t;

        /// Queues a signal of each semaphore, with the parameters at its index. Since 12.0.
        #[alias(cudaSignalExternalSemaphoresAsync)]
        #[per_thread(cudaSignalExternalSemaphoresAsync_v2_ptsz)]
        pub fn cudaSignalExternalSemaphoresAsync_v2(
            extSemArray: *const cudaExternalSemaphore_t,
            paramsArray: *const cudaExternalSemaphoreSignalParams,
            numExtSems: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues a wait for each semaphore, with the parameters at its index. Since 12.0.
        #[alias(cudaWaitExternalSemaphoresAsync)]
        #[per_thread(cudaWaitExternalSemaphoresAsync_v2_ptsz)]
        pub fn cudaWaitExternalSemaphoresAsync_v2(
            extSemArray: *const cudaExternalSemaphore_t,
            paramsArray: *const cudaExternalSemaphoreWaitParams,
            numExtSems: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;
    }
);
