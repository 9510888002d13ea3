//! Device code that is loaded while the program runs.

use super::*;

/// Device code for all contexts, the same type as the driver's `CUlibrary`. Since 12.9.
pub type cudaLibrary_t = *mut CUlib_st;

common_types::enums!(
    /// An option for compiling PTX. A number is cast to the value's pointer, not pointed to.
    /// Since 12.9.
    #[repr(u32)]
    pub enum cudaJitOption {
        /// For each thread.
        cudaJitMaxRegisters = 0,
        /// The block size to make room for; overwritten with the one reached.
        cudaJitThreadsPerBlock = 1,
        /// Overwritten with the milliseconds spent, as an `f32`.
        cudaJitWallTime = 2,
        cudaJitInfoLogBuffer = 3,
        /// Overwritten with the bytes used.
        cudaJitInfoLogBufferSizeBytes = 4,
        cudaJitErrorLogBuffer = 5,
        /// Overwritten with the bytes used.
        cudaJitErrorLogBufferSizeBytes = 6,
        /// From 0 to 4, the default.
        cudaJitOptimizationLevel = 7,
        /// A [`cudaJit_Fallback`].
        cudaJitFallbackStrategy = 10,
        cudaJitGenerateDebugInfo = 11,
        cudaJitLogVerbose = 12,
        cudaJitGenerateLineInfo = 13,
        /// A [`cudaJit_CacheMode`].
        cudaJitCacheMode = 14,
        cudaJitPositionIndependentCode = 30,
        /// The blocks that a multiprocessor should be able to hold.
        cudaJitMinCtaPerSm = 31,
        cudaJitMaxThreadsPerBlock = 32,
        /// Not 0 to let these options win over the PTX's own directives.
        cudaJitOverrideDirectiveValues = 33,
    }

    /// Which caches compiled code loads global memory through. Since 12.9.
    #[repr(u32)]
    pub enum cudaJit_CacheMode {
        /// The compiler's choice.
        cudaJitCacheOptionNone = 0,
        /// L2 alone.
        cudaJitCacheOptionCG = 1,
        /// L1 and L2.
        cudaJitCacheOptionCA = 2,
    }

    /// What to load where no cubin is for exactly this GPU. Since 12.9.
    #[repr(u32)]
    pub enum cudaJit_Fallback {
        cudaPreferPtx = 0,
        cudaPreferBinary = 1,
    }

    /// An option for loading a library. Since 12.9.
    #[repr(u32)]
    pub enum cudaLibraryOption {
        cudaLibraryHostUniversalFunctionAndDataTable = 0,
        /// The caller keeps the code in memory until unloading, so it need not be copied.
        cudaLibraryBinaryIsPreserved = 1,
    }
);

common_types::records!(
    /// The host's tables of functions and data that have one address on host and device.
    /// Since 12.9.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct cudalibraryHostUniversalFunctionAndDataTable {
        pub functionTable: *mut c_void,
        pub functionWindowSize: usize,
        pub dataTable: *mut c_void,
        pub dataWindowSize: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Loads a cubin, a fat binary or NUL-terminated PTX from memory. With a count of 0, the
        /// arrays of options may be null. Since 12.9.
        pub fn cudaLibraryLoadData(
            library: *mut cudaLibrary_t,
            code: *const c_void,
            jitOptions: *mut cudaJitOption,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut cudaLibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> cudaError_t;

        /// Like `cudaLibraryLoadData`, with the code read from a path. Since 12.9.
        pub fn cudaLibraryLoadFromFile(
            library: *mut cudaLibrary_t,
            fileName: *const c_char,
            jitOptions: *mut cudaJitOption,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut cudaLibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> cudaError_t;

        /// Removes a library from every context; its kernels' handles die with it. Since 12.9.
        pub fn cudaLibraryUnload(library: cudaLibrary_t) -> cudaError_t;

        /// Finds a kernel by its mangled name. Cast, it is a `func` to launch. Since 12.9.
        pub fn cudaLibraryGetKernel(
            pKernel: *mut cudaKernel_t,
            library: cudaLibrary_t,
            name: *const c_char,
        ) -> cudaError_t;

        /// Gives the room that `cudaLibraryEnumerateKernels` needs. Since 12.9.
        pub fn cudaLibraryGetKernelCount(count: *mut c_uint, lib: cudaLibrary_t) -> cudaError_t;

        /// Writes the handles of up to `numKernels` of a library's kernels. Since 12.9.
        pub fn cudaLibraryEnumerateKernels(
            kernels: *mut cudaKernel_t,
            numKernels: c_uint,
            lib: cudaLibrary_t,
        ) -> cudaError_t;

        /// Finds a variable on the current device. One of the outputs may be null. Since 12.9.
        pub fn cudaLibraryGetGlobal(
            dptr: *mut *mut c_void,
            bytes: *mut usize,
            library: cudaLibrary_t,
            name: *const c_char,
        ) -> cudaError_t;

        /// Finds a `__managed__` variable, of which all devices share one. Since 12.9.
        pub fn cudaLibraryGetManaged(
            dptr: *mut *mut c_void,
            bytes: *mut usize,
            library: cudaLibrary_t,
            name: *const c_char,
        ) -> cudaError_t;

        /// Finds a function that has one address on the host and on devices. Since 12.9.
        pub fn cudaLibraryGetUnifiedFunction(
            fptr: *mut *mut c_void,
            library: cudaLibrary_t,
            symbol: *const c_char,
        ) -> cudaError_t;

        /// Changes a kernel's setting on one device. `cudaFuncSetAttribute` outranks it.
        /// Since 12.9.
        pub fn cudaKernelSetAttributeForDevice(
            kernel: cudaKernel_t,
            attr: cudaFuncAttribute,
            value: c_int,
            device: c_int,
        ) -> cudaError_t;
    }
);
