//! The make-up of Intel's devices, their queues, and driver diagnostics.

use super::*;

pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr =
    c"cl_intel_device_attribute_query";
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A set of the optional instructions that a device has.
pub type cl_device_feature_capabilities_intel = cl_bitfield;

/// Dot products of four bytes.
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 1 << 0;
/// Systolic matrix products.
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 1 << 1;

pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;

pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &CStr = c"cl_intel_exec_by_local_thread";
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// One of the `cl_command_queue_properties`: commands run on the thread that enqueues them.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_bitfield = 1 << 31;

pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &CStr =
    c"cl_intel_queue_no_sync_operations";
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 1 << 29;

pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_NAME: &CStr =
    c"cl_intel_command_queue_families";
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A set of the commands that a family's queues take.
pub type cl_command_queue_capabilities_intel = cl_bitfield;

pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;

common_types::records!(
    /// A group of like hardware queues, such as the copy engines.
    #[alias(_cl_queue_family_properties_intel)]
    #[layout(bits64(88, 8), bits32(88, 8), i386(84, 4))]
    pub struct cl_queue_family_properties_intel {
        pub properties: cl_command_queue_properties,
        pub capabilities: cl_command_queue_capabilities_intel,
        /// How many queues it has.
        pub count: cl_uint,
        /// Ends in a zero.
        pub name: [c_char; CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL],
    }
);

/// Gives an array of [`cl_queue_family_properties_intel`].
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;
/// Its value is a position in the device's array of families.
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;
/// Its value is below the family's `count`.
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;

/// No bit set means every command, not none.
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL:
    cl_command_queue_capabilities_intel = 1 << 0;
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel =
    1 << 1;
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL:
    cl_command_queue_capabilities_intel = 1 << 2;
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL:
    cl_command_queue_capabilities_intel = 1 << 3;
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1 << 8;
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel =
    1 << 9;
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1 << 10;
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 1 << 11;
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1 << 12;
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1 << 13;
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 1 << 14;
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel =
    1 << 15;
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel =
    1 << 16;
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 1 << 24;
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 1 << 25;
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 1 << 26;

pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_NAME: &CStr = c"cl_intel_driver_diagnostics";
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A set of the kinds of performance remark that reach a context's callback.
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;

/// Its value is [`cl_diagnostic_verbose_level_intel`].
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;

pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 0xFF;
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 1 << 0;
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 1 << 1;
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 1 << 2;

pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_simultaneous_sharing";
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Gives zero-terminated runs of the sharing properties that one context can combine.
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;
/// Gives a `cl_uint`: the number of those runs.
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;

/// Its functions are with each API that it can share with.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query";
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);
