//! Where memory lives and who may reach it.

use super::*;

common_types::enums!(
    /// The kind of place that a [`cudaMemLocation`] names. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemLocationType {
        cudaMemLocationTypeInvalid = 0,
        /// No preference, for a pool of managed memory. Since 13.0.
        cudaMemLocationTypeNone = 0,
        /// `id` is a device ordinal.
        cudaMemLocationTypeDevice = 1,
        /// `id` is ignored. Since 12.4.
        cudaMemLocationTypeHost = 2,
        /// `id` is a NUMA node. Since 12.4.
        cudaMemLocationTypeHostNuma = 3,
        /// The NUMA node nearest to the calling thread; `id` is ignored. Since 12.4.
        cudaMemLocationTypeHostNumaCurrent = 4,
        /// A device that this process cannot see. Since 13.5.
        cudaMemLocationTypeInvisible = 5,
        /// [`cudaMemLocation::localized`] holds the place. Since 13.5.
        cudaMemLocationTypeDeviceLocalityDomain = 6,
    }

    /// What a location may do with a pool's memory. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaMemAccessFlags {
        cudaMemAccessFlagsProtNone = 0,
        cudaMemAccessFlagsProtRead = 1,
        cudaMemAccessFlagsProtReadWrite = 3,
    }
);

common_types::records!(
    /// A device, or a part of the host, that holds or reaches memory. Since 12.0.
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct cudaMemLocation {
        pub type_: cudaMemLocationType,
        /// A device ordinal or a NUMA node, as `type_` says.
        pub id: c_int,
    }

    /// One locality domain of one device: the type of [`cudaMemLocation::localized`]. Since 13.5.
    #[layout(bits64(2, 1), bits32(2, 1))]
    pub struct cudaMemLocation_localized {
        pub deviceId: c_uchar,
        pub localityDomainId: c_uchar,
    }

    /// The access that one location has to a pool or to a graph's allocation. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct cudaMemAccessDesc {
        pub location: cudaMemLocation,
        pub flags: cudaMemAccessFlags,
    }
);

common_types::union_members!(
    impl cudaMemLocation {
        /// The place, where `type_` is `cudaMemLocationTypeDeviceLocalityDomain`. Since 13.5.
        #[overlays(id)]
        #[setter(set_localized)]
        pub fn localized(&self) -> cudaMemLocation_localized;
    }
);
