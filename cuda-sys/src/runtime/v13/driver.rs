//! Reaching the driver API from the runtime.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Gives the driver's handle, in the current context, for a kernel's host stub. Since 13.0.
        pub fn cudaGetFuncBySymbol(
            functionPtr: *mut cudaFunction_t,
            symbolPtr: *const c_void,
        ) -> cudaError_t;
    }
);
