//! Loading device code once, for every context.

use super::prelude::*;

/// Device code that the driver loads into each context that needs it. Since 12.0.
pub type CUlibrary = *mut CUlib_st;
/// A kernel of a library, in no one context. Cast it to [`CUfunction`] to launch it. Since 12.0.
pub type CUkernel = *mut CUkern_st;

common_types::enums!(
    /// An option of [`cuLibraryLoadData`], passed in the way of a [`CUjit_option`]. Since 12.0.
    #[alias(CUlibraryOption_enum)]
    #[repr(u32)]
    pub enum CUlibraryOption {
        CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0,
        /// A promise that the image outlives the library, which saves the driver a copy.
        CU_LIBRARY_BINARY_IS_PRESERVED = 1,
    }
);

common_types::records!(
    /// The host tables that go with the first [`CUlibraryOption`]. NVIDIA does not document their
    /// contents. Since 12.0.
    #[alias(CUlibraryHostUniversalFunctionAndDataTable_st)]
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct CUlibraryHostUniversalFunctionAndDataTable {
        pub functionTable: *mut c_void,
        pub functionWindowSize: usize,
        pub dataTable: *mut c_void,
        pub dataWindowSize: usize,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Loads a cubin, a fat binary or zero-terminated PTX, with no need for a current context.
        /// Since 12.0.
        pub fn cuLibraryLoadData(
            library: *mut CUlibrary,
            code: *const c_void,
            jitOptions: *mut CUjit_option,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut CUlibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> CUresult;

        /// [`cuLibraryLoadData`] with the contents of a file. Since 12.0.
        pub fn cuLibraryLoadFromFile(
            library: *mut CUlibrary,
            fileName: *const c_char,
            jitOptions: *mut CUjit_option,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut CUlibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> CUresult;

        /// Frees a library in every context, after which its kernels dangle. Since 12.0.
        pub fn cuLibraryUnload(library: CUlibrary) -> CUresult;

        /// Finds a kernel by its symbol, which for C++ is the mangled name. Since 12.0.
        pub fn cuLibraryGetKernel(
            pKernel: *mut CUkernel,
            library: CUlibrary,
            name: *const c_char,
        ) -> CUresult;

        /// Gives the room that [`cuLibraryEnumerateKernels`] needs. Since 12.4.
        pub fn cuLibraryGetKernelCount(count: *mut c_uint, lib: CUlibrary) -> CUresult;

        /// Lists up to `numKernels` of a library's kernels. Since 12.4.
        pub fn cuLibraryEnumerateKernels(
            kernels: *mut CUkernel,
            numKernels: c_uint,
            lib: CUlibrary,
        ) -> CUresult;

        /// Gives the library's copy in the current context, which the library owns. Since 12.0.
        pub fn cuLibraryGetModule(pMod: *mut CUmodule, library: CUlibrary) -> CUresult;

        /// Finds the current context's copy of a device variable. One output may be null.
        /// Since 12.0.
        pub fn cuLibraryGetGlobal(
            dptr: *mut CUdeviceptr,
            bytes: *mut usize,
            library: CUlibrary,
            name: *const c_char,
        ) -> CUresult;

        /// Finds a managed variable, of which all devices share one copy. Since 12.0.
        pub fn cuLibraryGetManaged(
            dptr: *mut CUdeviceptr,
            bytes: *mut usize,
            library: CUlibrary,
            name: *const c_char,
        ) -> CUresult;

        /// Finds a function whose address is the same on every device. Since 12.0.
        pub fn cuLibraryGetUnifiedFunction(
            fptr: *mut *mut c_void,
            library: CUlibrary,
            symbol: *const c_char,
        ) -> CUresult;

        /// Gives a kernel's copy in the current context. Since 12.0.
        pub fn cuKernelGetFunction(pFunc: *mut CUfunction, kernel: CUkernel) -> CUresult;

        /// Gives the library that a kernel came from. Since 12.9.
        pub fn cuKernelGetLibrary(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult;

        /// Gives a kernel's symbol, as a string that lives as long as its library. Since 12.4.
        pub fn cuKernelGetName(name: *mut *const c_char, hfunc: CUkernel) -> CUresult;

        /// Gives a property that a kernel has on one device. Since 12.0.
        pub fn cuKernelGetAttribute(
            pi: *mut c_int,
            attrib: CUfunction_attribute,
            kernel: CUkernel,
            dev: CUdevice,
        ) -> CUresult;

        /// Sets a property for all contexts of a device, save where [`cuFuncSetAttribute`] has set
        /// it. Since 12.0.
        pub fn cuKernelSetAttribute(
            attrib: CUfunction_attribute,
            val: c_int,
            kernel: CUkernel,
            dev: CUdevice,
        ) -> CUresult;

        /// [`cuFuncSetCacheConfig`] for all contexts of a device. Since 12.0.
        pub fn cuKernelSetCacheConfig(
            kernel: CUkernel,
            config: CUfunc_cache,
            dev: CUdevice,
        ) -> CUresult;

        /// Gives the number of arguments that a launch must pass. Since 13.5.
        pub fn cuKernelGetParamCount(kernel: CUkernel, paramCount: *mut usize) -> CUresult;

        /// Gives the place of one argument in a packed buffer of them, in bytes. Since 12.4.
        pub fn cuKernelGetParamInfo(
            kernel: CUkernel,
            paramIndex: usize,
            paramOffset: *mut usize,
            paramSize: *mut usize,
        ) -> CUresult;
    }
);
