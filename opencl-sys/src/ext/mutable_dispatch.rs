//! `cl_khr_command_buffer_mutable_dispatch`: changing a recorded kernel launch.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &CStr =
    c"cl_khr_command_buffer_mutable_dispatch";
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 9, 5);

/// Says which struct an entry of an update's `configs` points to.
pub type cl_command_buffer_update_type_khr = cl_uint;
/// A set of the parts of a launch that can be changed.
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;
/// A query of `clGetMutableCommandInfoKHR`.
pub type cl_mutable_command_info_khr = cl_uint;
/// A set of promises about later updates, which let the driver optimise.
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;

common_types::records!(
    /// A new value for one kernel argument.
    #[alias(_cl_mutable_dispatch_arg_khr)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cl_mutable_dispatch_arg_khr {
        #[offset(0, 0)]
        pub arg_index: cl_uint,
        /// In bytes; ignored for an SVM argument.
        #[offset(8, 4)]
        pub arg_size: size_t,
        /// Points to the value. For an SVM argument it is the value.
        #[offset(16, 8)]
        pub arg_value: *const c_void,
    }

    /// New execution information for a kernel, as `clSetKernelExecInfo` takes it.
    #[alias(_cl_mutable_dispatch_exec_info_khr)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct cl_mutable_dispatch_exec_info_khr {
        /// One of the `CL_KERNEL_EXEC_INFO_*` constants.
        #[offset(0, 0)]
        pub param_name: cl_uint,
        /// In bytes.
        #[offset(8, 4)]
        pub param_value_size: size_t,
        #[offset(16, 8)]
        pub param_value: *const c_void,
    }

    /// The changes to one recorded launch. A null list or size leaves that part as it is.
    #[alias(_cl_mutable_dispatch_config_khr)]
    #[layout(bits64(72, 8), bits32(44, 4))]
    pub struct cl_mutable_dispatch_config_khr {
        #[offset(0, 0)]
        pub command: cl_mutable_command_khr,
        #[offset(8, 4)]
        pub num_args: cl_uint,
        #[offset(12, 8)]
        pub num_svm_args: cl_uint,
        #[offset(16, 12)]
        pub num_exec_infos: cl_uint,
        /// The length of the three size lists: 0, or the number that was recorded.
        #[offset(20, 16)]
        pub work_dim: cl_uint,
        #[offset(24, 20)]
        pub arg_list: *const cl_mutable_dispatch_arg_khr,
        #[offset(32, 24)]
        pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
        #[offset(40, 28)]
        pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
        #[offset(48, 32)]
        pub global_work_offset: *const size_t,
        #[offset(56, 36)]
        pub global_work_size: *const size_t,
        #[offset(64, 40)]
        pub local_work_size: *const size_t,
    }
);

/// The same bit with two meanings. Up to revision 0.9.7 of `cl_khr_command_buffer`, a buffer needs
/// it to be submitted again before it has completed. From 0.9.8, only if nothing orders the two
/// submissions, as an in-order queue or an event would.
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 1 << 0;
/// Without it, no command of the buffer can be updated.
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 1 << 1;
/// The device takes [`CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`], as its revision means it.
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR:
    cl_device_command_buffer_capabilities_khr = 1 << 2;
/// The recording has ended, but a launch still lacks arguments. Only from revision 0.9.5: with
/// `cl_khr_command_buffer` up to 0.9.7, this number is [`CL_COMMAND_BUFFER_STATE_PENDING_KHR`].
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;

pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;

/// Gives [`cl_mutable_dispatch_fields_khr`].
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;
/// Its value is [`cl_mutable_dispatch_fields_khr`]; by default, all that the device can change.
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;

pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 1 << 0;
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 1 << 1;
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 1 << 2;
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 1 << 3;
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 1 << 4;

pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;

/// The entry points to a [`cl_mutable_dispatch_config_khr`].
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;

/// Its value is [`cl_mutable_dispatch_asserts_khr`], for every launch of the buffer.
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;
/// Its value is [`cl_mutable_dispatch_asserts_khr`], for one launch.
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;
/// No update will launch more work-groups than were recorded.
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR:
    cl_mutable_dispatch_asserts_khr = 1 << 0;

extension!(
    /// Changing the sizes and arguments of recorded launches.
    ///
    /// Provisional. Revision 0.9.2 changed the update function and its struct, so the table loads
    /// for 0.9.2 to 0.9.5.
    #[extension("cl_khr_command_buffer_mutable_dispatch", revisions = &[
        CL_MAKE_VERSION(0, 9, 2)..=CL_MAKE_VERSION(0, 9, 5)
    ])]
    pub struct KhrCommandBufferMutableDispatch;
    unsafe extern "system" {
        /// Changes commands of a finalized, mutable buffer, for its later submissions.
        /// `config_types` and `configs` each have `num_configs` entries.
        #[types(clUpdateMutableCommandsKHR_t, clUpdateMutableCommandsKHR_fn)]
        pub fn clUpdateMutableCommandsKHR(
            command_buffer: cl_command_buffer_khr,
            num_configs: cl_uint,
            config_types: *const cl_command_buffer_update_type_khr,
            configs: *mut *const c_void,
        ) -> cl_int;

        /// Reads what a recorded command is set to now.
        #[types(clGetMutableCommandInfoKHR_t, clGetMutableCommandInfoKHR_fn)]
        pub fn clGetMutableCommandInfoKHR(
            command: cl_mutable_command_khr,
            param_name: cl_mutable_command_info_khr,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
