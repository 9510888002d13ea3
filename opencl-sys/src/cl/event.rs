//! Events: waiting for commands, ordering them and timing them.

use crate::prelude::*;

/// The state of one command. Whoever receives one from a call must release it. Since 1.0.
pub type cl_event = *mut c_void;
/// What to ask `clGetEventInfo`. Since 1.0.
pub type cl_event_info = cl_uint;
/// Which call an event came from. Since 1.0.
pub type cl_command_type = cl_uint;
/// The moment to ask `clGetEventProfilingInfo` about. Since 1.0.
pub type cl_profiling_info = cl_uint;

/// Null for a user event.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;
/// A [`cl_command_type`].
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;
/// A `cl_int` that counts down from [`CL_QUEUED`] to [`CL_COMPLETE`], or a negative error code.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;
/// Since 1.1.
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;

pub const CL_COMPLETE: cl_int = 0;
pub const CL_RUNNING: cl_int = 1;
/// Handed to the device, but not started.
pub const CL_SUBMITTED: cl_int = 2;
/// Still on the host.
pub const CL_QUEUED: cl_int = 3;

pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;
/// Since 1.1.
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;
/// Since 1.1.
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;
/// Since 1.1.
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;
/// From `clCreateUserEvent`. Since 1.1.
pub const CL_COMMAND_USER: cl_command_type = 0x1204;
/// Since 1.2.
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;
/// Since 1.2.
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;
/// Since 1.2.
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;
/// Since 1.2.
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;
/// Since 2.0.
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;
/// Since 2.0.
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;
/// Since 2.0.
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;
/// Since 2.0.
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;
/// Since 2.0.
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;
/// Since 3.0.
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;

pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;
/// When the kernels that the command launched had ended too. Since 2.0.
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;

core_functions!(
    unsafe extern "system" {
        /// Blocks until every listed command has completed or failed. Since 1.0.
        #[types(clWaitForEvents_t, clWaitForEvents_fn)]
        pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;

        /// Reads a command's status, kind or queue. It does not flush the queue. Since 1.0.
        #[types(clGetEventInfo_t, clGetEventInfo_fn)]
        pub fn clGetEventInfo(
            event: cl_event,
            param_name: cl_event_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Reads one moment of a completed command: a `cl_ulong` of the device's nanoseconds. The
        /// queue needs [`CL_QUEUE_PROFILING_ENABLE`]. Since 1.0.
        #[types(clGetEventProfilingInfo_t, clGetEventProfilingInfo_fn)]
        pub fn clGetEventProfilingInfo(
            event: cl_event,
            param_name: cl_profiling_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Takes one more reference to an event. Since 1.0.
        #[types(clRetainEvent_t, clRetainEvent_fn)]
        pub fn clRetainEvent(event: cl_event) -> cl_int;

        /// Gives up one reference. The command still runs. Since 1.0.
        #[types(clReleaseEvent_t, clReleaseEvent_fn)]
        pub fn clReleaseEvent(event: cl_event) -> cl_int;

        /// Creates an event for commands to wait on until the host completes it. Since 1.1.
        #[types(clCreateUserEvent_t, clCreateUserEvent_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;

        /// Ends a user event, once: with [`CL_COMPLETE`], or with a negative code that fails the
        /// commands waiting on it. Since 1.1.
        #[types(clSetUserEventStatus_t, clSetUserEventStatus_fn)]
        pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;

        /// Adds a function to run when a command reaches a status or fails. It runs on any
        /// thread, maybe after `clFinish` has returned, and must not block. Since 1.1.
        #[types(clSetEventCallback_t, clSetEventCallback_fn)]
        pub fn clSetEventCallback(
            event: cl_event,
            command_exec_callback_type: cl_int,
            pfn_notify: Option<
                unsafe extern "system" fn(
                    event: cl_event,
                    event_command_status: cl_int,
                    user_data: *mut c_void,
                ),
            >,
            user_data: *mut c_void,
        ) -> cl_int;

        /// Gives an event that completes after the listed ones or, with no list, after every
        /// earlier command. It holds back nothing. Since 1.2.
        #[types(clEnqueueMarkerWithWaitList_t, clEnqueueMarkerWithWaitList_fn)]
        pub fn clEnqueueMarkerWithWaitList(
            command_queue: cl_command_queue,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Holds back later commands until the listed events or, with no list, all earlier
        /// commands have completed. Since 1.2.
        #[types(clEnqueueBarrierWithWaitList_t, clEnqueueBarrierWithWaitList_fn)]
        pub fn clEnqueueBarrierWithWaitList(
            command_queue: cl_command_queue,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Gives an event that completes after every earlier command. Deprecated: use
        /// `clEnqueueMarkerWithWaitList`. Since 1.0.
        #[types(clEnqueueMarker_t, clEnqueueMarker_fn)]
        pub fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;

        /// Holds back later commands until the listed events have completed. Deprecated: use
        /// `clEnqueueBarrierWithWaitList`. Since 1.0.
        #[types(clEnqueueWaitForEvents_t, clEnqueueWaitForEvents_fn)]
        pub fn clEnqueueWaitForEvents(
            command_queue: cl_command_queue,
            num_events: cl_uint,
            event_list: *const cl_event,
        ) -> cl_int;

        /// Holds back later commands until all earlier ones have completed. Deprecated: use
        /// `clEnqueueBarrierWithWaitList`. Since 1.0.
        #[types(clEnqueueBarrier_t, clEnqueueBarrier_fn)]
        pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    }
);
