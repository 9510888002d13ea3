//! One device's access to another's memory.

use super::*;

common_types::enums!(
    /// A fact about the link from one device to another. Since 6.4.
    #[repr(u32)]
    pub enum hipDeviceP2PAttr {
        hipDevP2PAttrPerformanceRank = 0,
        hipDevP2PAttrAccessSupported = 1,
        hipDevP2PAttrNativeAtomicSupported = 2,
        hipDevP2PAttrHipArrayAccessSupported = 3,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Gives 1 if `deviceId` could map the peer's memory. No device is its own peer. Since 6.4.
        pub fn hipDeviceCanAccessPeer(
            canAccessPeer: *mut c_int,
            deviceId: c_int,
            peerDeviceId: c_int,
        ) -> hipError_t;

        /// Lets the current device use the peer's allocations, in that direction only. `flags`
        /// must be 0. Since 6.4.
        pub fn hipDeviceEnablePeerAccess(peerDeviceId: c_int, flags: c_uint) -> hipError_t;

        /// Undoes [`hipDeviceEnablePeerAccess`]. Since 6.4.
        pub fn hipDeviceDisablePeerAccess(peerDeviceId: c_int) -> hipError_t;

        /// Reads one fact about the link between two different devices. Since 6.4.
        pub fn hipDeviceGetP2PAttribute(
            value: *mut c_int,
            attr: hipDeviceP2PAttr,
            srcDevice: c_int,
            dstDevice: c_int,
        ) -> hipError_t;

        /// Tells how two devices are wired, as HSA's `hsa_amd_link_info_type_t`, and how far apart
        /// they are. Since 6.4.
        pub fn hipExtGetLinkTypeAndHopCount(
            device1: c_int,
            device2: c_int,
            linktype: *mut u32,
            hopcount: *mut u32,
        ) -> hipError_t;
    }
);
