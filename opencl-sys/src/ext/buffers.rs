//! Where buffers live, their device addresses, and how much of them is in use.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &CStr = c"cl_ext_migrate_memobject";
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Where a migration goes. With no flag, to the queue's device.
pub type cl_mem_migration_flags_ext = cl_bitfield;

pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 1 << 0;
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;

pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME: &CStr = c"cl_ext_buffer_device_address";
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 2);

/// An address in a device's memory, which means nothing on the host.
pub type cl_mem_device_address_ext = cl_ulong;

/// Its value is a `cl_bool`: whether the buffer keeps one address on each device.
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;
/// Gives a [`cl_mem_device_address_ext`] for each device of the context.
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;
/// Takes an array of the addresses that the kernel reaches other than through its arguments.
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &CStr =
    c"cl_ext_immutable_memory_objects";
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Neither the host nor a device may write after creation.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 1 << 6;

pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &CStr = c"cl_pocl_content_size";
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

extension!(
    /// Migration for OpenCL 1.1.
    #[extension("cl_ext_migrate_memobject")]
    pub struct ExtMigrateMemobject;
    unsafe extern "system" {
        /// Moves memory objects to the queue's device, or to the host, ahead of their use.
        #[types(clEnqueueMigrateMemObjectEXT_t, clEnqueueMigrateMemObjectEXT_fn)]
        pub fn clEnqueueMigrateMemObjectEXT(
            command_queue: cl_command_queue,
            num_mem_objects: cl_uint,
            mem_objects: *const cl_mem,
            flags: cl_mem_migration_flags_ext,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Raw device pointers into buffers, without SVM.
    ///
    /// Before revision 1.0.2 the address was passed by pointer, so the table loads for 1.0.2 to 1.x.
    #[extension("cl_ext_buffer_device_address", revisions = &[
        CL_MAKE_VERSION(1, 0, 2)..=CL_MAKE_VERSION(2, 0, 0) - 1
    ])]
    pub struct ExtBufferDeviceAddress;
    unsafe extern "system" {
        /// Sets a pointer argument to a device address, which may lie inside a buffer.
        #[types(clSetKernelArgDevicePointerEXT_t, clSetKernelArgDevicePointerEXT_fn)]
        pub fn clSetKernelArgDevicePointerEXT(
            kernel: cl_kernel,
            arg_index: cl_uint,
            arg_value: cl_mem_device_address_ext,
        ) -> cl_int;
    }

    /// Transfers that skip the unused end of a buffer.
    #[extension("cl_pocl_content_size")]
    pub struct PoclContentSize;
    unsafe extern "system" {
        /// Names a second buffer, whose 64-bit number says how many bytes of the first matter.
        #[types(clSetContentSizeBufferPoCL_t, clSetContentSizeBufferPoCL_fn)]
        pub fn clSetContentSizeBufferPoCL(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int;
    }
);
