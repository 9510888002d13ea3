//! `cl_khr_command_buffer`: commands that are recorded once and submitted many times.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer";
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 9, 8);

/// A recording of commands, tied to the queues that it was created with.
pub type cl_command_buffer_khr = *mut c_void;
/// A recorded command that can still be changed. Its command buffer owns it.
pub type cl_mutable_command_khr = *mut c_void;
/// Names a recorded command, for later ones in the same buffer to wait on.
pub type cl_sync_point_khr = cl_uint;
/// A set of optional things that a device's command buffers can do.
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;
/// A query of `clGetCommandBufferInfoKHR`.
pub type cl_command_buffer_info_khr = cl_uint;
/// Whether a command buffer is still recording, or can run.
pub type cl_command_buffer_state_khr = cl_uint;
/// A key or a value in the zero-terminated property list of a command buffer.
pub type cl_command_buffer_properties_khr = cl_properties;
/// The value of [`CL_COMMAND_BUFFER_FLAGS_KHR`].
pub type cl_command_buffer_flags_khr = cl_bitfield;
/// A key or a value in the zero-terminated property list of one recorded command.
pub type cl_command_properties_khr = cl_properties;

pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;
/// Gives `cl_command_queue_properties`. A driver with an early revision may not know it.
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;
/// Gives the `cl_command_queue_properties` without which a queue cannot record.
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;

pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR:
    cl_device_command_buffer_capabilities_khr = 1 << 0;
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR:
    cl_device_command_buffer_capabilities_khr = 1 << 1;

pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;

pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;

pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;
/// Gives a [`cl_command_buffer_state_khr`]. What 2 means depends on the revision.
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;

pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;
/// Submitted and not yet complete. Only up to revision 0.9.7: later ones have no such state, and
/// give its number to [`CL_COMMAND_BUFFER_STATE_FINALIZED_KHR`].
pub const CL_COMMAND_BUFFER_STATE_PENDING_KHR: cl_command_buffer_state_khr = 2;

pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;

pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &CStr =
    c"cl_khr_command_buffer_multi_device";
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 9, 2);

/// A set of things that a platform's command buffers can do across devices.
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;

pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x0908;

pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR:
    cl_platform_command_buffer_capabilities_khr = 1 << 0;
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr =
    1 << 1;
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR:
    cl_platform_command_buffer_capabilities_khr = 1 << 2;

pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;
/// Gives an array of the devices that this one can wait on without the host.
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;

pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR:
    cl_device_command_buffer_capabilities_khr = 1 << 4;
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 1 << 2;

