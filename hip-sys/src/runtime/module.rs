//! Modules: code objects that are loaded at run time.

use super::prelude::*;

common_types::handles!(
    /// A code object, loaded on one device. Since 6.4.
    pub type hipModule_t = *mut ihipModule_t;
    /// A kernel, valid for as long as its module is loaded. Since 6.4.
    pub type hipFunction_t = *mut ihipModuleSymbol_t;
);

common_types::enums!(
    /// An option for `hipLibraryLoadData`, which is in [`v7`]. Since 7.2.
    #[alias(hipLibraryOption_e)]
    #[repr(u32)]
    pub enum hipLibraryOption {
        hipLibraryHostUniversalFunctionAndDataTable = 0,
        /// The caller keeps the image alive for as long as the library.
        hipLibraryBinaryIsPreserved = 1,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Loads a code object from a file onto the current device. Since 6.4.
        pub fn hipModuleLoad(module: *mut hipModule_t, fname: *const c_char) -> hipError_t;

        /// Loads a code object from memory, such as hipRTC's output. No length is passed, so the
        /// image must be whole. Since 6.4.
        pub fn hipModuleLoadData(module: *mut hipModule_t, image: *const c_void) -> hipError_t;

        /// [`hipModuleLoadData`] with options, which AMD does not use. Since 6.4.
        pub fn hipModuleLoadDataEx(
            module: *mut hipModule_t,
            image: *const c_void,
            numOptions: c_uint,
            options: *mut hipJitOption,
            optionValues: *mut *mut c_void,
        ) -> hipError_t;

        /// Frees a module. Its kernels and variables dangle afterwards. Since 6.4.
        pub fn hipModuleUnload(module: hipModule_t) -> hipError_t;

        /// Finds a kernel by its symbol, which is mangled unless it is `extern "C"`. Since 6.4.
        pub fn hipModuleGetFunction(
            function: *mut hipFunction_t,
            module: hipModule_t,
            kname: *const c_char,
        ) -> hipError_t;

        /// Finds a `__device__` variable by its symbol, and gives its address and size. Since 6.4.
        pub fn hipModuleGetGlobal(
            dptr: *mut hipDeviceptr_t,
            bytes: *mut usize,
            hmod: hipModule_t,
            name: *const c_char,
        ) -> hipError_t;

        /// Finds a texture reference by its symbol. The module owns it. Since 6.4.
        pub fn hipModuleGetTexRef(
            texRef: *mut *mut textureReference,
            hmod: hipModule_t,
            name: *const c_char,
        ) -> hipError_t;
    }
);
