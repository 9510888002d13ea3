//! What a kernel needs, and its settings.

use super::prelude::*;

common_types::enums!(
    /// What [`hipFuncGetAttribute`] can be asked. Since 6.4.
    #[repr(u32)]
    pub enum hipFunction_attribute {
        HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
        /// Static shared memory, for each block.
        HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
        HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
        /// For each thread.
        HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
        /// For each thread.
        HIP_FUNC_ATTRIBUTE_NUM_REGS = 4,
        HIP_FUNC_ATTRIBUTE_PTX_VERSION = 5,
        HIP_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
        HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
        HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        /// In percent.
        HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
    }

    /// What [`hipFuncSetAttribute`] can set. Since 6.4.
    #[repr(u32)]
    pub enum hipFuncAttribute {
        /// In bytes.
        hipFuncAttributeMaxDynamicSharedMemorySize = 8,
        /// In percent.
        hipFuncAttributePreferredSharedMemoryCarveout = 9,
    }
);

common_types::records!(
    /// The resources that a kernel uses, and its limits. Since 6.4.
    #[layout(bits64(56, 8), bits32(40, 4))]
    pub struct hipFuncAttributes {
        pub binaryVersion: c_int,
        pub cacheModeCA: c_int,
        pub constSizeBytes: usize,
        /// For each thread.
        pub localSizeBytes: usize,
        pub maxDynamicSharedSizeBytes: c_int,
        pub maxThreadsPerBlock: c_int,
        /// For each thread.
        pub numRegs: c_int,
        /// In percent.
        pub preferredShmemCarveout: c_int,
        pub ptxVersion: c_int,
        /// Static shared memory, for each block.
        pub sharedSizeBytes: usize,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Reads one fact about a module's kernel. Since 6.4.
        pub fn hipFuncGetAttribute(
            value: *mut c_int,
            attrib: hipFunction_attribute,
            hfunc: hipFunction_t,
        ) -> hipError_t;

        /// Describes a compiled-in kernel, given the address of its host stub. Since 6.4.
        pub fn hipFuncGetAttributes(
            attr: *mut hipFuncAttributes,
            func: *const c_void,
        ) -> hipError_t;

        /// Gives a compiled-in kernel a hint about shared memory. Since 6.4.
        pub fn hipFuncSetAttribute(
            func: *const c_void,
            attr: hipFuncAttribute,
            value: c_int,
        ) -> hipError_t;

        /// [`hipDeviceSetCacheConfig`] for one compiled-in kernel. Since 6.4.
        pub fn hipFuncSetCacheConfig(func: *const c_void, config: hipFuncCache_t) -> hipError_t;

        /// [`hipDeviceSetSharedMemConfig`] for one compiled-in kernel. Since 6.4.
        pub fn hipFuncSetSharedMemConfig(
            func: *const c_void,
            config: hipSharedMemConfig,
        ) -> hipError_t;

        /// Turns a host stub's address into the handle that module calls take. Since 6.4.
        pub fn hipGetFuncBySymbol(
            functionPtr: *mut hipFunction_t,
            symbolPtr: *const c_void,
        ) -> hipError_t;
    }
);
