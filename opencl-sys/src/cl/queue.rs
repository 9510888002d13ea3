//! Command queues.

use crate::prelude::*;

/// The commands on their way to one device, in order unless created otherwise. Since 1.0.
pub type cl_command_queue = *mut c_void;
/// The flags that a queue is created with. Since 1.0.
pub type cl_command_queue_properties = cl_bitfield;
/// A key or a value in the zero-terminated property list of a queue. Since 2.0.
pub type cl_queue_properties = cl_properties;
/// What to ask `clGetCommandQueueInfo`. Since 1.0.
pub type cl_command_queue_info = cl_uint;

/// Only events, markers and barriers order the commands.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 1 << 0;
/// Events record the times that `clGetEventProfilingInfo` reads.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 1 << 1;
/// A queue for kernels to launch into. It must be out of order. Since 2.0.
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 1 << 2;
/// With [`CL_QUEUE_ON_DEVICE`]: the queue that `get_default_queue` gives a kernel. Since 2.0.
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 1 << 3;

pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;
/// A [`cl_command_queue_properties`]; also their key in a property list.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;
/// A `cl_uint`: the bytes of a queue on the device; also a key in a property list. Since 2.0.
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;
/// A [`cl_command_queue`]: the default one on the device. Since 2.1.
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;
/// The list given at creation; no bytes if there was none. Since 3.0.
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;

core_functions!(
    unsafe extern "system" {
        /// Creates a queue to one device of a context. Null `properties` make it in order.
        /// Since 2.0.
        #[types(
            clCreateCommandQueueWithProperties_t,
            clCreateCommandQueueWithProperties_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateCommandQueueWithProperties(
            context: cl_context,
            device: cl_device_id,
            properties: *const cl_queue_properties,
            errcode_ret: *mut cl_int,
        ) -> cl_command_queue;

        /// Creates a queue from flags. Deprecated for `clCreateCommandQueueWithProperties`, but
        /// the only way on a 1.x platform. Since 1.0.
        #[types(clCreateCommandQueue_t, clCreateCommandQueue_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateCommandQueue(
            context: cl_context,
            device: cl_device_id,
            properties: cl_command_queue_properties,
            errcode_ret: *mut cl_int,
        ) -> cl_command_queue;

        /// Takes one more reference to a queue. Since 1.0.
        #[types(clRetainCommandQueue_t, clRetainCommandQueue_fn)]
        pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;

        /// Flushes a queue and gives up one reference. It does not wait for the commands.
        /// Since 1.0.
        #[types(clReleaseCommandQueue_t, clReleaseCommandQueue_fn)]
        pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;

        /// Reads a queue's context, device or properties. Since 1.0.
        #[types(clGetCommandQueueInfo_t, clGetCommandQueueInfo_fn)]
        pub fn clGetCommandQueueInfo(
            command_queue: cl_command_queue,
            param_name: cl_command_queue_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Switches flags of an existing queue. Deprecated, and unsafe across threads: give the
        /// flags at creation. Since 1.0.
        #[types(clSetCommandQueueProperty_t, clSetCommandQueueProperty_fn)]
        pub fn clSetCommandQueueProperty(
            command_queue: cl_command_queue,
            properties: cl_command_queue_properties,
            enable: cl_bool,
            old_properties: *mut cl_command_queue_properties,
        ) -> cl_int;

        /// Chooses the queue on the device that `get_default_queue` gives kernels. Since 2.1.
        #[types(clSetDefaultDeviceCommandQueue_t, clSetDefaultDeviceCommandQueue_fn)]
        pub fn clSetDefaultDeviceCommandQueue(
            context: cl_context,
            device: cl_device_id,
            command_queue: cl_command_queue,
        ) -> cl_int;

        /// Sends the queued commands on their way, without waiting. Since 1.0.
        #[types(clFlush_t, clFlush_fn)]
        pub fn clFlush(command_queue: cl_command_queue) -> cl_int;

        /// Blocks until the queue has no unfinished command. Since 1.0.
        #[types(clFinish_t, clFinish_fn)]
        pub fn clFinish(command_queue: cl_command_queue) -> cl_int;
    }
);
