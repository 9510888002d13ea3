//! The properties of a loaded kernel.

use super::prelude::*;

/// A kernel in one context, valid while its module stays loaded. Since 11.8.
pub type CUfunction = *mut CUfunc_st;

common_types::enums!(
    /// A property of a kernel. Only those marked *settable* can be changed. Since 11.8.
    #[alias(CUfunction_attribute_enum)]
    #[repr(u32)]
    pub enum CUfunction_attribute {
        CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
        /// The static part alone.
        CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
        CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
        /// For each thread.
        CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
        /// For each thread.
        CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
        /// The PTX's target, such as 75 for `compute_75`.
        CU_FUNC_ATTRIBUTE_PTX_VERSION = 5,
        /// The machine code's target, such as 90 for `sm_90`.
        CU_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
        CU_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
        /// Settable. Raise it before a launch that wants more than the default.
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        /// Settable. A percentage or a [`CUshared_carveout`], taken as a hint.
        CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
        CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET = 10,
        /// In blocks. Settable unless the code fixes it.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,
        /// In blocks. Settable unless the code fixes it.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,
        /// In blocks. Settable unless the code fixes it.
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,
        /// Settable.
        CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,
        /// Settable. A [`CUclusterSchedulingPolicy`].
        CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
        /// Since 13.5.
        CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED = 16,
        /// Settable. A [`CUsharedMemoryMode`]. Since 13.5.
        CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE = 17,
    }

    /// A wish for how on-chip memory is split between L1 and shared memory. Since 11.8.
    #[alias(CUfunc_cache_enum)]
    #[repr(u32)]
    pub enum CUfunc_cache {
        CU_FUNC_CACHE_PREFER_NONE = 0,
        CU_FUNC_CACHE_PREFER_SHARED = 1,
        CU_FUNC_CACHE_PREFER_L1 = 2,
        CU_FUNC_CACHE_PREFER_EQUAL = 3,
    }

    /// The named percentages of on-chip memory that go to shared memory. Since 11.8.
    #[alias(CUshared_carveout_enum)]
    #[repr(i32)]
    pub enum CUshared_carveout {
        CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
        CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
        CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100,
    }

    /// The width of a shared memory bank. Deprecated: it is fixed on current GPUs. Since 11.8.
    #[alias(CUsharedconfig_enum)]
    #[repr(u32)]
    pub enum CUsharedconfig {
        CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE = 0,
        CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE = 1,
        CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE = 2,
    }

    /// Whether lazy loading has brought a kernel's code to the device yet. Since 12.4.
    #[alias(CUfunctionLoadingState_enum)]
    #[repr(u32)]
    pub enum CUfunctionLoadingState {
        CU_FUNCTION_LOADING_STATE_UNLOADED = 0,
        CU_FUNCTION_LOADING_STATE_LOADED = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives a property of a kernel, such as its use of registers. Since 11.8.
        pub fn cuFuncGetAttribute(
            pi: *mut c_int,
            attrib: CUfunction_attribute,
            hfunc: CUfunction,
        ) -> CUresult;

        /// Changes one of the settable properties, for all later launches. Since 11.8.
        pub fn cuFuncSetAttribute(
            hfunc: CUfunction,
            attrib: CUfunction_attribute,
            value: c_int,
        ) -> CUresult;

        /// States a kernel's wish for L1 or shared memory, over its context's. Since 11.8.
        pub fn cuFuncSetCacheConfig(hfunc: CUfunction, config: CUfunc_cache) -> CUresult;

        /// Gives the module that holds a kernel, without taking a reference. Since 11.8.
        pub fn cuFuncGetModule(hmod: *mut CUmodule, hfunc: CUfunction) -> CUresult;

        /// Gives a kernel's symbol, as a string that lives as long as its module. Since 12.4.
        pub fn cuFuncGetName(name: *mut *const c_char, hfunc: CUfunction) -> CUresult;

        /// Gives the number of arguments that a launch must pass. Since 13.5.
        pub fn cuFuncGetParamCount(func: CUfunction, paramCount: *mut usize) -> CUresult;

        /// Gives the place of one argument in a packed buffer of them, in bytes. Since 12.4.
        pub fn cuFuncGetParamInfo(
            func: CUfunction,
            paramIndex: usize,
            paramOffset: *mut usize,
            paramSize: *mut usize,
        ) -> CUresult;

        /// Tells whether a kernel's code is on the device yet. Since 12.4.
        pub fn cuFuncIsLoaded(state: *mut CUfunctionLoadingState, function: CUfunction)
        -> CUresult;

        /// Brings a kernel's code to the device now, if lazy loading has not. Since 12.4.
        pub fn cuFuncLoad(function: CUfunction) -> CUresult;

        /// Asks for a width of shared memory banks. Deprecated: it is fixed now. Since 11.8.
        pub fn cuFuncSetSharedMemConfig(hfunc: CUfunction, config: CUsharedconfig) -> CUresult;
    }
);