extension!(
    /// Recording commands and replaying them.
    ///
    /// Revision 0.9.5 gave the recording functions their `properties`, and 0.9.8 became the final
    /// 1.0.0 unchanged. So the table loads for 0.9.5 to 0.9.8, and for 1.x.
    ///
    /// In each `clCommand*` function, a null `command_queue` means the buffer's only queue, and
    /// `sync_point` and `mutable_handle` are optional outputs.
    #[extension("cl_khr_command_buffer", revisions = &[
        CL_MAKE_VERSION(0, 9, 5)..=CL_MAKE_VERSION(0, 9, 8),
        CL_MAKE_VERSION(1, 0, 0)..=CL_MAKE_VERSION(2, 0, 0) - 1
    ])]
    pub struct KhrCommandBuffer;
    unsafe extern "system" {
        /// Starts an empty recording. More than one queue needs the multi-device extension.
        #[types(clCreateCommandBufferKHR_t, clCreateCommandBufferKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateCommandBufferKHR(
            num_queues: cl_uint,
            queues: *const cl_command_queue,
            properties: *const cl_command_buffer_properties_khr,
            errcode_ret: *mut cl_int,
        ) -> cl_command_buffer_khr;

        /// Ends the recording, once. Only then can the buffer be submitted.
        #[types(clFinalizeCommandBufferKHR_t, clFinalizeCommandBufferKHR_fn)]
        pub fn clFinalizeCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;

        /// Adds a reference.
        #[types(clRetainCommandBufferKHR_t, clRetainCommandBufferKHR_fn)]
        pub fn clRetainCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;

        /// Drops a reference. The last frees the buffer once its submissions are done.
        #[types(clReleaseCommandBufferKHR_t, clReleaseCommandBufferKHR_fn)]
        pub fn clReleaseCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;

        /// Submits the recording: to its own queues, if `num_queues` is 0 and `queues` null.
        #[types(clEnqueueCommandBufferKHR_t, clEnqueueCommandBufferKHR_fn)]
        pub fn clEnqueueCommandBufferKHR(
            num_queues: cl_uint,
            queues: *mut cl_command_queue,
            command_buffer: cl_command_buffer_khr,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Records a wait for the listed commands, or for all earlier ones if none is listed.
        #[types(clCommandBarrierWithWaitListKHR_t, clCommandBarrierWithWaitListKHR_fn)]
        pub fn clCommandBarrierWithWaitListKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueCopyBuffer` does.
        #[types(clCommandCopyBufferKHR_t, clCommandCopyBufferKHR_fn)]
        pub fn clCommandCopyBufferKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            src_buffer: cl_mem,
            dst_buffer: cl_mem,
            src_offset: size_t,
            dst_offset: size_t,
            size: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueCopyBufferRect` does.
        #[types(clCommandCopyBufferRectKHR_t, clCommandCopyBufferRectKHR_fn)]
        pub fn clCommandCopyBufferRectKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            src_buffer: cl_mem,
            dst_buffer: cl_mem,
            src_origin: *const size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            src_row_pitch: size_t,
            src_slice_pitch: size_t,
            dst_row_pitch: size_t,
            dst_slice_pitch: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueCopyBufferToImage` does.
        #[types(clCommandCopyBufferToImageKHR_t, clCommandCopyBufferToImageKHR_fn)]
        pub fn clCommandCopyBufferToImageKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            src_buffer: cl_mem,
            dst_image: cl_mem,
            src_offset: size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueCopyImage` does.
        #[types(clCommandCopyImageKHR_t, clCommandCopyImageKHR_fn)]
        pub fn clCommandCopyImageKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            src_image: cl_mem,
            dst_image: cl_mem,
            src_origin: *const size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueCopyImageToBuffer` does.
        #[types(clCommandCopyImageToBufferKHR_t, clCommandCopyImageToBufferKHR_fn)]
        pub fn clCommandCopyImageToBufferKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            src_image: cl_mem,
            dst_buffer: cl_mem,
            src_origin: *const size_t,
            region: *const size_t,
            dst_offset: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueFillBuffer` does. The pattern is copied at once.
        #[types(clCommandFillBufferKHR_t, clCommandFillBufferKHR_fn)]
        pub fn clCommandFillBufferKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            buffer: cl_mem,
            pattern: *const c_void,
            pattern_size: size_t,
            offset: size_t,
            size: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueFillImage` does.
        #[types(clCommandFillImageKHR_t, clCommandFillImageKHR_fn)]
        pub fn clCommandFillImageKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            image: cl_mem,
            fill_color: *const c_void,
            origin: *const size_t,
            region: *const size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records a launch, with the arguments that the kernel has now.
        #[types(clCommandNDRangeKernelKHR_t, clCommandNDRangeKernelKHR_fn)]
        pub fn clCommandNDRangeKernelKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            kernel: cl_kernel,
            work_dim: cl_uint,
            global_work_offset: *const size_t,
            global_work_size: *const size_t,
            local_work_size: *const size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Reads a command buffer's state, queues, context or properties.
        #[types(clGetCommandBufferInfoKHR_t, clGetCommandBufferInfoKHR_fn)]
        pub fn clGetCommandBufferInfoKHR(
            command_buffer: cl_command_buffer_khr,
            param_name: cl_command_buffer_info_khr,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Records what `clEnqueueSVMMemcpy` does. The memory must outlive every submission.
        #[types(clCommandSVMMemcpyKHR_t, clCommandSVMMemcpyKHR_fn)]
        pub fn clCommandSVMMemcpyKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            dst_ptr: *mut c_void,
            src_ptr: *const c_void,
            size: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;

        /// Records what `clEnqueueSVMMemFill` does. The memory must outlive every submission.
        #[types(clCommandSVMMemFillKHR_t, clCommandSVMMemFillKHR_fn)]
        pub fn clCommandSVMMemFillKHR(
            command_buffer: cl_command_buffer_khr,
            command_queue: cl_command_queue,
            properties: *const cl_command_properties_khr,
            svm_ptr: *mut c_void,
            pattern: *const c_void,
            pattern_size: size_t,
            size: size_t,
            num_sync_points_in_wait_list: cl_uint,
            sync_point_wait_list: *const cl_sync_point_khr,
            sync_point: *mut cl_sync_point_khr,
            mutable_handle: *mut cl_mutable_command_khr,
        ) -> cl_int;
    }

    /// Moving a recording to other queues.
    ///
    /// Provisional: the table loads for revisions 0.9.0 to 0.9.2.
    #[extension("cl_khr_command_buffer_multi_device", revisions = &[
        CL_MAKE_VERSION(0, 9, 0)..=CL_MAKE_VERSION(0, 9, 2)
    ])]
    pub struct KhrCommandBufferMultiDevice;
    unsafe extern "system" {
        /// Copies a command buffer onto other queues. `handles_ret` gets the copy's counterpart of
        /// each of `handles`.
        #[types(clRemapCommandBufferKHR_t, clRemapCommandBufferKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clRemapCommandBufferKHR(
            command_buffer: cl_command_buffer_khr,
            automatic: cl_bool,
            num_queues: cl_uint,
            queues: *const cl_command_queue,
            num_handles: cl_uint,
            handles: *const cl_mutable_command_khr,
            handles_ret: *mut cl_mutable_command_khr,
            errcode_ret: *mut cl_int,
        ) -> cl_command_buffer_khr;
    }
);
