//! Memory that another API has exported.

use super::*;

/// Imported memory. HIP makes it an untyped pointer. Since 6.4.
pub type hipExternalMemory_t = *mut c_void;

/// The exporter allocated the memory for one image or buffer alone. Since 6.4.
pub const hipExternalMemoryDedicated: c_uint = 0x1;

common_types::enums!(
    /// The kind of system handle that names the memory. Since 6.4.
    #[alias(hipExternalMemoryHandleType_enum)]
    #[repr(u32)]
    pub enum hipExternalMemoryHandleType {
        hipExternalMemoryHandleTypeOpaqueFd = 1,
        hipExternalMemoryHandleTypeOpaqueWin32 = 2,
        hipExternalMemoryHandleTypeOpaqueWin32Kmt = 3,
        hipExternalMemoryHandleTypeD3D12Heap = 4,
        hipExternalMemoryHandleTypeD3D12Resource = 5,
        hipExternalMemoryHandleTypeD3D11Resource = 6,
        hipExternalMemoryHandleTypeD3D11ResourceKmt = 7,
        hipExternalMemoryHandleTypeNvSciBuf = 8,
    }
);

common_types::records!(
    /// The memory to import. Since 6.4.
    #[alias(hipExternalMemoryHandleDesc_st)]
    #[layout(bits64(104, 8), bits32(96, 8), i386(88, 4))]
    pub struct hipExternalMemoryHandleDesc {
        pub type_: hipExternalMemoryHandleType,
        pub handle: hipExternalMemoryHandleDesc_handle,
        /// In bytes.
        pub size: c_ulonglong,
        /// 0 or [`hipExternalMemoryDedicated`].
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// The memory's handle, in the form that `type_` names. Since 6.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub union hipExternalMemoryHandleDesc_handle {
        pub fd: c_int,
        pub win32: hipExternalMemoryHandleDesc_handle_win32,
        pub nvSciBufObject: *const c_void,
    }

    /// Windows memory, by handle or by name, with the other left null. Since 6.4.
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct hipExternalMemoryHandleDesc_handle_win32 {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }

    /// A run of bytes in imported memory. Since 6.4.
    #[alias(hipExternalMemoryBufferDesc_st)]
    #[layout(bits64(88, 8), bits32(88, 8), i386(84, 4))]
    pub struct hipExternalMemoryBufferDesc {
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 16],
    }

    /// An image in imported memory, which must be described as its exporter laid it out. Since 6.4.
    #[alias(hipExternalMemoryMipmappedArrayDesc_st)]
    #[layout(bits64(64, 8), bits32(48, 8), i386(48, 4))]
    pub struct hipExternalMemoryMipmappedArrayDesc {
        /// In bytes.
        pub offset: c_ulonglong,
        pub formatDesc: hipChannelFormatDesc,
        /// Of the largest level, in elements.
        pub extent: hipExtent,
        /// [`hipArrayLayered`] and its kin.
        pub flags: c_uint,
        pub numLevels: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Opens another API's memory on the current device, with no address yet. Since 6.4.
        pub fn hipImportExternalMemory(
            extMem_out: *mut hipExternalMemory_t,
            memHandleDesc: *const hipExternalMemoryHandleDesc,
        ) -> hipError_t;

        /// Gives a device address for a run of imported bytes. Since 6.4.
        pub fn hipExternalMemoryGetMappedBuffer(
            devPtr: *mut *mut c_void,
            extMem: hipExternalMemory_t,
            bufferDesc: *const hipExternalMemoryBufferDesc,
        ) -> hipError_t;

        /// Views imported memory as a mipmapped array. The headers declare it, but the Linux
        /// libraries of 6.4 and 7.2 lack it. Since 6.4.
        pub fn hipExternalMemoryGetMappedMipmappedArray(
            mipmap: *mut hipMipmappedArray_t,
            extMem: hipExternalMemory_t,
            mipmapDesc: *const hipExternalMemoryMipmappedArrayDesc,
        ) -> hipError_t;

        /// Closes an import. The exporter keeps its memory. Since 6.4.
        pub fn hipDestroyExternalMemory(extMem: hipExternalMemory_t) -> hipError_t;
    }
);
