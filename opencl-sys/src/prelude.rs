//! The names that more than one topic uses. A glob of the whole API in each topic would slow
//! the build.

pub(crate) use core::ffi::CStr;

pub(crate) use common_types::scalars::*;

pub(crate) use crate::macros::core_functions;
pub(crate) use crate::rust_only::*;
// Doc links may name anything.
#[cfg(doc)]
pub(crate) use crate::*;
pub(crate) use crate::{
    CL_MAKE_VERSION, CL_VERSION_MAJOR, CL_VERSION_MINOR, CL_VERSION_PATCH, cl_bitfield, cl_bool,
    cl_channel_order, cl_channel_type, cl_command_buffer_flags_khr, cl_command_buffer_khr,
    cl_command_buffer_properties_khr, cl_command_buffer_state_khr, cl_command_properties_khr,
    cl_command_queue, cl_command_queue_properties, cl_command_type, cl_context, cl_context_info,
    cl_context_properties, cl_device_command_buffer_capabilities_khr, cl_device_id, cl_device_info,
    cl_device_partition_property, cl_device_type, cl_event, cl_event_info, cl_image_desc,
    cl_image_format, cl_image_info, cl_int, cl_kernel, cl_kernel_exec_info, cl_kernel_info,
    cl_kernel_sub_group_info, cl_kernel_work_group_info, cl_map_flags, cl_mem, cl_mem_flags,
    cl_mem_info, cl_mem_migration_flags, cl_mem_object_type, cl_mem_properties,
    cl_mutable_command_khr, cl_platform_id, cl_platform_info, cl_program, cl_program_binary_type,
    cl_program_info, cl_properties, cl_queue_properties, cl_sampler_properties,
    cl_svm_alloc_properties_khr, cl_uchar, cl_uint, cl_ulong, cl_version,
};
