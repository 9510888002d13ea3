//! Shared virtual memory: pointers that mean the same on the host and in kernels.

use crate::prelude::*;

/// A kernel's access to a shared allocation, and how finely it is shared. Since 2.0.
pub type cl_svm_mem_flags = cl_bitfield;

/// The host can use the allocation without mapping it. Since 2.0.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_svm_mem_flags = 1 << 10;
/// With [`CL_MEM_SVM_FINE_GRAIN_BUFFER`]: atomics work between the host and kernels. Since 2.0.
pub const CL_MEM_SVM_ATOMICS: cl_svm_mem_flags = 1 << 11;

core_functions!(
    unsafe extern "system" {
        /// Allocates shared bytes; null is the only sign of failure. An `alignment` of 0 suits
        /// every OpenCL type. Since 2.0.
        #[types(clSVMAlloc_t, clSVMAlloc_fn)]
        #[missing(|_| core::ptr::null_mut())]
        pub fn clSVMAlloc(
            context: cl_context,
            flags: cl_svm_mem_flags,
            size: size_t,
            alignment: cl_uint,
        ) -> *mut c_void;

        /// Frees an allocation at once, even if queued commands still use it. Since 2.0.
        #[types(clSVMFree_t, clSVMFree_fn)]
        #[missing(|_| ())]
        pub fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);

        /// Frees allocations in queue order. If `pfn_free_func` is given, the freeing is left to
        /// it. Since 2.0.
        #[types(clEnqueueSVMFree_t, clEnqueueSVMFree_fn)]
        pub fn clEnqueueSVMFree(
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

        /// Copies between ranges that do not overlap, each shared or plain host memory. Since 2.0.
        #[types(clEnqueueSVMMemcpy_t, clEnqueueSVMMemcpy_fn)]
        pub fn clEnqueueSVMMemcpy(
            command_queue: cl_command_queue,
            blocking_copy: cl_bool,
            dst_ptr: *mut c_void,
            src_ptr: *const c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Repeats a pattern over a range. `pattern_size` is a power of two up to 128 that divides
        /// the address and `size`. Since 2.0.
        #[types(clEnqueueSVMMemFill_t, clEnqueueSVMMemFill_fn)]
        pub fn clEnqueueSVMMemFill(
            command_queue: cl_command_queue,
            svm_ptr: *mut c_void,
            pattern: *const c_void,
            pattern_size: size_t,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands a range of a coarse-grained allocation to the host, at the same address.
        /// Since 2.0.
        #[types(clEnqueueSVMMap_t, clEnqueueSVMMap_fn)]
        pub fn clEnqueueSVMMap(
            command_queue: cl_command_queue,
            blocking_map: cl_bool,
            flags: cl_map_flags,
            svm_ptr: *mut c_void,
            size: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands a mapped range back to the devices. Since 2.0.
        #[types(clEnqueueSVMUnmap_t, clEnqueueSVMUnmap_fn)]
        pub fn clEnqueueSVMUnmap(
            command_queue: cl_command_queue,
            svm_ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Moves ranges to the queue's device, or to the host, ahead of their use. A size of 0,
        /// or null `sizes`, means the whole allocation. Since 2.1.
        #[types(clEnqueueSVMMigrateMem_t, clEnqueueSVMMigrateMem_fn)]
        pub fn clEnqueueSVMMigrateMem(
            command_queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *const c_void,
            sizes: *const size_t,
            flags: cl_mem_migration_flags,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
