//! Libraries of kernels, and fat binaries.

use super::prelude::*;

common_types::handles!(
    /// Loaded device code that, unlike a module, is not tied to a context. Since 7.2.
    pub type hipLibrary_t = *mut ihipLibrary_t;
    /// A kernel, valid for as long as its library is loaded. Since 7.2.
    pub type hipKernel_t = *mut ihipKernel_t;
);

// The header of 7.1.0 alone gives the option arrays of `hipLibraryLoad*` one `*` more. That runtime
// never reads them, so these declarations suit it too.
common_types::functions!(
    unsafe extern "C" {
        /// Loads a module from a bundle of code for several architectures. Since 7.2.
        pub fn hipModuleLoadFatBinary(
            module: *mut hipModule_t,
            fatbin: *const c_void,
        ) -> hipError_t;

        /// Tells how many kernels a module has. Since 7.2.
        pub fn hipModuleGetFunctionCount(count: *mut c_uint, mod_: hipModule_t) -> hipError_t;

        /// Makes a library of a code object in memory, which must outlive it: the runtime may read
        /// it on first use. AMD refuses JIT options and ignores library options. Since 7.2.
        pub fn hipLibraryLoadData(
            library: *mut hipLibrary_t,
            code: *const c_void,
            jitOptions: *mut hipJitOption,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut hipLibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> hipError_t;

        /// [`hipLibraryLoadData`] for a code object in a file. Since 7.2.
        pub fn hipLibraryLoadFromFile(
            library: *mut hipLibrary_t,
            fileName: *const c_char,
            jitOptions: *mut hipJitOption,
            jitOptionsValues: *mut *mut c_void,
            numJitOptions: c_uint,
            libraryOptions: *mut hipLibraryOption,
            libraryOptionValues: *mut *mut c_void,
            numLibraryOptions: c_uint,
        ) -> hipError_t;

        /// Frees a library. Its kernels dangle afterwards. Since 7.2.
        pub fn hipLibraryUnload(library: hipLibrary_t) -> hipError_t;

        /// Finds a kernel by its symbol, which is mangled unless it is `extern "C"`. Since 7.2.
        pub fn hipLibraryGetKernel(
            pKernel: *mut hipKernel_t,
            library: hipLibrary_t,
            name: *const c_char,
        ) -> hipError_t;

        /// Tells how much room [`hipLibraryEnumerateKernels`] needs. Since 7.2.
        pub fn hipLibraryGetKernelCount(count: *mut c_uint, library: hipLibrary_t) -> hipError_t;

        /// Lists up to `numKernels` of a library's kernels. Since 7.2.
        pub fn hipLibraryEnumerateKernels(
            kernels: *mut hipKernel_t,
            numKernels: c_uint,
            library: hipLibrary_t,
        ) -> hipError_t;

        /// Tells which library a kernel came from. Since 7.2.
        pub fn hipKernelGetLibrary(library: *mut hipLibrary_t, kernel: hipKernel_t) -> hipError_t;

        /// Gives a kernel's symbol, as a string that the runtime owns. Since 7.2.
        pub fn hipKernelGetName(name: *mut *const c_char, kernel: hipKernel_t) -> hipError_t;
    }
);
