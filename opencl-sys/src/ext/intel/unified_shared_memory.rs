//! Unified shared memory: allocations that are plain pointers, on the host, a device or both.

use super::*;

pub use self::pointer_types::*;

pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_unified_shared_memory";
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 1, 0);

/// A set of the things that a device can do with one kind of allocation.
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;
/// A key or a value in the zero-terminated property list of an allocation.
pub type cl_mem_properties_intel = cl_properties;
/// The value of [`CL_MEM_ALLOC_FLAGS_INTEL`].
pub type cl_mem_alloc_flags_intel = cl_bitfield;
/// A query of `clGetMemAllocInfoINTEL`.
pub type cl_mem_info_intel = cl_uint;
/// Whether an allocation is the host's, a device's or shared.
pub type cl_unified_shared_memory_type_intel = cl_uint;
/// A hint about how memory will be used. The header defines none.
pub type cl_mem_advice_intel = cl_uint;

pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;

pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL:
    cl_device_unified_shared_memory_capabilities_intel = 1 << 0;
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL:
    cl_device_unified_shared_memory_capabilities_intel = 1 << 1;
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL:
    cl_device_unified_shared_memory_capabilities_intel = 1 << 2;
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL:
    cl_device_unified_shared_memory_capabilities_intel = 1 << 3;

/// Narrowed to a [`cl_mem_info_intel`], it is also a query.
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;

pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 1 << 0;
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 1 << 1;
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 1 << 2;

pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;

/// The pointer lies in no allocation of this extension.
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;

pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;
/// Takes an array of the pointers that the kernel reaches other than through its arguments.
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;

pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &CStr =
    c"cl_intel_mem_alloc_buffer_location";
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// Its value picks one of the device's global memories. Narrowed, it is also a query.
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;

pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_NAME: &CStr =
    c"cl_intel_kernel_allocations_info";
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

common_types::records!(
    /// A range of memory that a kernel uses.
    #[alias(_cl_kernel_allocation_info_intel)]
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct cl_kernel_allocation_info_intel {
        pub base: *mut c_void,
        /// In bytes.
        pub size: size_t,
        pub type_: cl_unified_shared_memory_type_intel,
        pub arg_index: cl_int,
    }
);

/// Gives an array of [`cl_kernel_allocation_info_intel`].
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;

extension!(
    /// Allocating, copying and filling unified shared memory.
    #[extension("cl_intel_unified_shared_memory")]
    pub struct IntelUnifiedSharedMemory;
    unsafe extern "system" {
        /// Allocates host memory that the context's devices can reach. Alignment 0 is the default.
        #[types(clHostMemAllocINTEL_t, clHostMemAllocINTEL_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clHostMemAllocINTEL(
            context: cl_context,
            properties: *const cl_mem_properties_intel,
            size: size_t,
            alignment: cl_uint,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;

        /// Allocates memory on one device. The host must not dereference the pointer.
        #[types(clDeviceMemAllocINTEL_t, clDeviceMemAllocINTEL_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clDeviceMemAllocINTEL(
            context: cl_context,
            device: cl_device_id,
            properties: *const cl_mem_properties_intel,
            size: size_t,
            alignment: cl_uint,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;

        /// Allocates memory that moves between the host and devices as they use it.
        #[types(clSharedMemAllocINTEL_t, clSharedMemAllocINTEL_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clSharedMemAllocINTEL(
            context: cl_context,
            device: cl_device_id,
            properties: *const cl_mem_properties_intel,
            size: size_t,
            alignment: cl_uint,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;

        /// Frees at once, without waiting for commands that use the memory.
        #[types(clMemFreeINTEL_t, clMemFreeINTEL_fn)]
        pub fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;

        /// Waits for the commands that use the memory, then frees it.
        #[types(clMemBlockingFreeINTEL_t, clMemBlockingFreeINTEL_fn)]
        pub fn clMemBlockingFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;

        /// Describes the allocation that a pointer lies in. A foreign pointer is no error.
        #[types(clGetMemAllocInfoINTEL_t, clGetMemAllocInfoINTEL_fn)]
        pub fn clGetMemAllocInfoINTEL(
            context: cl_context,
            ptr: *const c_void,
            param_name: cl_mem_info_intel,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Sets a pointer argument. `arg_value` is the pointer itself, not its address.
        #[types(clSetKernelArgMemPointerINTEL_t, clSetKernelArgMemPointerINTEL_fn)]
        pub fn clSetKernelArgMemPointerINTEL(
            kernel: cl_kernel,
            arg_index: cl_uint,
            arg_value: *const c_void,
        ) -> cl_int;

        /// Repeats a pattern over `size` bytes, a multiple of the pattern's size.
        #[types(clEnqueueMemFillINTEL_t, clEnqueueMemFillINTEL_fn)]
        pub fn clEnqueueMemFillINTEL(
            command_queue: cl_command_queue,
            dst_ptr: *mut c_void,
            pattern: *const c_void,
            pattern_size: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies between two ranges that do not overlap. Either may be ordinary host memory.
        #[types(clEnqueueMemcpyINTEL_t, clEnqueueMemcpyINTEL_fn)]
        pub fn clEnqueueMemcpyINTEL(
            command_queue: cl_command_queue,
            blocking: cl_bool,
            dst_ptr: *mut c_void,
            src_ptr: *const c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Passes a hint about a range to the driver, which may ignore it.
        #[types(clEnqueueMemAdviseINTEL_t, clEnqueueMemAdviseINTEL_fn)]
        pub fn clEnqueueMemAdviseINTEL(
            command_queue: cl_command_queue,
            ptr: *const c_void,
            size: size_t,
            advice: cl_mem_advice_intel,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Moves a shared range to the queue's device, or to the host, ahead of its use.
        #[types(clEnqueueMigrateMemINTEL_t, clEnqueueMigrateMemINTEL_fn)]
        pub fn clEnqueueMigrateMemINTEL(
            command_queue: cl_command_queue,
            ptr: *const c_void,
            size: size_t,
            flags: cl_mem_migration_flags,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Sets `size` bytes to one value. Deprecated: use `clEnqueueMemFillINTEL`.
        #[types(clEnqueueMemsetINTEL_t, clEnqueueMemsetINTEL_fn)]
        pub fn clEnqueueMemsetINTEL(
            command_queue: cl_command_queue,
            dst_ptr: *mut c_void,
            value: cl_int,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
