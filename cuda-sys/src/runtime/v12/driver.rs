//! Reaching the driver API from the runtime.

use super::prelude::*;

// The only function that 12 declares without the usual calling convention.
common_types::functions!(
    unsafe extern "C" {
        /// Gives the driver's handle, in the current context, for a kernel's host stub. Since 12.0.
        pub fn cudaGetFuncBySymbol(
            functionPtr: *mut cudaFunction_t,
            symbolPtr: *const c_void,
        ) -> cudaError_t;
    }
);
