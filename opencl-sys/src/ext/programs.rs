//! Programs in intermediate languages, and launch sizes for their kernels.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &CStr = c"cl_khr_il_program";
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a string of names such as `SPIR-V_1.2`, with spaces between.
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;
/// Gives the bytes that the program was created from.
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;

pub const CL_KHR_SPIR_EXTENSION_NAME: &CStr = c"cl_khr_spir";
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a string. This is the LLVM-based SPIR, not SPIR-V.
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;

pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &CStr = c"cl_khr_spirv_queries";
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives an array of pointers to strings that the driver owns.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;
/// Gives an array of pointers to strings that the driver owns.
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;
/// Gives an array of `cl_uint`, numbered as in SPIR-V.
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;

pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &CStr =
    c"cl_khr_spirv_extended_debug_info";
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &CStr = c"cl_khr_spirv_linkonce_odr";
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &CStr =
    c"cl_khr_spirv_no_integer_wrap_decoration";
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 0, 0);

pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &CStr = c"cl_ext_cxx_for_opencl";
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// Gives a `cl_version`.
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;

pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &CStr =
    c"cl_khr_suggested_local_work_size";
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

extension!(
    /// SPIR-V for drivers older than OpenCL 2.1.
    #[extension("cl_khr_il_program")]
    pub struct KhrIlProgram;
    unsafe extern "system" {
        /// Makes a program, still to be built, from `length` bytes of an intermediate language.
        #[types(clCreateProgramWithILKHR_t, clCreateProgramWithILKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateProgramWithILKHR(
            context: cl_context,
            il: *const c_void,
            length: size_t,
            errcode_ret: *mut cl_int,
        ) -> cl_program;
    }

    /// The work-group size that the driver would choose.
    #[extension("cl_khr_suggested_local_work_size")]
    pub struct KhrSuggestedLocalWorkSize;
    unsafe extern "system" {
        /// Writes the `work_dim` sizes that a launch with no local size would get. Set all the
        /// kernel's arguments first.
        #[types(
            clGetKernelSuggestedLocalWorkSizeKHR_t,
            clGetKernelSuggestedLocalWorkSizeKHR_fn
        )]
        pub fn clGetKernelSuggestedLocalWorkSizeKHR(
            command_queue: cl_command_queue,
            kernel: cl_kernel,
            work_dim: cl_uint,
            global_work_offset: *const size_t,
            global_work_size: *const size_t,
            suggested_local_work_size: *mut size_t,
        ) -> cl_int;
    }
);
