//! Pipes: queues of packets between kernels.

use crate::prelude::*;

/// An entry of a pipe's property list, for which the core defines no key. Since 2.0.
pub type cl_pipe_properties = isize;
/// What to ask `clGetPipeInfo`. Since 2.0.
pub type cl_pipe_info = cl_uint;

/// A `cl_uint`, in bytes. Since 2.0.
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;
/// A `cl_uint`. Since 2.0.
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;
/// The list given at creation; no bytes if that was null. Since 3.0.
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;

core_functions!(
    unsafe extern "system" {
        /// Creates a pipe, whose packets only kernels can read and write. Since 2.0.
        #[types(clCreatePipe_t, clCreatePipe_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreatePipe(
            context: cl_context,
            flags: cl_mem_flags,
            pipe_packet_size: cl_uint,
            pipe_max_packets: cl_uint,
            properties: *const cl_pipe_properties,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Reads a pipe's packet size or capacity. Since 2.0.
        #[types(clGetPipeInfo_t, clGetPipeInfo_fn)]
        pub fn clGetPipeInfo(
            pipe: cl_mem,
            param_name: cl_pipe_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
