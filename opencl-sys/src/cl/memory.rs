//! What buffers, images and pipes have in common.

use crate::prelude::*;

/// A buffer, an image or a pipe. Since 1.0.
pub type cl_mem = *mut c_void;
/// Who may access a memory object, and where its storage comes from. Since 1.0.
pub type cl_mem_flags = cl_bitfield;
/// A key or a value in the zero-terminated property list of a memory object. Since 3.0.
pub type cl_mem_properties = cl_properties;
/// One of the `CL_MEM_OBJECT_*` kinds. Since 1.0.
pub type cl_mem_object_type = cl_uint;
/// What to ask `clGetMemObjectInfo`. Since 1.0.
pub type cl_mem_info = cl_uint;
/// Where a migration goes, and whether the contents go along. Since 1.2.
pub type cl_mem_migration_flags = cl_bitfield;
/// What the host will do with a mapping. Since 1.0.
pub type cl_map_flags = cl_bitfield;

/// For kernels; the default.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 1 << 0;
/// For kernels. The host may still read.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 1 << 1;
/// For kernels. The host may still write.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 1 << 2;
/// The object lives in the caller's memory, which must outlast it.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 1 << 3;
/// The driver allocates memory that the host can reach, typically pinned.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 1 << 4;
/// The object starts as a copy of the caller's memory, which is free again after the call.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 1 << 5;
/// Since 1.2.
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 1 << 7;
/// Since 1.2.
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 1 << 8;
/// Since 1.2.
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 1 << 9;
/// For `clGetSupportedImageFormats`: formats that one kernel can both read and write. Since 2.0.
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 1 << 12;

/// To the host, and not to the queue's device. Since 1.2.
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 1 << 0;
/// The contents need not be kept. Since 1.2.
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 1 << 1;

pub const CL_MAP_READ: cl_map_flags = 1 << 0;
pub const CL_MAP_WRITE: cl_map_flags = 1 << 1;
/// The host overwrites the whole range, so the mapping starts with undefined contents. Since 1.2.
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 1 << 2;

pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;
/// Since 1.2.
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;
/// Since 1.2.
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;
/// Since 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;
/// A 1D image whose pixels are the bytes of a buffer. Since 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;
/// Since 2.0.
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;

/// A [`cl_mem_object_type`].
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;
/// A `size_t`, in bytes.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;
/// Null without [`CL_MEM_USE_HOST_PTR`].
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;
/// A `cl_uint`, for debugging only.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;
/// The [`cl_mem`] whose storage this one shares, or null. Since 1.1.
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;
/// A `size_t`: a sub-buffer's origin, in bytes. Since 1.1.
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;
/// A `cl_bool`. Since 2.0.
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;
/// The list given at creation; no bytes if there was none. Since 3.0.
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;

core_functions!(
    unsafe extern "system" {
        /// Takes one more reference to a buffer, an image or a pipe. Since 1.0.
        #[types(clRetainMemObject_t, clRetainMemObject_fn)]
        pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;

        /// Gives up one reference. Queued commands keep the object alive, but being a kernel's
        /// argument does not. Since 1.0.
        #[types(clReleaseMemObject_t, clReleaseMemObject_fn)]
        pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;

        /// Reads the kind, size, flags or parent of a memory object. Since 1.0.
        #[types(clGetMemObjectInfo_t, clGetMemObjectInfo_fn)]
        pub fn clGetMemObjectInfo(
            memobj: cl_mem,
            param_name: cl_mem_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Adds a function to run as the object is destroyed: the moment to free the memory
        /// behind [`CL_MEM_USE_HOST_PTR`]. The last one added runs first. Since 1.1.
        #[types(
            clSetMemObjectDestructorCallback_t,
            clSetMemObjectDestructorCallback_fn
        )]
        pub fn clSetMemObjectDestructorCallback(
            memobj: cl_mem,
            pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>,
            user_data: *mut c_void,
        ) -> cl_int;

        /// Ends a mapping of a buffer or an image, and publishes what the host wrote. Since 1.0.
        #[types(clEnqueueUnmapMemObject_t, clEnqueueUnmapMemObject_fn)]
        pub fn clEnqueueUnmapMemObject(
            command_queue: cl_command_queue,
            memobj: cl_mem,
            mapped_ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Moves objects to the queue's device, or to the host, ahead of their use. Since 1.2.
        #[types(clEnqueueMigrateMemObjects_t, clEnqueueMigrateMemObjects_fn)]
        pub fn clEnqueueMigrateMemObjects(
            command_queue: cl_command_queue,
            num_mem_objects: cl_uint,
            mem_objects: *const cl_mem,
            flags: cl_mem_migration_flags,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
