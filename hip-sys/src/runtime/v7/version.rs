//! Looking functions up by name.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Finds a function by its plain name, with the ABI of this runtime's own version. `flags`
        /// is [`hipEnableDefault`] or its kin. Since 7.2.
        #[per_thread(hipGetDriverEntryPoint_spt)]
        pub fn hipGetDriverEntryPoint(
            symbol: *const c_char,
            funcPtr: *mut *mut c_void,
            flags: c_ulonglong,
            driverStatus: *mut hipDriverEntryPointQueryResult,
        ) -> hipError_t;
    }
);
