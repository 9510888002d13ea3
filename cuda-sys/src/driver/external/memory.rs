//! Importing another API's memory.

use super::*;

/// The memory was allocated for one image or buffer alone. Since 11.8.
pub const CUDA_EXTERNAL_MEMORY_DEDICATED: c_uint = 0x1;

common_types::handles!(
    /// Imported memory, from which buffers and mipmaps are mapped. Since 11.8.
    pub type CUexternalMemory = *mut CUextMemory_st;
);

common_types::enums!(
    /// What another API exported its memory as. Since 11.8.
    #[alias(CUexternalMemoryHandleType_enum)]
    #[repr(u32)]
    pub enum CUexternalMemoryHandleType {
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD = 1,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32 = 2,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT = 3,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP = 4,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE = 5,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE = 6,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT = 7,
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF = 8,
        /// Since 13.0.
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD = 9,
    }
);

common_types::records!(
    /// The memory that [`cuImportExternalMemory`] opens. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st,
        CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1
    )]
    #[layout(bits64(104, 8), bits32(96, 8), i386(88, 4))]
    pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
        pub type_: CUexternalMemoryHandleType,
        pub handle: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle,
        /// The whole allocation, in bytes.
        pub size: c_ulonglong,
        /// 0 or [`CUDA_EXTERNAL_MEMORY_DEDICATED`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The exported memory, in the member that suits its handle type. Since 11.8.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle {
        pub fd: c_int,
        pub win32: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle_win32,
        pub nvSciBufObject: *const c_void,
    }

    /// Windows memory, by handle or by name, with the other null. Since 11.8.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_handle_win32 {
        pub handle: *mut c_void,
        /// UTF-16, ending in 0. The KMT types have no names.
        pub name: *const c_void,
    }

    /// The bytes of imported memory that become a buffer. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st,
        CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1
    )]
    #[layout(bits64(88, 8), bits32(88, 8), i386(84, 4))]
    pub struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC {
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// An image in imported memory, as its owner laid it out. Since 11.8.
    #[alias(
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st,
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1
    )]
    #[layout(bits64(120, 8), bits32(104, 8), i386(100, 4))]
    pub struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC {
        /// Bytes before level 0.
        pub offset: c_ulonglong,
        /// The shape of level 0.
        pub arrayDesc: CUDA_ARRAY3D_DESCRIPTOR,
        pub numLevels: c_uint,
        pub reserved: [c_uint; 16],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Opens another API's memory. On success the driver owns an opaque file descriptor; a
        /// Windows handle stays the caller's to close. Since 11.8.
        pub fn cuImportExternalMemory(
            extMem_out: *mut CUexternalMemory,
            memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
        ) -> CUresult;

        /// Gives a part of imported memory an address. Free it with [`cuMemFree_v2`]. Since 11.8.
        pub fn cuExternalMemoryGetMappedBuffer(
            devPtr: *mut CUdeviceptr,
            extMem: CUexternalMemory,
            bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
        ) -> CUresult;

        /// Views an image in imported memory. Free it with [`cuMipmappedArrayDestroy`]. Since 11.8.
        pub fn cuExternalMemoryGetMappedMipmappedArray(
            mipmap: *mut CUmipmappedArray,
            extMem: CUexternalMemory,
            mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC,
        ) -> CUresult;

        /// Closes an import. It does not free the buffers and mipmaps mapped from it. Since 11.8.
        pub fn cuDestroyExternalMemory(extMem: CUexternalMemory) -> CUresult;
    }
);
