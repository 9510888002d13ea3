//! Importing memory and semaphores that another API made.

use super::prelude::*;

common_types::records!(
    /// The memory to import, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(104, 8), bits32(96, 8), i386(88, 4))]
    pub struct cudaExternalMemoryHandleDesc {
        pub type_: cudaExternalMemoryHandleType,
        pub handle: cudaExternalMemoryHandleDesc_handle,
        /// Of the whole allocation, in bytes.
        pub size: c_ulonglong,
        /// 0 or [`cudaExternalMemoryDedicated`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// A range of imported memory, in bytes, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(88, 8), bits32(88, 8), i386(84, 4))]
    pub struct cudaExternalMemoryBufferDesc {
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// An image in imported memory, as its exporter made it, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(128, 8), bits32(112, 8), i386(112, 4))]
    pub struct cudaExternalMemoryMipmappedArrayDesc {
        /// Of level 0, in bytes.
        pub offset: c_ulonglong,
        pub formatDesc: cudaChannelFormatDesc,
        /// Of level 0, in elements.
        pub extent: cudaExtent,
        /// `cudaArray*` flags.
        pub flags: c_uint,
        pub numLevels: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The semaphore to import, in CUDA 13's layout. Since 13.0.
    #[layout(bits64(96, 8), bits32(80, 4))]
    pub struct cudaExternalSemaphoreHandleDesc {
        pub type_: cudaExternalSemaphoreHandleType,
        pub handle: cudaExternalSemaphoreHandleDesc_handle,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Opens another API's allocation, which must then be mapped to be used. Since 13.0.
        pub fn cudaImportExternalMemory(
            extMem_out: *mut cudaExternalMemory_t,
            memHandleDesc: *const cudaExternalMemoryHandleDesc,
        ) -> cudaError_t;

        /// Gives a device address for imported bytes, which `cudaFree` releases. Since 13.0.
        pub fn cudaExternalMemoryGetMappedBuffer(
            devPtr: *mut *mut c_void,
            extMem: cudaExternalMemory_t,
            bufferDesc: *const cudaExternalMemoryBufferDesc,
        ) -> cudaError_t;

        /// Gives a mipmap for an imported image, which `cudaFreeMipmappedArray` releases.
        /// Since 13.0.
        pub fn cudaExternalMemoryGetMappedMipmappedArray(
            mipmap: *mut cudaMipmappedArray_t,
            extMem: cudaExternalMemory_t,
            mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc,
        ) -> cudaError_t;

        /// Opens another API's semaphore, for streams to signal and wait for. Since 13.0.
        pub fn cudaImportExternalSemaphore(
            extSem_out: *mut cudaExternalSemaphore_t,
            semHandleDesc: *const cudaExternalSemaphoreHandleDesc,
        ) -> cudaError_t;

        /// Queues a signal of each semaphore, with the parameters at its index. Since 13.0.
        #[per_thread(cudaSignalExternalSemaphoresAsync_ptsz)]
        pub fn cudaSignalExternalSemaphoresAsync(
            extSemArray: *const cudaExternalSemaphore_t,
            paramsArray: *const cudaExternalSemaphoreSignalParams,
            numExtSems: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Queues a wait for each semaphore, with the parameters at its index. Since 13.0.
        #[per_thread(cudaWaitExternalSemaphoresAsync_ptsz)]
        pub fn cudaWaitExternalSemaphoresAsync(
            extSemArray: *const cudaExternalSemaphore_t,
            paramsArray: *const cudaExternalSemaphoreWaitParams,
            numExtSems: c_uint,
            stream: cudaStream_t,
        ) -> cudaError_t;
    }
);
