//! Address ranges and physical memory, managed apart.

use super::*;

common_types::handles!(
    /// Physical memory that has no address until it is mapped. Since 6.4.
    pub type hipMemGenericAllocationHandle_t = *mut ihipMemGenericAllocationHandle;
);

common_types::enums!(
    /// What the `id` of a [`hipMemLocation`] means. Since 6.4.
    #[repr(u32)]
    pub enum hipMemLocationType {
        hipMemLocationTypeInvalid = 0,
        /// Since 7.2.
        hipMemLocationTypeNone = 0,
        /// A device's ordinal.
        hipMemLocationTypeDevice = 1,
        /// Nothing: the place is anywhere on the host. Since 7.2.
        hipMemLocationTypeHost = 2,
        /// A NUMA node's number. Since 7.2.
        hipMemLocationTypeHostNuma = 3,
        /// Nothing: the place is the calling thread's NUMA node. Since 7.2.
        hipMemLocationTypeHostNumaCurrent = 4,
    }

    /// What a device may do with a mapping. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipMemAccessFlags {
        hipMemAccessFlagsProtNone = 0,
        hipMemAccessFlagsProtRead = 1,
        hipMemAccessFlagsProtReadWrite = 3,
    }

    /// The nature of physical memory. Since 6.4.
    #[repr(u32)]
    pub enum hipMemAllocationType {
        hipMemAllocationTypeInvalid = 0,
        /// It stays where it was allocated.
        hipMemAllocationTypePinned = 1,
        /// Since 7.2.
        hipMemAllocationTypeUncached = 0x4000_0000,
    }

    /// The system handles that memory can be exported as. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipMemAllocationHandleType {
        hipMemHandleTypeNone = 0,
        hipMemHandleTypePosixFileDescriptor = 1,
        hipMemHandleTypeWin32 = 2,
        hipMemHandleTypeWin32Kmt = 4,
    }

    /// Whether to ask for the step that is required, or the one that is fastest. Since 6.4.
    #[repr(u32)]
    pub enum hipMemAllocationGranularity_flags {
        hipMemAllocationGranularityMinimum = 0,
        hipMemAllocationGranularityRecommended = 1,
    }

    /// The kind of handle in a [`hipArrayMapInfo`]. Since 6.4.
    #[repr(u32)]
    pub enum hipMemHandleType {
        hipMemHandleTypeGeneric = 0,
    }

    /// Whether a part of a sparse array gains or loses its memory. Since 6.4.
    #[repr(u32)]
    pub enum hipMemOperationType {
        hipMemOperationTypeMap = 1,
        hipMemOperationTypeUnmap = 2,
    }

    /// Which member of a [`hipArrayMapInfo_subresource`] is in use. Since 6.4.
    #[repr(u32)]
    pub enum hipArraySparseSubresourceType {
        hipArraySparseSubresourceTypeSparseLevel = 0,
        hipArraySparseSubresourceTypeMiptail = 1,
    }
);

common_types::records!(
    /// A device, or a part of the host. Since 6.4.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct hipMemLocation {
        pub type_: hipMemLocationType,
        pub id: c_int,
    }

    /// The rights of one location. Since 6.4.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct hipMemAccessDesc {
        pub location: hipMemLocation,
        pub flags: hipMemAccessFlags,
    }

    /// What kind of physical memory to create, and where. Since 6.4.
    #[layout(bits64(32, 8), bits32(24, 4))]
    pub struct hipMemAllocationProp {
        pub type_: hipMemAllocationType,
        /// How the memory may be exported.
        pub requestedHandleType: hipMemAllocationHandleType,
        pub location: hipMemLocation,
        /// Null unless a Windows handle is requested.
        pub win32HandleMetaData: *mut c_void,
        pub allocFlags: hipMemAllocationProp_allocFlags,
    }

    /// Further wishes for physical memory; all 0 for ordinary use. Since 6.4.
    #[layout(bits64(4, 2), bits32(4, 2))]
    pub struct hipMemAllocationProp_allocFlags {
        pub compressionType: c_uchar,
        pub gpuDirectRDMACapable: c_uchar,
        pub usage: c_ushort,
    }

    /// One change to the memory behind a sparse array. Since 6.4.
    #[layout(bits64(152, 8), bits32(144, 8), i386(136, 4))]
    pub struct hipArrayMapInfo {
        pub resourceType: hipResourceType,
        pub resource: hipArrayMapInfo_resource,
        pub subresourceType: hipArraySparseSubresourceType,
        pub subresource: hipArrayMapInfo_subresource,
        pub memOperationType: hipMemOperationType,
        pub memHandleType: hipMemHandleType,
        pub memHandle: hipArrayMapInfo_memHandle,
        /// Bytes into the physical memory.
        pub offset: c_ulonglong,
        pub deviceBitMask: c_uint,
        /// Must be 0.
        pub flags: c_uint,
        pub reserved: [c_uint; 2],
    }

    /// The sparse array to change. Since 6.4.
    #[layout(bits64(64, 8), bits32(60, 4))]
    pub union hipArrayMapInfo_resource {
        /// The struct itself, where CUDA has a handle.
        pub mipmap: hipMipmappedArray,
        pub array: hipArray_t,
    }

    /// The part of a sparse array to change. Since 6.4.
    #[layout(bits64(32, 8), bits32(32, 8), i386(32, 4))]
    pub union hipArrayMapInfo_subresource {
        pub sparseLevel: hipArrayMapInfo_subresource_sparseLevel,
        pub miptail: hipArrayMapInfo_subresource_miptail,
    }

    /// A box in one level and layer, in elements. Since 6.4.
    #[layout(bits64(32, 4), bits32(32, 4))]
    pub struct hipArrayMapInfo_subresource_sparseLevel {
        pub level: c_uint,
        pub layer: c_uint,
        pub offsetX: c_uint,
        pub offsetY: c_uint,
        pub offsetZ: c_uint,
        pub extentWidth: c_uint,
        pub extentHeight: c_uint,
        pub extentDepth: c_uint,
    }

    /// A run of bytes in the levels that are too small for tiles. Since 6.4.
    #[layout(bits64(24, 8), bits32(24, 8), i386(20, 4))]
    pub struct hipArrayMapInfo_subresource_miptail {
        pub layer: c_uint,
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
    }

    /// The physical memory to put behind a sparse array. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union hipArrayMapInfo_memHandle {
        pub memHandle: hipMemGenericAllocationHandle_t,
    }
);

