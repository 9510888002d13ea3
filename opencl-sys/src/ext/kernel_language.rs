//! Additions to the kernel language, and the queries that say how far a device has them.

use crate::prelude::*;

pub const CL_KHR_FP64_EXTENSION_NAME: &CStr = c"cl_khr_fp64";
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

pub const CL_KHR_FP16_EXTENSION_NAME: &CStr = c"cl_khr_fp16";
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `cl_device_fp_config`.
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;

pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &CStr = c"cl_khr_integer_dot_product";
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(2, 0, 0);

/// A set of the operand forms that a device's integer dot products take.
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;

common_types::records!(
    /// Which integer dot products are faster than the same sum written by hand.
    #[alias(_cl_device_integer_dot_product_acceleration_properties_khr)]
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct cl_device_integer_dot_product_acceleration_properties_khr {
        pub signed_accelerated: cl_bool,
        pub unsigned_accelerated: cl_bool,
        pub mixed_signedness_accelerated: cl_bool,
        pub accumulating_saturating_signed_accelerated: cl_bool,
        pub accumulating_saturating_unsigned_accelerated: cl_bool,
        pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
    }
);

pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR:
    cl_device_integer_dot_product_capabilities_khr = 1 << 0;
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR:
    cl_device_integer_dot_product_capabilities_khr = 1 << 1;

pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;
/// From revision 2.0.0.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;
/// From revision 2.0.0.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info =
    0x1075;

pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_NAME: &CStr = c"cl_ext_float_atomics";
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A set of the atomic operations that a device has for one floating-point type.
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;

pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 0;
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 1;
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 2;
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 16;
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 17;
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 1 << 18;

pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;

pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &CStr = c"cl_khr_kernel_clock";
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A set of the scopes across which a kernel's clock readings can be compared.
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;

pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;

pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 1 << 0;
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr =
    1 << 1;
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr =
    1 << 2;

// Integer atomics.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr =
    c"cl_khr_global_int32_base_atomics";
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr =
    c"cl_khr_global_int32_extended_atomics";
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr =
    c"cl_khr_local_int32_base_atomics";
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr =
    c"cl_khr_local_int32_extended_atomics";
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_base_atomics";
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_extended_atomics";
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

// Other built-in functions and language rules.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &CStr =
    c"cl_khr_async_work_group_copy_fence";
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &CStr = c"cl_khr_byte_addressable_store";
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &CStr =
    c"cl_khr_device_enqueue_local_arg_types";
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &CStr = c"cl_khr_expect_assume";
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &CStr = c"cl_khr_extended_async_copies";
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &CStr = c"cl_khr_extended_bit_ops";
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &CStr = c"cl_khr_select_fprounding_mode";
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr =
    c"cl_khr_work_group_uniform_arithmetic";
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);
