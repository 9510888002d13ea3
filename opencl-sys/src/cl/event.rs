//! Events: waiting for commands, ordering them and timing them.

use super::*;

/// The state of one command. Whoever receives one from a call must release it. Since 1.0.
pub type cl_event = *mut c_void;
/// What to ask `clGetEventInfo`. Since 1.0.
pub type cl_event_info = cl_uint;
/// Which call an event came from. Since 1.0.
pub type cl_command_type = cl_uint;
/// The moment to ask `clGetEventProfilingInfo` about. Since 1.0.
pub type cl_profiling_info = cl_uint;
