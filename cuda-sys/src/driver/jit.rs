//! The driver's compiler and linker for device code.

use super::prelude::*;

/// What a [`CUjit_target`] with the suffix `A` adds to the plain one. Since 12.0.
pub const CU_COMPUTE_ACCELERATED_TARGET_BASE: c_uint = 0x10000;
/// What a [`CUjit_target`] with the suffix `F` adds to the plain one. Since 12.9.
pub const CU_COMPUTE_FAMILY_TARGET_BASE: c_uint = 0x20000;

common_types::handles!(
    /// A link in progress, which owns its inputs and its output. Since 11.8.
    pub type CUlinkState = *mut CUlinkState_st;
);

common_types::enums!(
    /// An option of the compiler or the linker.
    ///
    /// Options travel beside an array of pointer-sized values. A number is cast to a pointer, not
    /// pointed to, and the driver writes its results over the same slots. Since 11.8.
    #[alias(CUjit_option_enum)]
    #[repr(u32)]
    pub enum CUjit_option {
        /// For each thread.
        CU_JIT_MAX_REGISTERS = 0,
        /// In: the block size that must be able to launch. Out: the one compiled for.
        CU_JIT_THREADS_PER_BLOCK = 1,
        /// Out: milliseconds, as the bits of an `f32`.
        CU_JIT_WALL_TIME = 2,
        CU_JIT_INFO_LOG_BUFFER = 3,
        /// In: the room, with the terminator. Out: the bytes used.
        CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4,
        CU_JIT_ERROR_LOG_BUFFER = 5,
        /// In: the room, with the terminator. Out: the bytes used.
        CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
        /// From 0 to the default, 4.
        CU_JIT_OPTIMIZATION_LEVEL = 7,
        /// The default. Its value is ignored.
        CU_JIT_TARGET_FROM_CUCONTEXT = 8,
        /// A [`CUjit_target`].
        CU_JIT_TARGET = 9,
        /// A [`CUjit_fallback`]. Not for the linker.
        CU_JIT_FALLBACK_STRATEGY = 10,
        CU_JIT_GENERATE_DEBUG_INFO = 11,
        CU_JIT_LOG_VERBOSE = 12,
        CU_JIT_GENERATE_LINE_INFO = 13,
        /// A [`CUjit_cacheMode`].
        CU_JIT_CACHE_MODE = 14,
        /// Deprecated, with no replacement.
        CU_JIT_NEW_SM3X_OPT = 15,
        /// Private to NVIDIA.
        CU_JIT_FAST_COMPILE = 16,
        /// C strings: undefined symbols that are to stand for host addresses.
        CU_JIT_GLOBAL_SYMBOL_NAMES = 17,
        /// One address for each of those names.
        CU_JIT_GLOBAL_SYMBOL_ADDRESSES = 18,
        CU_JIT_GLOBAL_SYMBOL_COUNT = 19,
        /// Deprecated, as are the nine options after it: they serve link-time optimisation of code
        /// from toolkits before 12.0. Use nvJitLink.
        CU_JIT_LTO = 20,
        CU_JIT_FTZ = 21,
        CU_JIT_PREC_DIV = 22,
        CU_JIT_PREC_SQRT = 23,
        CU_JIT_FMA = 24,
        CU_JIT_REFERENCED_KERNEL_NAMES = 25,
        CU_JIT_REFERENCED_KERNEL_COUNT = 26,
        CU_JIT_REFERENCED_VARIABLE_NAMES = 27,
        CU_JIT_REFERENCED_VARIABLE_COUNT = 28,
        CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
        /// Deprecated: new drivers ignore it. Since 12.0.
        CU_JIT_POSITION_INDEPENDENT_CODE = 30,
        /// Blocks that should fit one multiprocessor. Needs the next option too. Since 12.4.
        CU_JIT_MIN_CTA_PER_SM = 31,
        /// A promise: a launch with larger blocks fails. Since 12.4.
        CU_JIT_MAX_THREADS_PER_BLOCK = 32,
        /// With 1, the limits on registers and blocks here beat those in the PTX. Since 12.4.
        CU_JIT_OVERRIDE_DIRECTIVE_VALUES = 33,
        /// Host threads for the optimiser; 0 is one for each processor. Since 13.0.
        CU_JIT_SPLIT_COMPILE = 34,
        /// Host threads for compiling; 0 is one for each processor. Since 13.5.
        CU_JIT_BINARY_LOADER_THREAD_COUNT = 35,
    }

    /// A compute capability to compile for. Code for a target that ends in `A` runs on that one
    /// alone, and for one that ends in `F`, on later ones of its family too. Since 11.8.
    #[alias(CUjit_target_enum)]
    #[repr(u32)]
    pub enum CUjit_target {
        /// Until 11.8.
        CU_TARGET_COMPUTE_20 = 20,
        /// Until 11.8.
        CU_TARGET_COMPUTE_21 = 21,
        CU_TARGET_COMPUTE_30 = 30,
        CU_TARGET_COMPUTE_32 = 32,
        CU_TARGET_COMPUTE_35 = 35,
        CU_TARGET_COMPUTE_37 = 37,
        CU_TARGET_COMPUTE_50 = 50,
        CU_TARGET_COMPUTE_52 = 52,
        CU_TARGET_COMPUTE_53 = 53,
        CU_TARGET_COMPUTE_60 = 60,
        CU_TARGET_COMPUTE_61 = 61,
        CU_TARGET_COMPUTE_62 = 62,
        CU_TARGET_COMPUTE_70 = 70,
        CU_TARGET_COMPUTE_72 = 72,
        CU_TARGET_COMPUTE_75 = 75,
        CU_TARGET_COMPUTE_80 = 80,
        CU_TARGET_COMPUTE_86 = 86,
        CU_TARGET_COMPUTE_87 = 87,
        CU_TARGET_COMPUTE_89 = 89,
        CU_TARGET_COMPUTE_90 = 90,
        /// Since 12.9.
        CU_TARGET_COMPUTE_100 = 100,
        /// Since 12.9, until 12.9.
        CU_TARGET_COMPUTE_101 = 101,
        /// Since 12.9.
        CU_TARGET_COMPUTE_103 = 103,
        /// Since 13.5.
        CU_TARGET_COMPUTE_107 = 107,
        /// Since 13.0.
        CU_TARGET_COMPUTE_110 = 110,
        /// Since 12.9.
        CU_TARGET_COMPUTE_120 = 120,
        /// Since 12.9.
        CU_TARGET_COMPUTE_121 = 121,
        /// Since 12.0.
        CU_TARGET_COMPUTE_90A = 0x10000 + 90,
        /// Since 12.9.
        CU_TARGET_COMPUTE_100A = 0x10000 + 100,
        /// Since 12.9, until 12.9.
        CU_TARGET_COMPUTE_101A = 0x10000 + 101,
        /// Since 12.9.
        CU_TARGET_COMPUTE_103A = 0x10000 + 103,
        /// Since 13.5.
        CU_TARGET_COMPUTE_107A = 0x10000 + 107,
        /// Since 13.0.
        CU_TARGET_COMPUTE_110A = 0x10000 + 110,
        /// Since 12.9.
        CU_TARGET_COMPUTE_120A = 0x10000 + 120,
        /// Since 12.9.
        CU_TARGET_COMPUTE_121A = 0x10000 + 121,
        /// Since 12.9.
        CU_TARGET_COMPUTE_100F = 0x20000 + 100,
        /// Since 12.9, until 12.9.
        CU_TARGET_COMPUTE_101F = 0x20000 + 101,
        /// Since 12.9.
        CU_TARGET_COMPUTE_103F = 0x20000 + 103,
        /// Since 13.5.
        CU_TARGET_COMPUTE_107F = 0x20000 + 107,
        /// Since 13.0.
        CU_TARGET_COMPUTE_110F = 0x20000 + 110,
        /// Since 12.9.
        CU_TARGET_COMPUTE_120F = 0x20000 + 120,
        /// Since 12.9.
        CU_TARGET_COMPUTE_121F = 0x20000 + 121,
    }

    /// What to load from a fat binary that has no machine code for exactly this GPU. Since 11.8.
    #[alias(CUjit_fallback_enum)]
    #[repr(u32)]
    pub enum CUjit_fallback {
        CU_PREFER_PTX = 0,
        CU_PREFER_BINARY = 1,
    }

    /// Which caches a kernel's loads from global memory go through. Since 11.8.
    #[alias(CUjit_cacheMode_enum)]
    #[repr(u32)]
    pub enum CUjit_cacheMode {
        /// The compiler's choice.
        CU_JIT_CACHE_OPTION_NONE = 0,
        /// L2 alone.
        CU_JIT_CACHE_OPTION_CG = 1,
        /// L1 and L2.
        CU_JIT_CACHE_OPTION_CA = 2,
    }

    /// The format of one input to the linker. Since 11.8.
    #[alias(CUjitInputType_enum)]
    #[repr(u32)]
    pub enum CUjitInputType {
        CU_JIT_INPUT_CUBIN = 0,
        CU_JIT_INPUT_PTX = 1,
        CU_JIT_INPUT_FATBINARY = 2,
        /// A host object file that carries device code.
        CU_JIT_INPUT_OBJECT = 3,
        /// A static library of such files.
        CU_JIT_INPUT_LIBRARY = 4,
        /// Deprecated: use nvJitLink.
        CU_JIT_INPUT_NVVM = 5,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Starts a link. The driver keeps writing results to `optionValues` and to the log
        /// buffers, so they must outlive the state. Since 11.8.
        #[alias(cuLinkCreate)]
        pub fn cuLinkCreate_v2(
            numOptions: c_uint,
            options: *mut CUjit_option,
            optionValues: *mut *mut c_void,
            stateOut: *mut CUlinkState,
        ) -> CUresult;

        /// Adds an input from memory, which is free again on return. PTX must end in a zero byte.
        /// `name` is for the logs, and may be null. Since 11.8.
        #[alias(cuLinkAddData)]
        pub fn cuLinkAddData_v2(
            state: CUlinkState,
            type_: CUjitInputType,
            data: *mut c_void,
            size: usize,
            name: *const c_char,
            numOptions: c_uint,
            options: *mut CUjit_option,
            optionValues: *mut *mut c_void,
        ) -> CUresult;

        /// [`cuLinkAddData_v2`] with the contents of a file. Since 11.8.
        #[alias(cuLinkAddFile)]
        pub fn cuLinkAddFile_v2(
            state: CUlinkState,
            type_: CUjitInputType,
            path: *const c_char,
            numOptions: c_uint,
            options: *mut CUjit_option,
            optionValues: *mut *mut c_void,
        ) -> CUresult;

        /// Links the inputs. Load or copy the cubin before `state` is destroyed. Since 11.8.
        pub fn cuLinkComplete(
            state: CUlinkState,
            cubinOut: *mut *mut c_void,
            sizeOut: *mut usize,
        ) -> CUresult;

        /// Frees a link, and its cubin with it. Since 11.8.
        pub fn cuLinkDestroy(state: CUlinkState) -> CUresult;
    }
);
