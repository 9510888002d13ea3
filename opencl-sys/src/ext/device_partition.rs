//! Sub-devices, in the forms that came before or go beyond OpenCL 1.2's.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_EXT_DEVICE_FISSION_EXTENSION_NAME: &CStr = c"cl_ext_device_fission";
pub const CL_EXT_DEVICE_FISSION_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// An entry of the list that says how to split a device. Unlike the core's, it always has 64 bits.
pub type cl_device_partition_property_ext = cl_ulong;

pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;

pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;

pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;
/// A name is the index of a compute unit.
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;

pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 0x1;
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 0x2;
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 0x3;
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 0x4;
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 0x10;
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;

pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = !0;

pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &CStr =
    c"cl_intel_device_partition_by_names";
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// For `clCreateSubDevices`. A name is the index of a compute unit.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;

extension!(
    /// Sub-devices for OpenCL 1.1.
    #[extension("cl_ext_device_fission", exported)]
    pub struct ExtDeviceFission;
    unsafe extern "system" {
        /// Drops a reference to a sub-device. A whole device has no count.
        #[types(clReleaseDeviceEXT_t, clReleaseDeviceEXT_fn)]
        pub fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int;

        /// Adds a reference to a sub-device. A whole device has no count.
        #[types(clRetainDeviceEXT_t, clRetainDeviceEXT_fn)]
        pub fn clRetainDeviceEXT(device: cl_device_id) -> cl_int;

        /// Splits a device's compute units among new sub-devices, or counts those.
        #[types(clCreateSubDevicesEXT_t, clCreateSubDevicesEXT_fn)]
        pub fn clCreateSubDevicesEXT(
            in_device: cl_device_id,
            properties: *const cl_device_partition_property_ext,
            num_entries: cl_uint,
            out_devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;
    }
);
