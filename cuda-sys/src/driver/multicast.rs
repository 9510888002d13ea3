//! Multicast objects: one address range with a replica on each of several devices.

use super::prelude::*;

common_types::enums!(
    /// Which answer [`cuMulticastGetGranularity`] gives. Since 12.4.
    #[alias(CUmulticastGranularity_flags_enum)]
    #[repr(u32)]
    pub enum CUmulticastGranularity_flags {
        CU_MULTICAST_GRANULARITY_MINIMUM = 0x0,
        CU_MULTICAST_GRANULARITY_RECOMMENDED = 0x1,
    }
);

common_types::records!(
    /// How many replicas a multicast object has, and how large. Since 12.4.
    #[alias(CUmulticastObjectProp_st, CUmulticastObjectProp_v1)]
    #[layout(bits64(32, 8), bits32(24, 8), i386(24, 4))]
    pub struct CUmulticastObjectProp {
        pub numDevices: c_uint,
        /// Bytes on each device.
        pub size: usize,
        /// [`CUmemAllocationHandleType`] bits.
        pub handleTypes: c_ulonglong,
        /// Must be 0.
        pub flags: c_ulonglong,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes an object with no devices yet. Map, export and release its handle like one from
        /// [`cuMemCreate`]. Since 12.4.
        pub fn cuMulticastCreate(
            mcHandle: *mut CUmemGenericAllocationHandle,
            prop: *const CUmulticastObjectProp,
        ) -> CUresult;

        /// Enrols a device for good. Binding and mapping block until all have joined. Since 12.4.
        pub fn cuMulticastAddDevice(
            mcHandle: CUmemGenericAllocationHandle,
            dev: CUdevice,
        ) -> CUresult;

        /// Makes physical memory a part of its own device's replica. `flags` must be 0. Since 12.4.
        pub fn cuMulticastBindMem(
            mcHandle: CUmemGenericAllocationHandle,
            mcOffset: usize,
            memHandle: CUmemGenericAllocationHandle,
            memOffset: usize,
            size: usize,
            flags: c_ulonglong,
        ) -> CUresult;

        /// [`cuMulticastBindMem`], for the replica of `dev`. Since 13.5.
        pub fn cuMulticastBindMem_v2(
            mcHandle: CUmemGenericAllocationHandle,
            dev: CUdevice,
            mcOffset: usize,
            memHandle: CUmemGenericAllocationHandle,
            memOffset: usize,
            size: usize,
            flags: c_ulonglong,
        ) -> CUresult;

        /// [`cuMulticastBindMem`], given the address of mapped or pooled memory. Since 12.4.
        pub fn cuMulticastBindAddr(
            mcHandle: CUmemGenericAllocationHandle,
            mcOffset: usize,
            memptr: CUdeviceptr,
            size: usize,
            flags: c_ulonglong,
        ) -> CUresult;

        /// [`cuMulticastBindAddr`], for the replica of `dev`. Since 13.5.
        pub fn cuMulticastBindAddr_v2(
            mcHandle: CUmemGenericAllocationHandle,
            dev: CUdevice,
            mcOffset: usize,
            memptr: CUdeviceptr,
            size: usize,
            flags: c_ulonglong,
        ) -> CUresult;

        /// Takes memory out of a device's replica. Give the offset and size with which it was
        /// bound. Since 12.4.
        pub fn cuMulticastUnbind(
            mcHandle: CUmemGenericAllocationHandle,
            dev: CUdevice,
            mcOffset: usize,
            size: usize,
        ) -> CUresult;

        /// Gives the unit, in bytes, of sizes and offsets for such an object. Since 12.4.
        pub fn cuMulticastGetGranularity(
            granularity: *mut usize,
            prop: *const CUmulticastObjectProp,
            option: CUmulticastGranularity_flags,
        ) -> CUresult;
    }
);
