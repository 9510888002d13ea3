//! Programs: creating, compiling and linking device code.

use crate::prelude::*;

/// Source or binaries for the devices of a context. Since 1.0.
pub type cl_program = *mut c_void;
/// What to ask `clGetProgramInfo`. Since 1.0.
pub type cl_program_info = cl_uint;
/// What to ask `clGetProgramBuildInfo`. Since 1.0.
pub type cl_program_build_info = cl_uint;
/// How far a program's binary has come: object, library or executable. Since 1.2.
pub type cl_program_binary_type = cl_uint;
/// The outcome of the latest build for one device. Since 1.0.
pub type cl_build_status = cl_int;

pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;
/// A `cl_uint`.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;
/// An array of [`cl_device_id`], in the order of the binaries.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;
/// A string: all pieces, joined.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;
/// A `size_t` for each device, in bytes.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;
/// Takes a pointer for each device, to memory of that binary's size, and writes through them.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;
/// A `size_t`. Since 1.2.
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;
/// A string of names, with semicolons between them. Since 1.2.
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;
/// The bytes given to `clCreateProgramWithIL`. Since 2.1.
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;
/// A `cl_bool`. Deprecated. Since 2.2.
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;
/// A `cl_bool`. Deprecated. Since 2.2.
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;

/// A [`cl_build_status`].
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;
/// A string.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;
/// A string: the messages of the latest build, compilation or link.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;
/// A [`cl_program_binary_type`]. Since 1.2.
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;
/// A `size_t`, in bytes. Since 2.0.
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;

/// Since 1.2.
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0;
/// Since 1.2.
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 1;
/// Since 1.2.
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 2;
/// Since 1.2.
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 4;

pub const CL_BUILD_SUCCESS: cl_build_status = 0;
/// No build has been started.
pub const CL_BUILD_NONE: cl_build_status = -1;
pub const CL_BUILD_ERROR: cl_build_status = -2;
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;

core_functions!(
    unsafe extern "system" {
        /// Creates a program from pieces of OpenCL C, which are copied. A piece ends in a NUL if
        /// its length is 0 or `lengths` is null. Since 1.0.
        #[types(clCreateProgramWithSource_t, clCreateProgramWithSource_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateProgramWithSource(
            context: cl_context,
            count: cl_uint,
            strings: *mut *const c_char,
            lengths: *const size_t,
            errcode_ret: *mut cl_int,
        ) -> cl_program;

        /// Creates a program from what [`CL_PROGRAM_BINARIES`] gave, one binary a device. It still
        /// needs `clBuildProgram`. Since 1.0.
        #[types(clCreateProgramWithBinary_t, clCreateProgramWithBinary_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateProgramWithBinary(
            context: cl_context,
            num_devices: cl_uint,
            device_list: *const cl_device_id,
            lengths: *const size_t,
            binaries: *mut *const c_uchar,
            binary_status: *mut cl_int,
            errcode_ret: *mut cl_int,
        ) -> cl_program;

        /// Creates a program from some of [`CL_DEVICE_BUILT_IN_KERNELS`], named with semicolons
        /// between them. Since 1.2.
        #[types(
            clCreateProgramWithBuiltInKernels_t,
            clCreateProgramWithBuiltInKernels_fn
        )]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateProgramWithBuiltInKernels(
            context: cl_context,
            num_devices: cl_uint,
            device_list: *const cl_device_id,
            kernel_names: *const c_char,
            errcode_ret: *mut cl_int,
        ) -> cl_program;

        /// Creates a program from `length` bytes of SPIR-V, or of another language in
        /// [`CL_DEVICE_IL_VERSION`]. Since 2.1.
        #[types(clCreateProgramWithIL_t, clCreateProgramWithIL_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateProgramWithIL(
            context: cl_context,
            il: *const c_void,
            length: size_t,
            errcode_ret: *mut cl_int,
        ) -> cl_program;

        /// Takes one more reference to a program. Since 1.0.
        #[types(clRetainProgram_t, clRetainProgram_fn)]
        pub fn clRetainProgram(program: cl_program) -> cl_int;

        /// Gives up one reference. The program lives on while any of its kernels does. Since 1.0.
        #[types(clReleaseProgram_t, clReleaseProgram_fn)]
        pub fn clReleaseProgram(program: cl_program) -> cl_int;

        /// Compiles and links for the listed devices, or for all. It blocks unless `pfn_notify`
        /// is given. On failure, read [`CL_PROGRAM_BUILD_LOG`]. Since 1.0.
        #[types(clBuildProgram_t, clBuildProgram_fn)]
        pub fn clBuildProgram(
            program: cl_program,
            num_devices: cl_uint,
            device_list: *const cl_device_id,
            options: *const c_char,
            pfn_notify: Option<
                unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
            >,
            user_data: *mut c_void,
        ) -> cl_int;

        /// Compiles without linking. `#include` finds each of `input_headers`, which are programs
        /// made from source, under the matching name. Since 1.2.
        #[types(clCompileProgram_t, clCompileProgram_fn)]
        pub fn clCompileProgram(
            program: cl_program,
            num_devices: cl_uint,
            device_list: *const cl_device_id,
            options: *const c_char,
            num_input_headers: cl_uint,
            input_headers: *const cl_program,
            header_include_names: *mut *const c_char,
            pfn_notify: Option<
                unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
            >,
            user_data: *mut c_void,
        ) -> cl_int;

        /// Links compiled programs into a new executable or library. A failed link may still
        /// return a program, which holds the log and must be released. Since 1.2.
        #[types(clLinkProgram_t, clLinkProgram_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clLinkProgram(
            context: cl_context,
            num_devices: cl_uint,
            device_list: *const cl_device_id,
            options: *const c_char,
            num_input_programs: cl_uint,
            input_programs: *const cl_program,
            pfn_notify: Option<
                unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
            >,
            user_data: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_program;

        /// Gives a constant of a SPIR-V module its value for the builds that follow. Since 2.2.
        #[types(
            clSetProgramSpecializationConstant_t,
            clSetProgramSpecializationConstant_fn
        )]
        pub fn clSetProgramSpecializationConstant(
            program: cl_program,
            spec_id: cl_uint,
            spec_size: size_t,
            spec_value: *const c_void,
        ) -> cl_int;

        /// Adds a function to run once the program's global destructors have. Deprecated, with no
        /// replacement. Since 2.2.
        #[types(clSetProgramReleaseCallback_t, clSetProgramReleaseCallback_fn)]
        pub fn clSetProgramReleaseCallback(
            program: cl_program,
            pfn_notify: Option<
                unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
            >,
            user_data: *mut c_void,
        ) -> cl_int;

        /// Reads a program's devices, source, binaries or kernel names. Since 1.0.
        #[types(clGetProgramInfo_t, clGetProgramInfo_fn)]
        pub fn clGetProgramInfo(
            program: cl_program,
            param_name: cl_program_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Reads the status, options or log of one device's latest build. Since 1.0.
        #[types(clGetProgramBuildInfo_t, clGetProgramBuildInfo_fn)]
        pub fn clGetProgramBuildInfo(
            program: cl_program,
            device: cl_device_id,
            param_name: cl_program_build_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Hints that a platform may drop its compiler from memory until the next build. Since 1.2.
        #[types(clUnloadPlatformCompiler_t, clUnloadPlatformCompiler_fn)]
        pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;

        /// The same hint for no platform in particular. Deprecated: use
        /// `clUnloadPlatformCompiler`. Since 1.0.
        #[types(clUnloadCompiler_t, clUnloadCompiler_fn)]
        pub fn clUnloadCompiler() -> cl_int;
    }
);
