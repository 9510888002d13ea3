//! Error codes. -1 to -19 are failures at run time; from -30 on, an argument is wrong.

use crate::prelude::*;

pub const CL_SUCCESS: cl_int = 0;
/// The platform has no device of the kind asked for.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;
/// Drivers allocate late, so this may come from a memory object's first use.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;
/// On the device. Some drivers report a kernel's fault this way, too.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;
/// The queue does not profile, or the command has not completed.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;
/// [`CL_PROGRAM_BUILD_LOG`] has the compiler's messages.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;
pub const CL_MAP_FAILURE: cl_int = -12;
/// See [`CL_DEVICE_MEM_BASE_ADDR_ALIGN`]. Since 1.1.
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;
/// A command that this call waited for has failed. Since 1.1.
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;
/// Since 1.2.
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;
/// Since 1.2.
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;
/// Since 1.2.
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;
/// Since 1.2.
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;
/// Build from source with `-cl-kernel-arg-info` to get it. Since 1.2.
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;

/// From a query: the name is unknown to the driver, or the result does not fit.
pub const CL_INVALID_VALUE: cl_int = -30;
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;
pub const CL_INVALID_PLATFORM: cl_int = -32;
pub const CL_INVALID_DEVICE: cl_int = -33;
pub const CL_INVALID_CONTEXT: cl_int = -34;
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;
/// The host pointer is null though the flags need one, or the reverse.
pub const CL_INVALID_HOST_PTR: cl_int = -37;
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;
pub const CL_INVALID_SAMPLER: cl_int = -41;
pub const CL_INVALID_BINARY: cl_int = -42;
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;
pub const CL_INVALID_PROGRAM: cl_int = -44;
/// The program has not been built for this device.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;
/// The kernel's signature differs between the program's devices.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;
pub const CL_INVALID_KERNEL: cl_int = -48;
pub const CL_INVALID_ARG_INDEX: cl_int = -49;
pub const CL_INVALID_ARG_VALUE: cl_int = -50;
pub const CL_INVALID_ARG_SIZE: cl_int = -51;
/// An argument has not been set.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;
/// The local size is too large in all, or does not divide the global size where it must.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;
/// The local size is too large in one dimension.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;
/// An empty list must be a null pointer, which an empty slice's is not.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;
pub const CL_INVALID_EVENT: cl_int = -58;
/// Also what this crate returns when the library lacks the function.
pub const CL_INVALID_OPERATION: cl_int = -59;
pub const CL_INVALID_GL_OBJECT: cl_int = -60;
/// The size is 0, or above [`CL_DEVICE_MAX_MEM_ALLOC_SIZE`].
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;
/// Since 1.1.
pub const CL_INVALID_PROPERTY: cl_int = -64;
/// Since 1.2.
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;
/// Since 1.2.
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;
/// Since 1.2.
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;
/// Since 1.2.
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;
/// Since 2.0.
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;
/// Since 2.0.
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;
/// The module has no specialization constant with that number. Since 2.2.
pub const CL_INVALID_SPEC_ID: cl_int = -71;
/// A kernel argument's memory is larger than the module allows for it. Since 2.2.
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;
