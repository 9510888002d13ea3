//! The driver's own look-up of its functions, which this crate's loader does not use.

use super::prelude::*;

common_types::enums!(
    /// Which default stream a function from [`cuGetProcAddress_v2`] is to use. Since 11.8.
    #[alias(CUdriverProcAddress_flags_enum)]
    #[repr(u32)]
    pub enum CUdriverProcAddress_flags {
        CU_GET_PROC_ADDRESS_DEFAULT = 0,
        CU_GET_PROC_ADDRESS_LEGACY_STREAM = 1,
        CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 2,
    }

    /// Why [`cuGetProcAddress_v2`] gave a null pointer, if it did. Since 12.0.
    #[alias(CUdriverProcAddressQueryResult_enum)]
    #[repr(u32)]
    pub enum CUdriverProcAddressQueryResult {
        CU_GET_PROC_ADDRESS_SUCCESS = 0,
        CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        /// The function is newer than the version that was asked for.
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// [`cuGetProcAddress_v2`] without the status. Since 11.8, until 11.8.
        pub fn cuGetProcAddress(
            symbol: *const c_char,
            pfn: *mut *mut c_void,
            cudaVersion: c_int,
            flags: cuuint64_t,
        ) -> CUresult;

        /// Looks up a plain name such as `cuMemAlloc`; `cudaVersion` decides which signature the
        /// result has. An unknown name gives success and a null pointer. Since 12.0.
        pub fn cuGetProcAddress_v2(
            symbol: *const c_char,
            pfn: *mut *mut c_void,
            cudaVersion: c_int,
            flags: cuuint64_t,
            symbolStatus: *mut CUdriverProcAddressQueryResult,
        ) -> CUresult;

        /// Gives one of the undocumented function tables that NVIDIA's libraries use. Since 11.8.
        pub fn cuGetExportTable(
            ppExportTable: *mut *const c_void,
            pExportTableId: *const CUuuid,
        ) -> CUresult;
    }
);
