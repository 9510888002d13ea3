//! Logical endpoints: remote memory named by a number and an offset instead of an address.

use super::*;

/// This process's number for a logical endpoint. Since 13.5.
pub type CUlogicalEndpointId = cuuint32_t;

common_types::enums!(
    /// Whether one device or several hold an endpoint's memory. Since 13.5.
    #[alias(CUlogicalEndpointType_enum)]
    #[repr(u32)]
    pub enum CUlogicalEndpointType {
        CU_LOGICAL_ENDPOINT_TYPE_INVALID = 0,
        CU_LOGICAL_ENDPOINT_TYPE_UNICAST = 1,
        CU_LOGICAL_ENDPOINT_TYPE_MULTICAST = 2,
    }

    /// The forms in which an endpoint can pass to another process. Since 13.5.
    #[alias(CUlogicalEndpointIpcHandleType_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUlogicalEndpointIpcHandleType {
        CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE = 0,
        /// A [`CUlogicalEndpointFabricHandle`].
        CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC = 1,
    }

    /// Abilities that an endpoint must be created with. Since 13.5.
    #[alias(CUlogicalEndpointFlag_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUlogicalEndpointFlag {
        CU_LOGICAL_ENDPOINT_FLAG_NONE = 0x0,
        CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS = 0x1,
    }
);

common_types::records!(
    /// Plain bytes that stand for an endpoint in another process. Since 13.5.
    #[alias(CUlogicalEndpointFabricHandle_st)]
    #[layout(bits64(64, 1), bits32(64, 1))]
    pub struct CUlogicalEndpointFabricHandle {
        pub data: [c_uchar; CU_IPC_HANDLE_SIZE],
    }

    /// What [`cuLogicalEndpointCreate`] makes. Since 13.5.
    #[alias(CUlogicalEndpointProp_struct)]
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct CUlogicalEndpointProp {
        pub type_: CUlogicalEndpointType,
        /// Nameless in C.
        pub devices: CUlogicalEndpointProp_devices,
        /// In bytes.
        pub size: c_ulonglong,
        /// [`CUlogicalEndpointIpcHandleType`] bits.
        pub ipcHandleTypes: c_uint,
        /// [`CUlogicalEndpointFlag`] bits.
        pub flags: c_uint,
    }

    /// Who holds the memory, in the member that [`CUlogicalEndpointProp::type_`] selects.
    /// Since 13.5.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub union CUlogicalEndpointProp_devices {
        pub unicast: CUlogicalEndpointProp_devices_unicast,
        pub multicast: CUlogicalEndpointProp_devices_multicast,
    }

    /// The one device behind an endpoint. Since 13.5.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct CUlogicalEndpointProp_devices_unicast {
        pub device: CUdevice,
    }

    /// How many devices will join through [`cuLogicalEndpointAddDevice`]. Since 13.5.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct CUlogicalEndpointProp_devices_multicast {
        pub numDevices: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Sets `count` consecutive numbers aside for endpoints, and gives the first. Since 13.5.
        pub fn cuLogicalEndpointIdReserve(
            baseLeId: *mut CUlogicalEndpointId,
            count: cuuint32_t,
        ) -> CUresult;

        /// Gives back reserved numbers, none of which may still have an endpoint. Since 13.5.
        pub fn cuLogicalEndpointIdRelease(
            baseLeId: CUlogicalEndpointId,
            count: cuuint32_t,
        ) -> CUresult;

        /// Starts to build an endpoint under a reserved number. Poll [`cuLogicalEndpointQuery`]
        /// before using it. Since 13.5.
        pub fn cuLogicalEndpointCreate(
            leId: CUlogicalEndpointId,
            prop: *const CUlogicalEndpointProp,
        ) -> CUresult;

        /// Enrols a device in a multicast endpoint for good. Binding needs them all. Since 13.5.
        pub fn cuLogicalEndpointAddDevice(leId: CUlogicalEndpointId, dev: CUdevice) -> CUresult;

        /// Ends this process's hold on an endpoint, and its bindings. The number stays reserved.
        /// Since 13.5.
        pub fn cuLogicalEndpointDestroy(leId: CUlogicalEndpointId) -> CUresult;

        /// [`cuLogicalEndpointBindMem`], given the address of mapped or pooled memory. Since 13.5.
        pub fn cuLogicalEndpointBindAddr(
            leId: CUlogicalEndpointId,
            dev: CUdevice,
            offset: cuuint64_t,
            ptr: *mut c_void,
            size: cuuint64_t,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Puts physical memory behind `size` bytes of an endpoint. [`cuLogicalEndpointGetLimits`]
        /// gives the unit of the size and both offsets. Since 13.5.
        pub fn cuLogicalEndpointBindMem(
            leId: CUlogicalEndpointId,
            dev: CUdevice,
            offset: cuuint64_t,
            memHandle: CUmemGenericAllocationHandle,
            memOffset: cuuint64_t,
            size: cuuint64_t,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Removes whole bindings of one device, never a part of one. Since 13.5.
        pub fn cuLogicalEndpointUnbind(
            leId: CUlogicalEndpointId,
            dev: CUdevice,
            offset: cuuint64_t,
            size: cuuint64_t,
        ) -> CUresult;

        /// Writes a handle, of the type that `handleType` names, for another process. Since 13.5.
        pub fn cuLogicalEndpointExport(
            handle: *mut c_void,
            leId: CUlogicalEndpointId,
            handleType: CUlogicalEndpointIpcHandleType,
        ) -> CUresult;

        /// Opens another process's endpoint under a number reserved here. Since 13.5.
        pub fn cuLogicalEndpointImport(
            leId: CUlogicalEndpointId,
            handle: *const c_void,
            handleType: CUlogicalEndpointIpcHandleType,
        ) -> CUresult;

        /// Gives the unit of sizes and offsets for such an endpoint, and its greatest size, in
        /// bytes. Since 13.5.
        pub fn cuLogicalEndpointGetLimits(
            bindAlignment: *mut cuuint64_t,
            maxSize: *mut cuuint64_t,
            prop: *const CUlogicalEndpointProp,
        ) -> CUresult;

        /// Tells, without waiting, whether `count` endpoints from `leId` on are all ready. While it
        /// writes 0, using them is undefined. Since 13.5.
        pub fn cuLogicalEndpointQuery(
            leId: CUlogicalEndpointId,
            count: cuuint32_t,
            queryStatus: *mut c_int,
        ) -> CUresult;
    }
);
