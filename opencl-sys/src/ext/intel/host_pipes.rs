//! Pipes between the host and the kernels of an FPGA program.

use super::*;

pub use self::pointer_types::*;

pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_NAME: &CStr =
    c"cl_intel_program_scope_host_pipe";
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;

pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;

extension!(
    /// The host's end of the pipes that a program declares.
    #[extension("cl_intel_program_scope_host_pipe")]
    pub struct IntelProgramScopeHostPipe;
    unsafe extern "system" {
        /// Takes `size` bytes from the named pipe. `ptr` must outlive the command.
        #[types(clEnqueueReadHostPipeINTEL_t, clEnqueueReadHostPipeINTEL_fn)]
        pub fn clEnqueueReadHostPipeINTEL(
            command_queue: cl_command_queue,
            program: cl_program,
            pipe_symbol: *const c_char,
            blocking_read: cl_bool,
            ptr: *mut c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Puts `size` bytes into the named pipe. `ptr` must outlive the command.
        #[types(clEnqueueWriteHostPipeINTEL_t, clEnqueueWriteHostPipeINTEL_fn)]
        pub fn clEnqueueWriteHostPipeINTEL(
            command_queue: cl_command_queue,
            program: cl_program,
            pipe_symbol: *const c_char,
            blocking_write: cl_bool,
            ptr: *const c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
