//! Where memory lives and who may reach it, in the driver API.

use common_types::scalars::*;

common_types::enums!(
    /// The kind of place that a [`CUmemLocation`] names. Since 11.8.
    #[alias(CUmemLocationType_enum)]
    #[derive(PartialOrd, Ord)]
    #[repr(u32)]
    pub enum CUmemLocationType {
        CU_MEM_LOCATION_TYPE_INVALID = 0,
        /// Since 13.0.
        CU_MEM_LOCATION_TYPE_NONE = 0,
        /// `id` is a device ordinal.
        CU_MEM_LOCATION_TYPE_DEVICE = 1,
        /// `id` is ignored. Since 12.4.
        CU_MEM_LOCATION_TYPE_HOST = 2,
        /// `id` is a NUMA node. Since 12.4.
        CU_MEM_LOCATION_TYPE_HOST_NUMA = 3,
        /// The NUMA node nearest to the calling thread; `id` is ignored. Since 12.4.
        CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT = 4,
        /// A device that this process cannot see. Since 13.5.
        CU_MEM_LOCATION_TYPE_INVISIBLE = 5,
        /// [`CUmemLocation::localized`] holds the place. Since 13.5.
        CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN = 6,
    }

    /// What a location may do with a mapped range. Since 11.8.
    #[alias(CUmemAccess_flags_enum)]
    #[derive(PartialOrd, Ord)]
    #[repr(u32)]
    #[flags]
    pub enum CUmemAccess_flags {
        CU_MEM_ACCESS_FLAGS_PROT_NONE = 0,
        CU_MEM_ACCESS_FLAGS_PROT_READ = 1,
        CU_MEM_ACCESS_FLAGS_PROT_READWRITE = 3,
    }
);

common_types::records!(
    /// A device, or a part of the host, that holds or reaches memory. Since 11.8.
    #[alias(CUmemLocation_st, CUmemLocation_v1)]
    #[layout(bits64(8, 4), bits32(8, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct CUmemLocation {
        #[offset(0, 0)]
        pub type_: CUmemLocationType,
        /// A device ordinal or a NUMA node, as `type_` says.
        #[offset(4, 4)]
        pub id: c_int,
    }

    /// One locality domain of one device: the type of [`CUmemLocation::localized`]. Since 13.5.
    #[layout(bits64(2, 1), bits32(2, 1))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct CUmemLocation_localized {
        #[offset(0, 0)]
        pub deviceId: c_uchar,
        #[offset(1, 1)]
        pub localityDomainId: c_uchar,
    }

    /// The access that one location has to a mapped range or a memory pool. Since 11.8.
    #[alias(CUmemAccessDesc, CUmemAccessDesc_v1)]
    #[layout(bits64(12, 4), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct CUmemAccessDesc_st {
        #[offset(0, 0)]
        pub location: CUmemLocation,
        #[offset(8, 8)]
        pub flags: CUmemAccess_flags,
    }
);

common_types::union_members!(
    impl CUmemLocation {
        /// The place, where `type_` is `CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN`. Since 13.5.
        #[overlays(id)]
        #[setter(set_localized)]
        pub fn localized(&self) -> CUmemLocation_localized;
    }
);
