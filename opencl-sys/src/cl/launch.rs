//! Running kernels.

use crate::prelude::*;

core_functions!(
    unsafe extern "system" {
        /// Runs a kernel with the arguments that it has now. The global size counts work-items,
        /// not groups. A null offset is zero, and a null local size is the driver's choice.
        /// Since 1.0.
        #[types(clEnqueueNDRangeKernel_t, clEnqueueNDRangeKernel_fn)]
        pub fn clEnqueueNDRangeKernel(
            command_queue: cl_command_queue,
            kernel: cl_kernel,
            work_dim: cl_uint,
            global_work_offset: *const size_t,
            global_work_size: *const size_t,
            local_work_size: *const size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Writes the `work_dim` local sizes that the driver would choose for a launch. Set the
        /// arguments first. Since 3.1.
        #[types(
            clGetKernelSuggestedLocalWorkSize_t,
            clGetKernelSuggestedLocalWorkSize_fn
        )]
        pub fn clGetKernelSuggestedLocalWorkSize(
            command_queue: cl_command_queue,
            kernel: cl_kernel,
            work_dim: cl_uint,
            global_work_offset: *const size_t,
            global_work_size: *const size_t,
            suggested_local_work_size: *mut size_t,
        ) -> cl_int;

        /// Runs a kernel as one work-item. Deprecated: use `clEnqueueNDRangeKernel`. Since 1.0.
        #[types(clEnqueueTask_t, clEnqueueTask_fn)]
        pub fn clEnqueueTask(
            command_queue: cl_command_queue,
            kernel: cl_kernel,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Runs a host function on a copy of `args`, in which each place in `args_mem_loc` holds
        /// the address of the matching buffer. Needs [`CL_EXEC_NATIVE_KERNEL`]. Since 1.0.
        #[types(clEnqueueNativeKernel_t, clEnqueueNativeKernel_fn)]
        pub fn clEnqueueNativeKernel(
            command_queue: cl_command_queue,
            user_func: Option<unsafe extern "system" fn(*mut c_void)>,
            args: *mut c_void,
            cb_args: size_t,
            num_mem_objects: cl_uint,
            mem_list: *const cl_mem,
            args_mem_loc: *mut *const c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }
);
