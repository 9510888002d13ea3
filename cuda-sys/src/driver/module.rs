//! Loading device code into one context.

use super::prelude::*;

common_types::handles!(
    /// Device code and its globals, loaded into one context. Since 11.8.
    pub type CUmodule = *mut CUmod_st;
);

common_types::enums!(
    /// Whether kernels reach the device with their module, or on first use. Since 11.8.
    #[alias(CUmoduleLoadingMode_enum)]
    #[repr(u32)]
    pub enum CUmoduleLoadingMode {
        CU_MODULE_EAGER_LOADING = 1,
        CU_MODULE_LAZY_LOADING = 2,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuModuleLoadData`] with the contents of a file. Since 11.8.
        pub fn cuModuleLoad(module: *mut CUmodule, fname: *const c_char) -> CUresult;

        /// Loads a cubin, a fat binary or PTX into the current context. No length is passed, so
        /// the image must be whole, and PTX must end in a zero byte. Since 11.8.
        pub fn cuModuleLoadData(module: *mut CUmodule, image: *const c_void) -> CUresult;

        /// [`cuModuleLoadData`] with options for the compiler, such as an error log. Since 11.8.
        pub fn cuModuleLoadDataEx(
            module: *mut CUmodule,
            image: *const c_void,
            numOptions: c_uint,
            options: *mut CUjit_option,
            optionValues: *mut *mut c_void,
        ) -> CUresult;

        /// [`cuModuleLoadData`] for fat binaries alone. Since 11.8.
        pub fn cuModuleLoadFatBinary(module: *mut CUmodule, fatCubin: *const c_void) -> CUresult;

        /// Frees a module, after which its functions and globals dangle. Not for one that came
        /// from a library. Since 11.8.
        pub fn cuModuleUnload(hmod: CUmodule) -> CUresult;

        /// Gives the mode in effect, which the variable `CUDA_MODULE_LOADING` chooses. Since 11.8.
        pub fn cuModuleGetLoadingMode(mode: *mut CUmoduleLoadingMode) -> CUresult;

        /// Finds a kernel by its symbol, which for C++ is the mangled name. Since 11.8.
        pub fn cuModuleGetFunction(
            hfunc: *mut CUfunction,
            hmod: CUmodule,
            name: *const c_char,
        ) -> CUresult;

        /// Gives the room that [`cuModuleEnumerateFunctions`] needs. Since 12.4.
        pub fn cuModuleGetFunctionCount(count: *mut c_uint, mod_: CUmodule) -> CUresult;

        /// Lists up to `numFunctions` kernels, which may still need [`cuFuncLoad`]. Since 12.4.
        pub fn cuModuleEnumerateFunctions(
            functions: *mut CUfunction,
            numFunctions: c_uint,
            mod_: CUmodule,
        ) -> CUresult;

        /// Finds the address and size of a device variable. One output may be null. Since 11.8.
        #[alias(cuModuleGetGlobal)]
        pub fn cuModuleGetGlobal_v2(
            dptr: *mut CUdeviceptr,
            bytes: *mut usize,
            hmod: CUmodule,
            name: *const c_char,
        ) -> CUresult;

        /// Finds a texture reference, which the module owns. Deprecated: use texture objects.
        /// Since 11.8.
        pub fn cuModuleGetTexRef(
            pTexRef: *mut CUtexref,
            hmod: CUmodule,
            name: *const c_char,
        ) -> CUresult;

        /// Finds a surface reference, which the module owns. Deprecated: use surface objects.
        /// Since 11.8.
        pub fn cuModuleGetSurfRef(
            pSurfRef: *mut CUsurfref,
            hmod: CUmodule,
            name: *const c_char,
        ) -> CUresult;
    }
);
