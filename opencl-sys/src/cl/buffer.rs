//! Buffers: linear memory, and its transfers.

use crate::prelude::*;

/// Says which struct describes a sub-buffer. Since 1.1.
pub type cl_buffer_create_type = cl_uint;

common_types::records!(
    /// The part of a buffer that a sub-buffer covers, in bytes. Since 1.1.
    #[alias(_cl_buffer_region)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cl_buffer_region {
        /// A multiple of a device's `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, which is given in bits.
        pub origin: size_t,
        pub size: size_t,
    }
);

/// The description is a [`cl_buffer_region`]. Since 1.1.
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;

core_functions!(
    unsafe extern "system" {
        /// Creates `size` bytes for the devices of a context. `host_ptr` is null unless the flags
        /// use or copy it. Since 1.0.
        #[types(clCreateBuffer_t, clCreateBuffer_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateBuffer(
            context: cl_context,
            flags: cl_mem_flags,
            size: size_t,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// `clCreateBuffer` with a property list, whose keys come from extensions. Since 3.0.
        #[types(clCreateBufferWithProperties_t, clCreateBufferWithProperties_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateBufferWithProperties(
            context: cl_context,
            properties: *const cl_mem_properties,
            flags: cl_mem_flags,
            size: size_t,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Creates a view of a range of a buffer, which must not be a view itself. Since 1.1.
        #[types(clCreateSubBuffer_t, clCreateSubBuffer_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateSubBuffer(
            buffer: cl_mem,
            flags: cl_mem_flags,
            buffer_create_type: cl_buffer_create_type,
            buffer_create_info: *const c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Copies a range of bytes to the host. Unless the call blocks, `ptr` is in use until the
        /// command completes. Since 1.0.
        #[types(clEnqueueReadBuffer_t, clEnqueueReadBuffer_fn)]
        pub fn clEnqueueReadBuffer(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            blocking_read: cl_bool,
            offset: size_t,
            size: size_t,
            ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a range of bytes from the host. Unless the call blocks, `ptr` is in use until
        /// the command completes. Since 1.0.
        #[types(clEnqueueWriteBuffer_t, clEnqueueWriteBuffer_fn)]
        pub fn clEnqueueWriteBuffer(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            blocking_write: cl_bool,
            offset: size_t,
            size: size_t,
            ptr: *const c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies between two ranges of bytes that do not overlap. Since 1.0.
        #[types(clEnqueueCopyBuffer_t, clEnqueueCopyBuffer_fn)]
        pub fn clEnqueueCopyBuffer(
            command_queue: cl_command_queue,
            src_buffer: cl_mem,
            dst_buffer: cl_mem,
            src_offset: size_t,
            dst_offset: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a box to the host. Origins and region are three numbers each: bytes, rows and
        /// slices. Nothing checks the host's bounds; [`pitched::read_params`] does. Since 1.1.
        #[types(clEnqueueReadBufferRect_t, clEnqueueReadBufferRect_fn)]
        pub fn clEnqueueReadBufferRect(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            blocking_read: cl_bool,
            buffer_origin: *const size_t,
            host_origin: *const size_t,
            region: *const size_t,
            buffer_row_pitch: size_t,
            buffer_slice_pitch: size_t,
            host_row_pitch: size_t,
            host_slice_pitch: size_t,
            ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a box from the host, in the units of `clEnqueueReadBufferRect`.
        /// [`pitched::write_params`] gives checked arguments. Since 1.1.
        #[types(clEnqueueWriteBufferRect_t, clEnqueueWriteBufferRect_fn)]
        pub fn clEnqueueWriteBufferRect(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            blocking_write: cl_bool,
            buffer_origin: *const size_t,
            host_origin: *const size_t,
            region: *const size_t,
            buffer_row_pitch: size_t,
            buffer_slice_pitch: size_t,
            host_row_pitch: size_t,
            host_slice_pitch: size_t,
            ptr: *const c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a box between buffers, in the units of `clEnqueueReadBufferRect`.
        /// [`pitched::copy_params`] gives checked arguments. Since 1.1.
        #[types(clEnqueueCopyBufferRect_t, clEnqueueCopyBufferRect_fn)]
        pub fn clEnqueueCopyBufferRect(
            command_queue: cl_command_queue,
            src_buffer: cl_mem,
            dst_buffer: cl_mem,
            src_origin: *const size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            src_row_pitch: size_t,
            src_slice_pitch: size_t,
            dst_row_pitch: size_t,
            dst_slice_pitch: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Repeats a pattern over a range. `pattern_size` is a power of two up to 128 that divides
        /// `offset` and `size`. The pattern is copied at once. Since 1.2.
        #[types(clEnqueueFillBuffer_t, clEnqueueFillBuffer_fn)]
        pub fn clEnqueueFillBuffer(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            pattern: *const c_void,
            pattern_size: size_t,
            offset: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Gives the host a pointer to a range, valid from the command's completion until
        /// `clEnqueueUnmapMemObject`. Since 1.0.
        #[types(clEnqueueMapBuffer_t, clEnqueueMapBuffer_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clEnqueueMapBuffer(
            command_queue: cl_command_queue,
            buffer: cl_mem,
            blocking_map: cl_bool,
            map_flags: cl_map_flags,
            offset: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;
    }
);
