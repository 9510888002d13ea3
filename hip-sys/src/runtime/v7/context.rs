//! Contexts.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Asks for a context's API version, as an unsigned number. Deprecated: use
        /// [`hipRuntimeGetVersion`]. Since 7.2.
        pub fn hipCtxGetApiVersion(ctx: hipCtx_t, apiVersion: *mut c_uint) -> hipError_t;
    }
);
