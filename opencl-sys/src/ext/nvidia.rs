//! NVIDIA's device queries.

use crate::prelude::*;

pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_nv_device_attribute_query";
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;
/// Gives a `cl_uint`: the 32-bit registers that one work-group can use.
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;
/// Gives a `cl_uint`, in work-items.
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;
/// Gives a `cl_bool`: whether a copy can run beside a kernel.
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;
/// Gives a `cl_bool`: whether a watchdog ends long kernels.
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;
/// Gives a `cl_bool`: whether the device shares the host's memory.
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;
/// Gives a `cl_uint`. No Khronos header has it.
pub const CL_DEVICE_PCI_BUS_ID_NV: cl_device_info = 0x4008;
/// Gives a `cl_uint`. No Khronos header has it.
pub const CL_DEVICE_PCI_SLOT_ID_NV: cl_device_info = 0x4009;
