//! Command queues.

use super::*;

/// The commands on their way to one device, in order unless created otherwise. Since 1.0.
pub type cl_command_queue = *mut c_void;
/// The flags that a queue is created with. Since 1.0.
pub type cl_command_queue_properties = cl_bitfield;
/// A key or a value in the zero-terminated property list of a queue. Since 2.0.
pub type cl_queue_properties = cl_properties;
/// What to ask `clGetCommandQueueInfo`. Since 1.0.
pub type cl_command_queue_info = cl_uint;
