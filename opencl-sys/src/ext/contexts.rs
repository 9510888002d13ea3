//! Options of contexts and of their queues.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_initialize_memory";
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A set of the memories that are wiped before a kernel starts, so that no earlier data leaks.
pub type cl_context_memory_initialize_khr = cl_bitfield;

/// Its value is [`cl_context_memory_initialize_khr`].
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;

pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 1 << 0;
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 1 << 1;

pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &CStr = c"cl_khr_terminate_context";
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A set of the things whose work a device can abort.
pub type cl_device_terminate_capability_khr = cl_bitfield;

pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;
/// Its value is a `cl_bool`: whether the context may be terminated.
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 1 << 0;
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;

pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &CStr = c"cl_khr_create_command_queue";
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A key or a value in the zero-terminated property list of a queue.
pub type cl_queue_properties_khr = cl_properties;

pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_priority_hints";
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// How urgent a queue's work is: the value of [`CL_QUEUE_PRIORITY_KHR`].
pub type cl_queue_priority_khr = cl_uint;

pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;

pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1 << 0;
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 1 << 1;
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 1 << 2;

pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_throttle_hints";
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// How much power a queue's work may draw: the value of [`CL_QUEUE_THROTTLE_KHR`].
pub type cl_queue_throttle_khr = cl_uint;

pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;

/// Full speed, at the most power.
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1 << 0;
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 1 << 1;
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 1 << 2;

extension!(
    /// Aborting all of a context's work.
    #[extension("cl_khr_terminate_context")]
    pub struct KhrTerminateContext;
    unsafe extern "system" {
        /// Stops pending work for good. The context and its objects must still be released.
        #[types(clTerminateContextKHR_t, clTerminateContextKHR_fn)]
        pub fn clTerminateContextKHR(context: cl_context) -> cl_int;
    }

    /// Queue property lists for drivers older than OpenCL 2.0.
    #[extension("cl_khr_create_command_queue")]
    pub struct KhrCreateCommandQueue;
    unsafe extern "system" {
        /// Makes a queue for one device. A null list gives an in-order queue.
        #[types(
            clCreateCommandQueueWithPropertiesKHR_t,
            clCreateCommandQueueWithPropertiesKHR_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateCommandQueueWithPropertiesKHR(
            context: cl_context,
            device: cl_device_id,
            properties: *const cl_queue_properties_khr,
            errcode_ret: *mut cl_int,
        ) -> cl_command_queue;
    }
);
