//! One device reaching the memory of another.

use super::prelude::*;

common_types::enums!(
    /// A property of the link from one device to another. Since 11.8.
    #[alias(CUdevice_P2PAttribute_enum)]
    #[repr(u32)]
    pub enum CUdevice_P2PAttribute {
        /// Has meaning only beside that of another link.
        CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK = 1,
        CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED = 2,
        CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED = 3,
        CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED = 4,
        /// Deprecated: use `..._CUDA_ARRAY_ACCESS_SUPPORTED`.
        CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED = 4,
        /// [`cuDeviceGetP2PAtomicCapabilities`] tells which. Since 13.0.
        CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 5,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives 1 if contexts on `dev` could be given access to `peerDev`'s memory. Since 11.8.
        pub fn cuDeviceCanAccessPeer(
            canAccessPeer: *mut c_int,
            dev: CUdevice,
            peerDev: CUdevice,
        ) -> CUresult;

        /// Lets the current context use the allocations of `peerContext`, but not the reverse.
        /// `Flags` must be 0. Since 11.8.
        pub fn cuCtxEnablePeerAccess(peerContext: CUcontext, Flags: c_uint) -> CUresult;

        /// Undoes [`cuCtxEnablePeerAccess`]. Since 11.8.
        pub fn cuCtxDisablePeerAccess(peerContext: CUcontext) -> CUresult;

        /// Gives a property of the link between two different devices. Since 11.8.
        pub fn cuDeviceGetP2PAttribute(
            value: *mut c_int,
            attrib: CUdevice_P2PAttribute,
            srcDevice: CUdevice,
            dstDevice: CUdevice,
        ) -> CUresult;

        /// Writes, for each of `count` operations, the [`CUatomicOperationCapability`] bits of the
        /// link between two devices. Since 13.0.
        pub fn cuDeviceGetP2PAtomicCapabilities(
            capabilities: *mut c_uint,
            operations: *const CUatomicOperation,
            count: c_uint,
            srcDevice: CUdevice,
            dstDevice: CUdevice,
        ) -> CUresult;
    }
);
