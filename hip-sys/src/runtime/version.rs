//! Start-up, versions, and looking functions up by name.

use super::prelude::*;

/// Look up whichever default stream the caller was compiled for. Since 7.2.
pub const hipEnableDefault: c_ulonglong = 0x0;
/// Never give a `_spt` variant. Since 7.2.
pub const hipEnableLegacyStream: c_ulonglong = 0x1;
/// Give the `_spt` variant where there is one. Since 7.2.
pub const hipEnablePerThreadDefaultStream: c_ulonglong = 0x2;

common_types::enums!(
    /// How a look-up by [`hipGetProcAddress`] went. Since 6.4.
    #[repr(u32)]
    pub enum hipDriverProcAddressQueryResult {
        HIP_GET_PROC_ADDRESS_SUCCESS = 0,
        HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
    }

    /// How a look-up by `hipGetDriverEntryPoint` went. Since 7.2.
    #[repr(u32)]
    pub enum hipDriverEntryPointQueryResult {
        hipDriverEntryPointSuccess = 0,
        hipDriverEntryPointSymbolNotFound = 1,
        hipDriverEntryPointVersionNotSufficent = 2,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Starts the runtime now; otherwise the first call does. `flags` must be 0. Since 6.4.
        pub fn hipInit(flags: c_uint) -> hipError_t;

        /// Gives the version, as 10,000,000 × major + 100,000 × minor + a build number. Since 6.4.
        pub fn hipRuntimeGetVersion(runtimeVersion: *mut c_int) -> hipError_t;

        /// Gives HIP's version in the form of [`hipRuntimeGetVersion`], not that of the kernel's
        /// driver. Since 6.4.
        pub fn hipDriverGetVersion(driverVersion: *mut c_int) -> hipError_t;

        /// Finds a function by its plain name. `hipVersion` is 100 × major + minor, and picks the
        /// ABI: below 600 it gives that of ROCm 5. Since 6.4.
        pub fn hipGetProcAddress(
            symbol: *const c_char,
            pfn: *mut *mut c_void,
            hipVersion: c_int,
            flags: u64,
            symbolStatus: *mut hipDriverProcAddressQueryResult,
        ) -> hipError_t;
    }
);
