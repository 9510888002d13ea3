//! One device's access to another's memory.

use super::*;

/// The only flags that `cudaDeviceEnablePeerAccess` takes.
pub const cudaPeerAccessDefault: c_uint = 0x00;

common_types::enums!(
    /// A number that describes the link from one device to another. Since 12.0.
    #[repr(u32)]
    pub enum cudaDeviceP2PAttr {
        /// Lower is faster.
        cudaDevP2PAttrPerformanceRank = 1,
        cudaDevP2PAttrAccessSupported = 2,
        cudaDevP2PAttrNativeAtomicSupported = 3,
        cudaDevP2PAttrCudaArrayAccessSupported = 4,
        /// Since 13.0.
        cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives 1 if `device` could map the memory of `peerDevice`, otherwise 0. Since 12.0.
        pub fn cudaDeviceCanAccessPeer(
            canAccessPeer: *mut c_int,
            device: c_int,
            peerDevice: c_int,
        ) -> cudaError_t;

        /// Lets the current device's kernels reach the peer's memory, in that direction only.
        /// Since 12.0.
        pub fn cudaDeviceEnablePeerAccess(peerDevice: c_int, flags: c_uint) -> cudaError_t;

        /// Unmaps the peer's memory from the current device. Since 12.0.
        pub fn cudaDeviceDisablePeerAccess(peerDevice: c_int) -> cudaError_t;

        /// Gives one number about the link between two different devices. Since 12.0.
        pub fn cudaDeviceGetP2PAttribute(
            value: *mut c_int,
            attr: cudaDeviceP2PAttr,
            srcDevice: c_int,
            dstDevice: c_int,
        ) -> cudaError_t;
    }
);
