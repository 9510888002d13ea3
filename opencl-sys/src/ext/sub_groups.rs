//! Sub-groups: the work-items that run in step.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &CStr = c"cl_khr_subgroups";
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Takes a local size, and gives a `size_t`.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// Takes a local size, and gives a `size_t`.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;

pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_named_barrier";
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `cl_uint`, for one work-group.
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;

pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_NAME: &CStr =
    c"cl_intel_required_subgroup_size";
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Gives an array of `size_t`.
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;
/// Gives a `cl_ulong`, in bytes.
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;
/// Gives a `size_t`: what the kernel's attribute demands, or 0.
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;

// These add to the kernel language only.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_ballot";
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &CStr =
    c"cl_khr_subgroup_clustered_reduce";
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_extended_types";
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr =
    c"cl_khr_subgroup_non_uniform_arithmetic";
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &CStr =
    c"cl_khr_subgroup_non_uniform_vote";
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_rotate";
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle";
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &CStr =
    c"cl_khr_subgroup_shuffle_relative";
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

extension!(
    /// Sub-group queries for OpenCL 2.0.
    #[extension("cl_khr_subgroups", exported)]
    pub struct KhrSubgroups;
    unsafe extern "system" {
        /// Tells how a work-group of a given size would divide into sub-groups. Deprecated: use
        /// `clGetKernelSubGroupInfo`.
        #[types(clGetKernelSubGroupInfoKHR_t, clGetKernelSubGroupInfoKHR_fn)]
        pub fn clGetKernelSubGroupInfoKHR(
            in_kernel: cl_kernel,
            in_device: cl_device_id,
            param_name: cl_kernel_sub_group_info,
            input_value_size: size_t,
            input_value: *const c_void,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
