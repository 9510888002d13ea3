//! Semaphores, and sharing them with other APIs and processes.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_semaphore";
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A signal between queues that, unlike an event, can be used again.
pub type cl_semaphore_khr = *mut c_void;
/// A key or a value in the zero-terminated property list of a semaphore.
pub type cl_semaphore_properties_khr = cl_properties;
/// A query of `clGetSemaphoreInfoKHR`.
pub type cl_semaphore_info_khr = cl_uint;
/// How a semaphore counts.
pub type cl_semaphore_type_khr = cl_uint;
/// A semaphore's value: 0 or 1 for a binary one.
pub type cl_semaphore_payload_khr = cl_ulong;

pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;

pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;

pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;
/// Widened, it is also the property key that every semaphore needs.
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;
/// Widened, it is also a property key, whose value is a run of devices closed by
/// [`CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR`]. Revision 0.9.0 had another number for it.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;

pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;

pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;

pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore";
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 1);

/// A kind of handle to a semaphore. Widened, it is the property key that imports one.
pub type cl_external_semaphore_handle_type_khr = cl_uint;

pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;

/// Its value is a run of handle types, closed by [`CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`].
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// Gives a `cl_bool`. From revision 0.9.1.
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;

pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &CStr =
    c"cl_khr_external_semaphore_dx_fence";
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 9, 0);

/// Provisional.
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;

pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &CStr =
    c"cl_khr_external_semaphore_opaque_fd";
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);

pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;

pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &CStr =
    c"cl_khr_external_semaphore_sync_fd";
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);

/// A key or a value in the zero-terminated property list of a re-import. No key is defined.
pub type cl_semaphore_reimport_properties_khr = cl_properties;

pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;

pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &CStr =
    c"cl_khr_external_semaphore_win32";
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 9, 1);

/// Provisional.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;
/// Provisional.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;
/// Provisional.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;

extension!(
    /// Creating semaphores, signalling them and waiting on them.
    #[extension("cl_khr_semaphore")]
    pub struct KhrSemaphore;
    unsafe extern "system" {
        /// Makes or imports a semaphore. The list must give its type.
        #[types(
            clCreateSemaphoreWithPropertiesKHR_t,
            clCreateSemaphoreWithPropertiesKHR_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateSemaphoreWithPropertiesKHR(
            context: cl_context,
            sema_props: *const cl_semaphore_properties_khr,
            errcode_ret: *mut cl_int,
        ) -> cl_semaphore_khr;

        /// Enqueues a wait for all the semaphores, which resets binary ones.
        #[types(clEnqueueWaitSemaphoresKHR_t, clEnqueueWaitSemaphoresKHR_fn)]
        pub fn clEnqueueWaitSemaphoresKHR(
            command_queue: cl_command_queue,
            num_sema_objects: cl_uint,
            sema_objects: *const cl_semaphore_khr,
            sema_payload_list: *const cl_semaphore_payload_khr,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Enqueues a signal of all the semaphores. Binary ones need no payloads.
        #[types(clEnqueueSignalSemaphoresKHR_t, clEnqueueSignalSemaphoresKHR_fn)]
        pub fn clEnqueueSignalSemaphoresKHR(
            command_queue: cl_command_queue,
            num_sema_objects: cl_uint,
            sema_objects: *const cl_semaphore_khr,
            sema_payload_list: *const cl_semaphore_payload_khr,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Reads a semaphore's type, value, context or properties.
        #[types(clGetSemaphoreInfoKHR_t, clGetSemaphoreInfoKHR_fn)]
        pub fn clGetSemaphoreInfoKHR(
            sema_object: cl_semaphore_khr,
            param_name: cl_semaphore_info_khr,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Drops a reference. The last frees the semaphore once no command uses it.
        #[types(clReleaseSemaphoreKHR_t, clReleaseSemaphoreKHR_fn)]
        pub fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;

        /// Adds a reference.
        #[types(clRetainSemaphoreKHR_t, clRetainSemaphoreKHR_fn)]
        pub fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    }

    /// Exporting semaphores.
    #[extension("cl_khr_external_semaphore")]
    pub struct KhrExternalSemaphore;
    unsafe extern "system" {
        /// Gets a system handle, of a type that was named when the semaphore was created.
        #[types(clGetSemaphoreHandleForTypeKHR_t, clGetSemaphoreHandleForTypeKHR_fn)]
        pub fn clGetSemaphoreHandleForTypeKHR(
            sema_object: cl_semaphore_khr,
            device: cl_device_id,
            handle_type: cl_external_semaphore_handle_type_khr,
            handle_size: size_t,
            handle_ptr: *mut c_void,
            handle_size_ret: *mut size_t,
        ) -> cl_int;
    }

    /// Semaphores backed by Linux sync files.
    #[extension("cl_khr_external_semaphore_sync_fd")]
    pub struct KhrExternalSemaphoreSyncFd;
    unsafe extern "system" {
        /// Points a semaphore that was imported from a sync file at another. Drivers from before
        /// revision 0.9.2 of `cl_khr_external_semaphore` lack it.
        #[types(clReImportSemaphoreSyncFdKHR_t, clReImportSemaphoreSyncFdKHR_fn)]
        pub fn clReImportSemaphoreSyncFdKHR(
            sema_object: cl_semaphore_khr,
            reimport_props: *mut cl_semaphore_reimport_properties_khr,
            fd: c_int,
        ) -> cl_int;
    }
);
