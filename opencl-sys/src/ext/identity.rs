//! Telling which device, driver and version this is.

use crate::prelude::*;

pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &CStr = c"cl_khr_device_uuid";
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_UUID_SIZE_KHR: usize = 16;
pub const CL_LUID_SIZE_KHR: usize = 8;

/// Gives [`CL_UUID_SIZE_KHR`] bytes, which match the device across APIs.
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;
/// Gives [`CL_UUID_SIZE_KHR`] bytes.
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;
/// Gives a `cl_bool`: whether the LUID and the node mask mean anything.
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;
/// Gives [`CL_LUID_SIZE_KHR`] bytes: Windows' identifier of the adapter.
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;
/// Gives a `cl_uint`.
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;

pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &CStr = c"cl_khr_pci_bus_info";
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

common_types::records!(
    /// A PCI address.
    #[alias(_cl_device_pci_bus_info_khr)]
    #[layout(bits64(16, 4), bits32(16, 4))]
    pub struct cl_device_pci_bus_info_khr {
        pub pci_domain: cl_uint,
        pub pci_bus: cl_uint,
        pub pci_device: cl_uint,
        pub pci_function: cl_uint,
    }
);

/// Gives a [`cl_device_pci_bus_info_khr`].
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;

pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &CStr = c"cl_khr_extended_versioning";
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// [`cl_version`] for drivers older than OpenCL 3.0.
pub type cl_version_khr = cl_uint;

pub const CL_VERSION_MAJOR_BITS_KHR: cl_version_khr = 10;
pub const CL_VERSION_MINOR_BITS_KHR: cl_version_khr = 10;
pub const CL_VERSION_PATCH_BITS_KHR: cl_version_khr = 12;
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version_khr = 0x3FF;
pub const CL_VERSION_MINOR_MASK_KHR: cl_version_khr = 0x3FF;
pub const CL_VERSION_PATCH_MASK_KHR: cl_version_khr = 0xFFF;

/// The same as [`CL_MAKE_VERSION`].
#[inline]
pub const fn CL_MAKE_VERSION_KHR(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version_khr {
    CL_MAKE_VERSION(major, minor, patch)
}

/// The same as [`CL_VERSION_MAJOR`].
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: cl_version_khr) -> cl_uint {
    CL_VERSION_MAJOR(version)
}

/// The same as [`CL_VERSION_MINOR`].
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: cl_version_khr) -> cl_uint {
    CL_VERSION_MINOR(version)
}

/// The same as [`CL_VERSION_PATCH`].
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: cl_version_khr) -> cl_uint {
    CL_VERSION_PATCH(version)
}

pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;

common_types::records!(
    /// [`cl_name_version`] for drivers older than OpenCL 3.0.
    #[alias(_cl_name_version_khr)]
    #[layout(bits64(68, 4), bits32(68, 4))]
    pub struct cl_name_version_khr {
        pub version: cl_version_khr,
        /// Ends in a zero.
        pub name: [c_char; CL_NAME_VERSION_MAX_NAME_SIZE_KHR],
    }
);

pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x0906;
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x0907;

pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;
