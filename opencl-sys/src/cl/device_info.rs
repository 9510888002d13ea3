//! The queries of `clGetDeviceInfo`, each with the type of its answer.

use crate::prelude::*;

/// A [`cl_device_type`].
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;
/// A `cl_uint`: the vendor's PCI number, or a [`cl_khronos_vendor_id`].
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;
/// A `cl_uint`.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;
/// A `cl_uint`.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;
/// A `size_t`: work-items in all dimensions together. A given kernel's limit may be lower.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;
/// Deprecated: the older name of [`CL_DEVICE_MAX_WORK_GROUP_SIZES`].
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;
/// A `size_t` for each dimension of a work-group. Every version answers it. Since 3.1.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;
/// A `cl_uint`, in elements.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;
/// A `cl_uint`, in elements.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;
/// A `cl_uint`, in elements.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;
/// A `cl_uint`, in elements.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;
/// A `cl_uint`, in elements.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;
/// A `cl_uint`, in elements; 0 without doubles.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;
/// A `cl_uint`, commonly in MHz.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;
/// A `cl_uint`: 32 or 64.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;
/// A `cl_uint`.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;
/// A `cl_uint`.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;
/// A `cl_ulong`: the bytes of the largest single memory object.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;
/// A `size_t`, in pixels.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;
/// A `size_t`, in pixels.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;
/// A `size_t`, in pixels.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;
/// A `size_t`, in pixels.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;
/// A `size_t`, in pixels.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;
/// A `cl_bool`.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;
/// A `size_t`: the bytes of all of a kernel's arguments together.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;
/// A `cl_uint`, for one kernel.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;
/// A `cl_uint`, in bits, not bytes: the alignment of a sub-buffer's origin.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;
/// A `cl_uint`, in bytes. Deprecated.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;
/// A [`cl_device_fp_config`].
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;
/// A [`cl_device_mem_cache_type`].
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;
/// A `cl_uint`, in bytes.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;
/// A `cl_ulong`, in bytes.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;
/// A `cl_ulong`, in bytes.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;
/// A `cl_ulong`, in bytes.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;
/// A `cl_uint`.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;
/// A [`cl_device_local_mem_type`].
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;
/// A `cl_ulong`, in bytes.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;
/// A `cl_bool`.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;
/// A `size_t`, in nanoseconds.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;
/// A `cl_bool`.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;
/// A `cl_bool`.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;
/// A `cl_bool`.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;
/// A [`cl_device_exec_capabilities`].
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;
/// Deprecated: the older name of [`CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`].
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;
/// A [`cl_command_queue_properties`]. Every version answers it. Since 2.0.
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;
/// A string.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;
/// A string.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;
/// A string in the vendor's own format.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;
/// A string: `FULL_PROFILE` or `EMBEDDED_PROFILE`.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;
/// A string such as `OpenCL 3.0 `, followed by text of the vendor's.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;
/// A string of names, with spaces between them.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;
/// A [`cl_platform_id`].
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;
/// A [`cl_device_fp_config`]; 0 without doubles. Since 1.2.
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;
/// A `cl_uint`, in elements; 0 without `cl_khr_fp16`. Since 1.1.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;
/// A `cl_bool`. Since 1.1.
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;
/// A `cl_uint`, in elements. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;
/// A `cl_uint`, in elements. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;
/// A `cl_uint`, in elements. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;
/// A `cl_uint`, in elements. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;
/// A `cl_uint`, in elements. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;
/// A `cl_uint`, in elements; 0 without doubles. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;
/// A `cl_uint`, in elements; 0 without `cl_khr_fp16`. Since 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;
/// A string. Deprecated: use [`CL_DEVICE_OPENCL_C_ALL_VERSIONS`]. Since 1.1.
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;
/// A `cl_bool`. Since 1.2.
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;
/// A string of names, with semicolons between them. Since 1.2.
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;
/// A `size_t`: the pixels of a 1D image on a buffer. Since 1.2.
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;
/// A `size_t`, in layers. Since 1.2.
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;
/// A [`cl_device_id`]; null unless this is a sub-device. Since 1.2.
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;
/// A `cl_uint`. Since 1.2.
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;
/// An array of [`cl_device_partition_property`]: the ways to split this device. Since 1.2.
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;
/// A [`cl_device_affinity_domain`]. Since 1.2.
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;
/// An array of [`cl_device_partition_property`]: how this sub-device was made. Since 1.2.
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;
/// A `cl_uint`; always 1 unless this is a sub-device. Since 1.2.
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;
/// A `cl_bool`; see [`CL_CONTEXT_INTEROP_USER_SYNC`]. Since 1.2.
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;
/// A `size_t`, in bytes. Since 1.2.
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;
/// A `cl_uint`, in pixels, for a 2D image on a buffer. Since 2.0.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;
/// A `cl_uint`, in pixels, for a 2D image on a buffer that uses host memory. Since 2.0.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;
/// A `cl_uint`. Since 2.0.
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;
/// A `size_t`, in bytes. Since 2.0.
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;
/// A [`cl_command_queue_properties`]. Since 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;
/// A `cl_uint`, in bytes. Since 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;
/// A `cl_uint`, in bytes. Since 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;
/// A `cl_uint`, for one context. Since 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;
/// A `cl_uint`, for one queue. Since 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;
/// A [`cl_device_svm_capabilities`]; 0 without shared virtual memory. Since 2.0.
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;
/// A `size_t`, in bytes. Since 2.0.
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;
/// A `cl_uint`. Since 2.0.
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;
/// A `cl_uint`, for one work-item and one pipe. Since 2.0.
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;
/// A `cl_uint`, in bytes. Since 2.0.
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;
/// A `cl_uint`, in bytes; 0 for the type's own size. Since 2.0.
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;
/// A `cl_uint`, in bytes; 0 for the type's own size. Since 2.0.
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;
/// A `cl_uint`, in bytes; 0 for the type's own size. Since 2.0.
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;
/// A string of names such as `SPIR-V_1.2`, with spaces between them. Since 2.1.
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;
/// A `cl_uint`, for one work-group; 0 without sub-groups. Since 2.1.
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;
/// A `cl_bool`. Since 2.1.
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;
/// A [`cl_version`]. Since 3.0.
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;
/// A [`cl_device_atomic_capabilities`]. Since 3.0.
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;
/// A [`cl_device_atomic_capabilities`]. Since 3.0.
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;
/// A `cl_bool`: whether the local size need not divide the global size. Since 3.0.
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;
/// A `size_t`. Since 3.0.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;
/// A `cl_bool`. Since 3.0.
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;
/// A `cl_bool`. Since 3.0.
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;
/// [`CL_UUID_SIZE`] bytes that name the device across processes and APIs. Since 3.1.
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;
/// [`CL_UUID_SIZE`] bytes. Since 3.1.
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;
/// A `cl_bool`: whether [`CL_DEVICE_LUID`] and [`CL_DEVICE_NODE_MASK`] mean anything. Since 3.1.
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;
/// [`CL_LUID_SIZE`] bytes: the adapter's identifier on Windows. Since 3.1.
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;
/// A `cl_uint` with one bit set: the device's node within that adapter. Since 3.1.
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;
/// An array of [`cl_name_version`]. Since 3.0.
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;
/// A [`cl_device_device_enqueue_capabilities`]. Since 3.0.
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;
/// A `cl_bool`. Since 3.0.
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;
/// A string. Since 3.0.
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;
/// A [`cl_device_integer_dot_product_capabilities`]. Since 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;
/// A [`cl_device_integer_dot_product_acceleration_properties`]. Since 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;
/// A [`cl_device_integer_dot_product_acceleration_properties`]. Since 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info =
    0x1075;
/// An array of pointers to strings that the driver owns. Since 3.1.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;
/// An array of pointers to strings that the driver owns. Since 3.1.
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;
/// An array of `cl_uint`, in SPIR-V's numbering. Since 3.1.
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;

/// In bytes. Since 3.1.
pub const CL_UUID_SIZE: usize = 16;
/// In bytes. Since 3.1.
pub const CL_LUID_SIZE: usize = 8;
