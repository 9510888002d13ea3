//! Kernels and their arguments.

use super::*;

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
