//! Contexts.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Asks for a context's API version, as a signed number. Deprecated: use
        /// [`hipRuntimeGetVersion`]. Since 6.4.
        pub fn hipCtxGetApiVersion(ctx: hipCtx_t, apiVersion: *mut c_int) -> hipError_t;
    }
);
