//! Devices: finding, describing and partitioning them.

use crate::prelude::*;

/// A processor of one platform, or a partition of one. Since 1.0.
pub type cl_device_id = *mut c_void;
/// A set of `CL_DEVICE_TYPE_*` flags. Since 1.0.
pub type cl_device_type = cl_bitfield;
/// What to ask `clGetDeviceInfo`. Since 1.0.
pub type cl_device_info = cl_uint;
/// The `CL_FP_*` features that a device has at one precision. Since 1.0.
pub type cl_device_fp_config = cl_bitfield;
/// Which accesses to global memory are cached. Since 1.0.
pub type cl_device_mem_cache_type = cl_uint;
/// Where a device keeps `local` memory. Since 1.0.
pub type cl_device_local_mem_type = cl_uint;
/// The `CL_EXEC_*` kinds of kernel that a device runs. Since 1.0.
pub type cl_device_exec_capabilities = cl_bitfield;
/// The `CL_DEVICE_SVM_*` levels of shared virtual memory that a device has. Since 2.0.
pub type cl_device_svm_capabilities = cl_bitfield;
/// An entry of the zero-terminated list that says how to split a device. Since 1.2.
pub type cl_device_partition_property = isize;
/// Levels of the memory hierarchy along which a device can be split. Since 1.2.
pub type cl_device_affinity_domain = cl_bitfield;
/// The `CL_DEVICE_ATOMIC_*` orders and scopes that a device has. Since 3.0.
pub type cl_device_atomic_capabilities = cl_bitfield;
/// What kernels on a device can do with queues of their own. Since 3.0.
pub type cl_device_device_enqueue_capabilities = cl_bitfield;
/// The number of a vendor that has no PCI identifier. Since 3.0.
pub type cl_khronos_vendor_id = cl_uint;
/// Which operands the integer dot product functions take on a device. Since 3.1.
pub type cl_device_integer_dot_product_capabilities = cl_bitfield;

common_types::records!(
    /// Which integer dot products a device runs faster than the spelled-out sum. Since 3.1.
    #[alias(_cl_device_integer_dot_product_acceleration_properties)]
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct cl_device_integer_dot_product_acceleration_properties {
        pub signed_accelerated: cl_bool,
        pub unsigned_accelerated: cl_bool,
        pub mixed_signedness_accelerated: cl_bool,
        pub accumulating_saturating_signed_accelerated: cl_bool,
        pub accumulating_saturating_unsigned_accelerated: cl_bool,
        pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
    }
);

/// The one device that a platform puts forward.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 1 << 0;
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 1 << 1;
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 1 << 2;
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 1 << 3;
/// A device that need not run OpenCL C, only its built-in kernels. Since 1.2.
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 1 << 4;
/// Only the low 32 bits are set.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFF_FFFF;

pub const CL_FP_DENORM: cl_device_fp_config = 1 << 0;
pub const CL_FP_INF_NAN: cl_device_fp_config = 1 << 1;
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 1 << 2;
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 1 << 3;
/// Towards either infinity.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 1 << 4;
pub const CL_FP_FMA: cl_device_fp_config = 1 << 5;
/// Even the basic operations are emulated. Since 1.1.
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 1 << 6;
/// Since 1.2.
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 1 << 7;

/// No cache; also the local memory type of a custom device that has none.
pub const CL_NONE: cl_device_mem_cache_type = 0;
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 1;
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 2;

/// Local memory has storage of its own.
pub const CL_LOCAL: cl_device_local_mem_type = 1;
/// Local memory is carved out of global memory.
pub const CL_GLOBAL: cl_device_local_mem_type = 2;

pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 1 << 0;
/// The device takes host functions, through `clEnqueueNativeKernel`.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 1 << 1;

/// Followed by the compute units of each part. Since 1.2.
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;
/// Followed by one count of compute units a part, then the end mark. Since 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;
/// Ends the counts. The whole list still needs its own 0. Since 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0;
/// Followed by one [`cl_device_affinity_domain`]. Since 1.2.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;

/// Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 1 << 0;
/// Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 1 << 1;
/// Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 1 << 2;
/// Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 1 << 3;
/// Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 1 << 4;
/// The outermost level at which the device can still be split. Since 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 1 << 5;

/// The host must map an allocation before touching it. Since 2.0.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 1 << 0;
/// An allocation can be shared without mapping. Since 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 1 << 1;
/// Kernels can use any pointer of the process. Since 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 1 << 2;
/// Since 2.0.
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 1 << 3;

/// Since 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 1 << 0;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 1 << 1;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 1 << 2;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 1 << 3;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 1 << 4;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 1 << 5;
/// Since 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 1 << 6;

/// Kernels can launch kernels. Since 3.0.
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 1 << 0;
/// `clSetDefaultDeviceCommandQueue` works. Since 3.0.
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 1 << 1;

pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;

/// Four 8-bit values in one `uint`. Since 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED:
    cl_device_integer_dot_product_capabilities = 1 << 0;
/// A `char4` or a `uchar4`. Since 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities =
    1 << 1;

core_functions!(
    unsafe extern "system" {
        /// Lists a platform's devices of some kinds, or counts them. With none, the result is
        /// [`CL_DEVICE_NOT_FOUND`]. Since 1.0.
        #[types(clGetDeviceIDs_t, clGetDeviceIDs_fn)]
        pub fn clGetDeviceIDs(
            platform: cl_platform_id,
            device_type: cl_device_type,
            num_entries: cl_uint,
            devices: *mut cl_device_id,
            num_devices: *mut cl_uint,
        ) -> cl_int;

        /// Reads one limit or feature of a device. Each query's doc gives the type of its answer.
        /// Since 1.0.
        #[types(clGetDeviceInfo_t, clGetDeviceInfo_fn)]
        pub fn clGetDeviceInfo(
            device: cl_device_id,
            param_name: cl_device_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Splits a device's compute units among new devices, which the caller releases.
        /// Since 1.2.
        #[types(clCreateSubDevices_t, clCreateSubDevices_fn)]
        pub fn clCreateSubDevices(
            in_device: cl_device_id,
            properties: *const cl_device_partition_property,
            num_devices: cl_uint,
            out_devices: *mut cl_device_id,
            num_devices_ret: *mut cl_uint,
        ) -> cl_int;

        /// Takes one more reference to a sub-device. A whole device is not counted. Since 1.2.
        #[types(clRetainDevice_t, clRetainDevice_fn)]
        pub fn clRetainDevice(device: cl_device_id) -> cl_int;

        /// Gives up one reference to a sub-device. A whole device is not counted. Since 1.2.
        #[types(clReleaseDevice_t, clReleaseDevice_fn)]
        pub fn clReleaseDevice(device: cl_device_id) -> cl_int;

        /// Samples the clock of profiling and the host's at the same moment, in nanoseconds.
        /// Since 2.1.
        #[types(clGetDeviceAndHostTimer_t, clGetDeviceAndHostTimer_fn)]
        pub fn clGetDeviceAndHostTimer(
            device: cl_device_id,
            device_timestamp: *mut cl_ulong,
            host_timestamp: *mut cl_ulong,
        ) -> cl_int;

        /// Samples only the host's clock of `clGetDeviceAndHostTimer`, which is quicker. Since 2.1.
        #[types(clGetHostTimer_t, clGetHostTimer_fn)]
        pub fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
    }
);
