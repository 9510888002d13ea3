//! Memory that another API or process allocated.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_external_memory";
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 1);

/// A kind of handle to memory. Widened, it is the property key whose value is the handle.
pub type cl_external_memory_handle_type_khr = cl_uint;

pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;
/// From revision 0.9.3.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info =
    0x2052;

/// Its value is a run of devices, closed by [`CL_MEM_DEVICE_HANDLE_LIST_END_KHR`].
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;

pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;

pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_dma_buf";
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;

pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &CStr =
    c"cl_khr_external_memory_opaque_fd";
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;

pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_win32";
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 1, 0);

pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr =
    0x2062;
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr =
    0x2069;

pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME: &CStr =
    c"cl_khr_external_memory_android_hardware_buffer";
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 9, 2);

/// Provisional.
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR:
    cl_external_memory_handle_type_khr = 0x2070;

extension!(
    /// Passing imported memory back and forth. The core's `clCreateBufferWithProperties` and
    /// `clCreateImageWithProperties` do the import.
    #[extension("cl_khr_external_memory")]
    pub struct KhrExternalMemory;
    unsafe extern "system" {
        /// Takes imported objects over from their other user. It does not wait for that user.
        #[types(
            clEnqueueAcquireExternalMemObjectsKHR_t,
            clEnqueueAcquireExternalMemObjectsKHR_fn
        )]
        pub fn clEnqueueAcquireExternalMemObjectsKHR(
            command_queue: cl_command_queue,
            num_mem_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands imported objects back to their other user.
        #[types(
            clEnqueueReleaseExternalMemObjectsKHR_t,
            clEnqueueReleaseExternalMemObjectsKHR_fn
        )]
        pub fn clEnqueueReleaseExternalMemObjectsKHR(
            command_queue: cl_command_queue,
            num_mem_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
