//! Arm's extensions: imported memory, SVM for OpenCL 1.2, and scheduling.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_ARM_PRINTF_EXTENSION_NAME: &CStr = c"cl_arm_printf";
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Its value is the function that receives what kernels print.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;
/// Its value is in bytes.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;

pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_import_memory";
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A key or a value in the zero-terminated property list of an import.
pub type cl_import_properties_arm = isize;

/// Its value says what `memory` is; by default, [`CL_IMPORT_TYPE_HOST_ARM`].
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;
/// `memory` points to the file descriptor.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;
/// A key, whose value is a `cl_bool`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;
/// For the `size` of an import.
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: size_t = size_t::MAX;

pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_shared_virtual_memory";
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The access and the granularity of an SVM allocation.
pub type cl_svm_mem_flags_arm = cl_bitfield;
/// A setting of `clSetKernelExecInfoARM`.
pub type cl_kernel_exec_info_arm = cl_uint;
/// A set of the kinds of SVM that a device has.
pub type cl_device_svm_capabilities_arm = cl_bitfield;

pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;

pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;

pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;

pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1 << 0;
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1 << 1;
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 1 << 2;
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 1 << 3;

pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 1 << 10;
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 1 << 11;

pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &CStr = c"cl_arm_get_core_id";
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Gives a `cl_ulong` with a bit for each core that exists. There may be gaps.
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;

pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &CStr = c"cl_arm_job_slot_selection";
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Gives a `cl_uint` with a bit for each slot.
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;

pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_NAME: &CStr = c"cl_arm_scheduling_controls";
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A set of the scheduling settings that a device takes.
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;

pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm =
    1 << 0;
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM:
    cl_device_scheduling_controls_capabilities_arm = 1 << 1;
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM:
    cl_device_scheduling_controls_capabilities_arm = 1 << 2;
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm =
    1 << 3;
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM:
    cl_device_scheduling_controls_capabilities_arm = 1 << 4;
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm =
    1 << 5;
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM:
    cl_device_scheduling_controls_capabilities_arm = 1 << 6;
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM:
    cl_device_scheduling_controls_capabilities_arm = 1 << 7;

pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;

pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;

pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;

pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;

pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_NAME: &CStr =
    c"cl_arm_controlled_kernel_termination";
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// A set of the ways in which a kernel can end its own launch early.
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;

pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;

pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM:
    cl_device_controlled_termination_capabilities_arm = 1 << 0;
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM:
    cl_device_controlled_termination_capabilities_arm = 1 << 1;
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM:
    cl_device_controlled_termination_capabilities_arm = 1 << 2;

pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;
/// Gives one of the `CL_COMMAND_TERMINATION_*_ARM` constants.
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;

pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;

pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &CStr =
    c"cl_arm_protected_memory_allocation";
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// One of the `cl_mem_flags`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_bitfield = 1 << 36;

extension!(
    /// Buffers over memory that already exists.
    #[extension("cl_arm_import_memory")]
    pub struct ArmImportMemory;
    unsafe extern "system" {
        /// Wraps host memory, a dma-buf or an Android hardware buffer, and never copies it.
        #[types(clImportMemoryARM_t, clImportMemoryARM_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clImportMemoryARM(
            context: cl_context,
            flags: cl_mem_flags,
            properties: *const cl_import_properties_arm,
            memory: *mut c_void,
            size: size_t,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;
    }

    /// OpenCL 2.0's shared virtual memory, on 1.2.
    #[extension("cl_arm_shared_virtual_memory")]
    pub struct ArmSharedVirtualMemory;
    unsafe extern "system" {
        /// Allocates memory with one address on host and devices, or gives null.
        #[types(clSVMAllocARM_t, clSVMAllocARM_fn)]
        #[missing(|_| core::ptr::null_mut())]
        pub fn clSVMAllocARM(
            context: cl_context,
            flags: cl_svm_mem_flags_arm,
            size: size_t,
            alignment: cl_uint,
        ) -> *mut c_void;

        /// Frees at once, without waiting for commands that use the memory.
        #[types(clSVMFreeARM_t, clSVMFreeARM_fn)]
        #[missing(|_| ())]
        pub fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void);

        /// Frees allocations in queue order: through the callback, if there is one.
        #[types(clEnqueueSVMFreeARM_t, clEnqueueSVMFreeARM_fn)]
        pub fn clEnqueueSVMFreeARM(
            command_queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut c_void,
            pfn_free_func: Option<
                unsafe extern "system" fn(
                    queue: cl_command_queue,
                    num_svm_pointers: cl_uint,
                    svm_pointers: *mut *mut c_void,
                    user_data: *mut c_void,
                ),
            >,
            user_data: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies between two ranges of SVM or host memory that do not overlap.
        #[types(clEnqueueSVMMemcpyARM_t, clEnqueueSVMMemcpyARM_fn)]
        pub fn clEnqueueSVMMemcpyARM(
            command_queue: cl_command_queue,
            blocking_copy: cl_bool,
            dst_ptr: *mut c_void,
            src_ptr: *const c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Repeats a pattern over `size` bytes, a multiple of the pattern's size.
        #[types(clEnqueueSVMMemFillARM_t, clEnqueueSVMMemFillARM_fn)]
        pub fn clEnqueueSVMMemFillARM(
            command_queue: cl_command_queue,
            svm_ptr: *mut c_void,
            pattern: *const c_void,
            pattern_size: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Lets the host use a range of coarse-grained memory.
        #[types(clEnqueueSVMMapARM_t, clEnqueueSVMMapARM_fn)]
        pub fn clEnqueueSVMMapARM(
            command_queue: cl_command_queue,
            blocking_map: cl_bool,
            flags: cl_map_flags,
            svm_ptr: *mut c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Gives a mapped range back to the devices.
        #[types(clEnqueueSVMUnmapARM_t, clEnqueueSVMUnmapARM_fn)]
        pub fn clEnqueueSVMUnmapARM(
            command_queue: cl_command_queue,
            svm_ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Sets a pointer argument. `arg_value` is the SVM pointer itself, not its address.
        #[types(clSetKernelArgSVMPointerARM_t, clSetKernelArgSVMPointerARM_fn)]
        pub fn clSetKernelArgSVMPointerARM(
            kernel: cl_kernel,
            arg_index: cl_uint,
            arg_value: *const c_void,
        ) -> cl_int;

        /// Declares the SVM that a kernel reaches other than through its arguments.
        #[types(clSetKernelExecInfoARM_t, clSetKernelExecInfoARM_fn)]
        pub fn clSetKernelExecInfoARM(
            kernel: cl_kernel,
            param_name: cl_kernel_exec_info_arm,
            param_value_size: size_t,
            param_value: *const c_void,
        ) -> cl_int;
    }
);
