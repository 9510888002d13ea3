//! What the runtime knows about an address.

use super::*;

common_types::enums!(
    /// One fact about an address. Each has its own type of answer. Since 6.4.
    #[repr(u32)]
    pub enum hipPointer_attribute {
        /// AMD does not implement it.
        HIP_POINTER_ATTRIBUTE_CONTEXT = 1,
        /// A [`hipMemoryType`].
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
        HIP_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        HIP_POINTER_ATTRIBUTE_HOST_POINTER = 4,
        /// AMD does not implement it.
        HIP_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
        HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
        HIP_POINTER_ATTRIBUTE_BUFFER_ID = 7,
        HIP_POINTER_ATTRIBUTE_IS_MANAGED = 8,
        HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE = 10,
        HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
        HIP_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
        HIP_POINTER_ATTRIBUTE_MAPPED = 13,
        HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
        HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
        HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
        HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
    }

    /// The kind of system handle to export an address range as. Since 7.2.
    #[repr(u32)]
    pub enum hipMemRangeHandleType {
        /// A Linux dma-buf descriptor, in an `int`.
        hipMemRangeHandleTypeDmaBufFd = 1,
    }

    /// Options for exporting an address range. Since 7.2.
    #[repr(u32)]
    #[flags]
    pub enum hipMemRangeFlags {
        hipMemRangeFlagDmaBufMappingTypePcie = 1,
    }
);

common_types::records!(
    /// Where the memory behind an address lives. Since 6.4.
    #[layout(bits64(32, 8), bits32(24, 4))]
    pub struct hipPointerAttribute_t {
        pub type_: hipMemoryType,
        pub device: c_int,
        /// The same byte as kernels address it.
        pub devicePointer: *mut c_void,
        /// The same byte as the host addresses it, or null.
        pub hostPointer: *mut c_void,
        pub isManaged: c_int,
        pub allocationFlags: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Tells what kind of memory an address lies in, and on which device. Since 6.4.
        pub fn hipPointerGetAttributes(
            attributes: *mut hipPointerAttribute_t,
            ptr: *const c_void,
        ) -> hipError_t;

        /// Reads one fact about an address. `data` must fit that fact's type. Since 6.4.
        pub fn hipPointerGetAttribute(
            data: *mut c_void,
            attribute: hipPointer_attribute,
            ptr: hipDeviceptr_t,
        ) -> hipError_t;

        /// [`hipPointerGetAttribute`] for several facts, with one destination each. Since 6.4.
        pub fn hipDrvPointerGetAttributes(
            numAttributes: c_uint,
            attributes: *mut hipPointer_attribute,
            data: *mut *mut c_void,
            ptr: hipDeviceptr_t,
        ) -> hipError_t;

        /// Changes `HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS` of an allocation. Since 6.4.
        pub fn hipPointerSetAttribute(
            value: *const c_void,
            attribute: hipPointer_attribute,
            ptr: hipDeviceptr_t,
        ) -> hipError_t;

        /// Gives the start and length of the allocation around `dptr`. Since 6.4.
        pub fn hipMemGetAddressRange(
            pbase: *mut hipDeviceptr_t,
            psize: *mut usize,
            dptr: hipDeviceptr_t,
        ) -> hipError_t;

        /// Gives the length of the allocation that `ptr` belongs to. Since 6.4.
        pub fn hipMemPtrGetInfo(ptr: *mut c_void, size: *mut usize) -> hipError_t;
    }
);
