//! Cliques: the groups of devices in a fabric that can reach each other.

use super::*;

common_types::enums!(
    /// The way in which a clique's members reach each other's memory. Since 13.5.
    #[alias(CUcliqueType_enum)]
    #[repr(u32)]
    pub enum CUcliqueType {
        CU_CLIQUE_TYPE_UNICAST_POINTER = 0,
        CU_CLIQUE_TYPE_MULTICAST_POINTER = 1,
        CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT = 2,
        CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT = 3,
    }
);

common_types::records!(
    /// One clique of a cluster. Since 13.5.
    #[alias(CUcliqueInfo_st)]
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct CUcliqueInfo {
        pub type_: CUcliqueType,
        pub id: c_uint,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Identifies the cluster that a device is wired into. Since 13.5.
        pub fn cuDeviceGetFabricClusterUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;

        /// Tells how many entries [`cuDeviceGetCliqueInfo`] has to give. Since 13.5.
        pub fn cuDeviceGetCliqueCount(count: *mut usize, dev: CUdevice) -> CUresult;

        /// Lists a device's cliques. `count` goes in as the room, and comes out as the entries
        /// written. Since 13.5.
        pub fn cuDeviceGetCliqueInfo(
            cliqueInfo: *mut CUcliqueInfo,
            count: *mut usize,
            dev: CUdevice,
        ) -> CUresult;
    }
);
