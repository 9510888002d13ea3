//! `cl_khr_command_buffer_mutable_dispatch`: changing a recorded kernel launch.

use common_types::scalars::*;

use crate::*;

/// A recorded command that can still be changed. Its command buffer owns it.
pub type cl_mutable_command_khr = *mut c_void;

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
