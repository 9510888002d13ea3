//! Pipes: queues of packets between kernels.

use super::*;

/// An entry of a pipe's property list, for which the core defines no key. Since 2.0.
pub type cl_pipe_properties = isize;
/// What to ask `clGetPipeInfo`. Since 2.0.
pub type cl_pipe_info = cl_uint;
