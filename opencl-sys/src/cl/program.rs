//! Programs: creating, compiling and linking device code.

use super::*;

/// Source or binaries for the devices of a context. Since 1.0.
pub type cl_program = *mut c_void;
/// What to ask `clGetProgramInfo`. Since 1.0.
pub type cl_program_info = cl_uint;
/// What to ask `clGetProgramBuildInfo`. Since 1.0.
pub type cl_program_build_info = cl_uint;
/// How far a program's binary has come: object, library or executable. Since 1.2.
pub type cl_program_binary_type = cl_uint;
/// The outcome of the latest build for one device. Since 1.0.
pub type cl_build_status = cl_int;
