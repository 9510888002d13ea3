//! Kernels and their arguments.

use crate::prelude::*;

/// One entry point of a built program, with the arguments set so far. Since 1.0.
pub type cl_kernel = *mut c_void;
/// What to ask `clGetKernelInfo`. Since 1.0.
pub type cl_kernel_info = cl_uint;
/// What to ask `clGetKernelArgInfo`. Since 1.2.
pub type cl_kernel_arg_info = cl_uint;
/// The address space of a kernel's parameter. Since 1.2.
pub type cl_kernel_arg_address_qualifier = cl_uint;
/// Whether a kernel reads or writes an image or pipe parameter. Since 1.2.
pub type cl_kernel_arg_access_qualifier = cl_uint;
/// The qualifiers in the type of a kernel's parameter, as flags. Since 1.2.
pub type cl_kernel_arg_type_qualifier = cl_bitfield;
/// What to ask `clGetKernelWorkGroupInfo`. Since 1.0.
pub type cl_kernel_work_group_info = cl_uint;
/// What to ask `clGetKernelSubGroupInfo`. Since 2.1.
pub type cl_kernel_sub_group_info = cl_uint;
/// What to tell `clSetKernelExecInfo`. Since 2.0.
pub type cl_kernel_exec_info = cl_uint;

/// A string.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;
/// A `cl_uint`.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;
/// A string: the `__attribute__`s in the source. Since 1.2.
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;

/// Since 1.2.
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;
/// Since 1.2.
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;
/// A string, without qualifiers. Since 1.2.
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;
/// A [`cl_kernel_arg_type_qualifier`], which has 64 bits. Since 1.2.
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;
/// A string. Since 1.2.
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;

/// Since 1.2.
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;
/// Since 1.2.
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;
/// Since 1.2.
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;
/// What a parameter passed by value has. Since 1.2.
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;

/// Since 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;
/// Since 1.2.
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;
/// Since 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;
/// Neither an image nor a pipe. Since 1.2.
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;

/// Since 1.2.
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;
/// Since 1.2.
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 1 << 0;
/// Since 1.2.
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 1 << 1;
/// Since 1.2.
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 1 << 2;
/// Since 2.0.
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 1 << 3;

/// A `size_t`: the most work-items that one group of this kernel can have.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;
/// Three `size_t`: the source's `reqd_work_group_size`, or zeros.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;
/// A `cl_ulong`, in bytes, with the `local` arguments set so far.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;
/// A `size_t`.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;
/// A `cl_ulong`: the bytes for one work-item.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;
/// Three `size_t`: the largest launch of a built-in kernel, or on a custom device. Since 1.2.
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;

/// From a local size to a `size_t`. Since 2.1.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;
/// From a local size to a `size_t`. Since 2.1.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;
/// From a `size_t` to a local size, which is zeros if none gives that count. Since 2.1.
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;
/// A `size_t`, with no input. Since 2.1.
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;
/// A `size_t`, with no input: the count that the code demands, or 0. Since 2.1.
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;

/// An array of the shared pointers that the kernel follows but gets as no argument. Since 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;
/// A `cl_bool`: whether the kernel may follow plain host pointers. Since 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;

core_functions!(
    unsafe extern "system" {
        /// Looks up a `kernel` function of a built program, and gives it an empty set of
        /// arguments. Since 1.0.
        #[types(clCreateKernel_t, clCreateKernel_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateKernel(
            program: cl_program,
            kernel_name: *const c_char,
            errcode_ret: *mut cl_int,
        ) -> cl_kernel;

        /// `clCreateKernel` for every entry point; with null `kernels` it only counts. Since 1.0.
        #[types(clCreateKernelsInProgram_t, clCreateKernelsInProgram_fn)]
        pub fn clCreateKernelsInProgram(
            program: cl_program,
            num_kernels: cl_uint,
            kernels: *mut cl_kernel,
            num_kernels_ret: *mut cl_uint,
        ) -> cl_int;

        /// Copies a kernel with its arguments, so that another thread can set its own. Since 2.1.
        #[types(clCloneKernel_t, clCloneKernel_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel;

        /// Takes one more reference to a kernel. Since 1.0.
        #[types(clRetainKernel_t, clRetainKernel_fn)]
        pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;

        /// Gives up one reference. Queued launches keep the kernel alive. Since 1.0.
        #[types(clReleaseKernel_t, clReleaseKernel_fn)]
        pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;

        /// Copies an argument from behind `arg_value`: for a buffer, pass a pointer to its
        /// [`cl_mem`]; for `local` memory, null and the size. Two threads must not set arguments
        /// of one kernel at once. Since 1.0.
        #[types(clSetKernelArg_t, clSetKernelArg_fn)]
        pub fn clSetKernelArg(
            kernel: cl_kernel,
            arg_index: cl_uint,
            arg_size: size_t,
            arg_value: *const c_void,
        ) -> cl_int;

        /// Sets a pointer argument to shared memory. Pass the address itself, not a pointer to it.
        /// Since 2.0.
        #[types(clSetKernelArgSVMPointer_t, clSetKernelArgSVMPointer_fn)]
        pub fn clSetKernelArgSVMPointer(
            kernel: cl_kernel,
            arg_index: cl_uint,
            arg_value: *const c_void,
        ) -> cl_int;

        /// Names the memory that a kernel reaches other than through its arguments. Since 2.0.
        #[types(clSetKernelExecInfo_t, clSetKernelExecInfo_fn)]
        pub fn clSetKernelExecInfo(
            kernel: cl_kernel,
            param_name: cl_kernel_exec_info,
            param_value_size: size_t,
            param_value: *const c_void,
        ) -> cl_int;

        /// Reads a kernel's name, number of arguments or program. Since 1.0.
        #[types(clGetKernelInfo_t, clGetKernelInfo_fn)]
        pub fn clGetKernelInfo(
            kernel: cl_kernel,
            param_name: cl_kernel_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Reads a parameter's name or type. Only a build from source with `-cl-kernel-arg-info`
        /// is sure to have them. Since 1.2.
        #[types(clGetKernelArgInfo_t, clGetKernelArgInfo_fn)]
        pub fn clGetKernelArgInfo(
            kernel: cl_kernel,
            arg_indx: cl_uint,
            param_name: cl_kernel_arg_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Reads a kernel's limits and use of memory on one device. Since 1.0.
        #[types(clGetKernelWorkGroupInfo_t, clGetKernelWorkGroupInfo_fn)]
        pub fn clGetKernelWorkGroupInfo(
            kernel: cl_kernel,
            device: cl_device_id,
            param_name: cl_kernel_work_group_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Asks how one device would cut a kernel's work-groups into sub-groups. Since 2.1.
        #[types(clGetKernelSubGroupInfo_t, clGetKernelSubGroupInfo_fn)]
        pub fn clGetKernelSubGroupInfo(
            kernel: cl_kernel,
            device: cl_device_id,
            param_name: cl_kernel_sub_group_info,
            input_value_size: size_t,
            input_value: *const c_void,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
