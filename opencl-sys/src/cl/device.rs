//! Devices: finding, describing and partitioning them.

use super::*;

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
