//! AMD's device queries.

use crate::prelude::*;

pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_amd_device_attribute_query";
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

common_types::records!(
    /// A device's place on the PCIe bus. No Khronos header has it.
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct cl_amd_device_topology {
        /// 1 for PCIe. With any other value the address means nothing.
        #[offset(0, 0)]
        pub type_: cl_uint,
        pub unused: [cl_uchar; 17],
        #[offset(21, 21)]
        pub bus: cl_uchar,
        #[offset(22, 22)]
        pub device: cl_uchar,
        #[offset(23, 23)]
        pub function: cl_uchar,
    }
);

/// Gives a `cl_ulong`: the nanoseconds from the Unix epoch to the zero of profiling times.
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;
/// Gives a [`cl_amd_device_topology`].
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;
/// Gives a string: the product's name, where `CL_DEVICE_NAME` gives the architecture's.
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;
/// Gives an array of `size_t`, in KiB. The first is the total.
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;