common_types::union_members!(
    impl hipMemAllocationProp {
        /// CUDA's spelling of `requestedHandleType`. Since 7.2.
        #[overlays(requestedHandleType)]
        #[setter(set_requestedHandleTypes)]
        pub fn requestedHandleTypes(&self) -> hipMemAllocationHandleType;
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Gives the step that sizes and addresses of such memory are multiples of. Since 6.4.
        pub fn hipMemGetAllocationGranularity(
            granularity: *mut usize,
            prop: *const hipMemAllocationProp,
            option: hipMemAllocationGranularity_flags,
        ) -> hipError_t;

        /// Sets aside addresses with no memory behind them. `addr` is a wish, or null; `flags`
        /// must be 0. Since 6.4.
        pub fn hipMemAddressReserve(
            ptr: *mut *mut c_void,
            size: usize,
            alignment: usize,
            addr: *mut c_void,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Gives back a whole reservation, once nothing is mapped in it. Since 6.4.
        pub fn hipMemAddressFree(devPtr: *mut c_void, size: usize) -> hipError_t;

        /// Allocates physical memory for [`hipMemMap`]. `flags` must be 0. Since 6.4.
        pub fn hipMemCreate(
            handle: *mut hipMemGenericAllocationHandle_t,
            size: usize,
            prop: *const hipMemAllocationProp,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Drops one reference to physical memory. Since 6.4.
        pub fn hipMemRelease(handle: hipMemGenericAllocationHandle_t) -> hipError_t;

        /// Puts physical memory behind reserved addresses. No device can use them before
        /// [`hipMemSetAccess`]. Since 6.4.
        pub fn hipMemMap(
            ptr: *mut c_void,
            size: usize,
            offset: usize,
            handle: hipMemGenericAllocationHandle_t,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Undoes a [`hipMemMap`]. The addresses stay reserved. Since 6.4.
        pub fn hipMemUnmap(ptr: *mut c_void, size: usize) -> hipError_t;

        /// Gives `count` locations their rights on a mapped range. Since 6.4.
        pub fn hipMemSetAccess(
            ptr: *mut c_void,
            size: usize,
            desc: *const hipMemAccessDesc,
            count: usize,
        ) -> hipError_t;

        /// Gives a location's [`hipMemAccessFlags`] at an address, widened to 64 bits. Since 6.4.
        pub fn hipMemGetAccess(
            flags: *mut c_ulonglong,
            location: *const hipMemLocation,
            ptr: *mut c_void,
        ) -> hipError_t;

        /// Finds the physical memory behind an address, for [`hipMemRelease`] to drop. Since 6.4.
        pub fn hipMemRetainAllocationHandle(
            handle: *mut hipMemGenericAllocationHandle_t,
            addr: *mut c_void,
        ) -> hipError_t;

        /// Reads back what physical memory was created with. Since 6.4.
        pub fn hipMemGetAllocationPropertiesFromHandle(
            prop: *mut hipMemAllocationProp,
            handle: hipMemGenericAllocationHandle_t,
        ) -> hipError_t;

        /// Writes a system handle for physical memory, which the caller must close. Since 6.4.
        pub fn hipMemExportToShareableHandle(
            shareableHandle: *mut c_void,
            handle: hipMemGenericAllocationHandle_t,
            handleType: hipMemAllocationHandleType,
            flags: c_ulonglong,
        ) -> hipError_t;

        /// Opens physical memory that another process has exported. Since 6.4.
        pub fn hipMemImportFromShareableHandle(
            handle: *mut hipMemGenericAllocationHandle_t,
            osHandle: *mut c_void,
            shHandleType: hipMemAllocationHandleType,
        ) -> hipError_t;

        /// Would queue changes to sparse arrays; AMD answers `hipErrorNotSupported`. Since 6.4.
        pub fn hipMemMapArrayAsync(
            mapInfoList: *mut hipArrayMapInfo,
            count: c_uint,
            stream: hipStream_t,
        ) -> hipError_t;
    }
);
