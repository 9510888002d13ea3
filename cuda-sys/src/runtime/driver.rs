//! Reaching the driver API from the runtime.

use super::prelude::*;

common_types::enums!(
    /// Which default stream a looked-up driver function uses. Since 12.0.
    #[repr(u32)]
    pub enum cudaGetDriverEntryPointFlags {
        /// The legacy one, or the thread's own when a `_ptsz` function asks.
        cudaEnableDefault = 0,
        cudaEnableLegacyStream = 1,
        cudaEnablePerThreadDefaultStream = 2,
    }

    /// Why looking up a driver function gave null. Since 12.0.
    #[repr(u32)]
    pub enum cudaDriverEntryPointQueryResult {
        cudaDriverEntryPointSuccess = 0,
        cudaDriverEntryPointSymbolNotFound = 1,
        /// The function is newer than the version asked for.
        cudaDriverEntryPointVersionNotSufficent = 2,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Like `cudaGetDriverEntryPointByVersion` at the loaded runtime's own version, so the
        /// signature of what it finds is not known when compiling. Deprecated for that function.
        /// Since 12.0.
        #[per_thread(cudaGetDriverEntryPoint_ptsz)]
        pub fn cudaGetDriverEntryPoint(
            symbol: *const c_char,
            funcPtr: *mut *mut c_void,
            flags: c_ulonglong,
            driverStatus: *mut cudaDriverEntryPointQueryResult,
        ) -> cudaError_t;

        /// Finds the driver function that a plain name meant in a version, such as 12040. For an
        /// unknown name it gives null and still succeeds. Since 12.9.
        #[per_thread(cudaGetDriverEntryPointByVersion_ptsz)]
        pub fn cudaGetDriverEntryPointByVersion(
            symbol: *const c_char,
            funcPtr: *mut *mut c_void,
            cudaVersion: c_uint,
            flags: c_ulonglong,
            driverStatus: *mut cudaDriverEntryPointQueryResult,
        ) -> cudaError_t;

        /// Gives one of the undocumented tables that NVIDIA's own libraries call. Since 12.0.
        pub fn cudaGetExportTable(
            ppExportTable: *mut *const c_void,
            pExportTableId: *const cudaUUID_t,
        ) -> cudaError_t;
    }
);
