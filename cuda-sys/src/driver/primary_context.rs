//! The one context of each device that the CUDA runtime and other libraries share.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Takes a reference to the context that every library in the process shares for `dev`,
        /// starting it if need be. It does not become current. Since 11.8.
        pub fn cuDevicePrimaryCtxRetain(pctx: *mut CUcontext, dev: CUdevice) -> CUresult;

        /// Drops one reference; the last one frees all that the context owns. Since 11.8.
        #[alias(cuDevicePrimaryCtxRelease)]
        pub fn cuDevicePrimaryCtxRelease_v2(dev: CUdevice) -> CUresult;

        /// Replaces the [`CUctx_flags`] of the primary context, running or not. Since 11.8.
        #[alias(cuDevicePrimaryCtxSetFlags)]
        pub fn cuDevicePrimaryCtxSetFlags_v2(dev: CUdevice, flags: c_uint) -> CUresult;

        /// Gives the primary context's flags, and whether it runs, without starting it. Since 11.8.
        pub fn cuDevicePrimaryCtxGetState(
            dev: CUdevice,
            flags: *mut c_uint,
            active: *mut c_int,
        ) -> CUresult;

        /// Frees all that the primary context owns, under every library that uses it. References
        /// stay counted, and must still be released. Since 11.8.
        #[alias(cuDevicePrimaryCtxReset)]
        pub fn cuDevicePrimaryCtxReset_v2(dev: CUdevice) -> CUresult;
    }
);
