//! Contexts, which HIP keeps for ported CUDA code. Each device has just one.

use super::prelude::*;

common_types::handles!(
    /// A device's state in this process. Prefer [`hipSetDevice`] to the calls that take one.
    /// Since 6.4.
    pub type hipCtx_t = *mut ihipCtx_t;
);

common_types::functions!(
    unsafe extern "C" {
        /// Gives a context on `device` and makes it this thread's. Deprecated: use
        /// [`hipSetDevice`]. Since 6.4.
        pub fn hipCtxCreate(ctx: *mut hipCtx_t, flags: c_uint, device: hipDevice_t) -> hipError_t;

        /// Gives up a context from [`hipCtxCreate`]. Deprecated. Since 6.4.
        pub fn hipCtxDestroy(ctx: hipCtx_t) -> hipError_t;

        /// Puts a context on top of this thread's stack. Deprecated. Since 6.4.
        pub fn hipCtxPushCurrent(ctx: hipCtx_t) -> hipError_t;

        /// Takes the top context off this thread's stack. Deprecated. Since 6.4.
        pub fn hipCtxPopCurrent(ctx: *mut hipCtx_t) -> hipError_t;

        /// Replaces the top of this thread's stack. Deprecated: use [`hipSetDevice`]. Since 6.4.
        pub fn hipCtxSetCurrent(ctx: hipCtx_t) -> hipError_t;

        /// Gives the context that this thread's calls go to. Deprecated. Since 6.4.
        pub fn hipCtxGetCurrent(ctx: *mut hipCtx_t) -> hipError_t;

        /// Gives the current context's device. Deprecated: use [`hipGetDevice`]. Since 6.4.
        pub fn hipCtxGetDevice(device: *mut hipDevice_t) -> hipError_t;

        /// Asks what the current context was created with. Deprecated: use [`hipGetDeviceFlags`].
        /// Since 6.4.
        pub fn hipCtxGetFlags(flags: *mut c_uint) -> hipError_t;

        /// Waits for the context's streams. Deprecated: use [`hipDeviceSynchronize`]. Since 6.4.
        pub fn hipCtxSynchronize() -> hipError_t;

        /// The context's form of [`hipDeviceGetCacheConfig`]. Deprecated. Since 6.4.
        pub fn hipCtxGetCacheConfig(cacheConfig: *mut hipFuncCache_t) -> hipError_t;

        /// The context's form of [`hipDeviceSetCacheConfig`]. Deprecated. Since 6.4.
        pub fn hipCtxSetCacheConfig(cacheConfig: hipFuncCache_t) -> hipError_t;

        /// The context's form of [`hipDeviceGetSharedMemConfig`]. Deprecated. Since 6.4.
        pub fn hipCtxGetSharedMemConfig(pConfig: *mut hipSharedMemConfig) -> hipError_t;

        /// The context's form of [`hipDeviceSetSharedMemConfig`]. Deprecated. Since 6.4.
        pub fn hipCtxSetSharedMemConfig(config: hipSharedMemConfig) -> hipError_t;

        /// The context's form of [`hipDeviceEnablePeerAccess`]. Deprecated. Since 6.4.
        pub fn hipCtxEnablePeerAccess(peerCtx: hipCtx_t, flags: c_uint) -> hipError_t;

        /// The context's form of [`hipDeviceDisablePeerAccess`]. Deprecated. Since 6.4.
        pub fn hipCtxDisablePeerAccess(peerCtx: hipCtx_t) -> hipError_t;

        /// Gives the device's own context, without making it current. Deprecated. Since 6.4.
        pub fn hipDevicePrimaryCtxRetain(pctx: *mut hipCtx_t, dev: hipDevice_t) -> hipError_t;

        /// Pairs with [`hipDevicePrimaryCtxRetain`], and frees nothing. Deprecated. Since 6.4.
        pub fn hipDevicePrimaryCtxRelease(dev: hipDevice_t) -> hipError_t;

        /// Asks for the device's own context to start afresh. Deprecated: use [`hipDeviceReset`].
        /// Since 6.4.
        pub fn hipDevicePrimaryCtxReset(dev: hipDevice_t) -> hipError_t;

        /// Tells whether the device's own context is in use, and its flags. Deprecated. Since 6.4.
        pub fn hipDevicePrimaryCtxGetState(
            dev: hipDevice_t,
            flags: *mut c_uint,
            active: *mut c_int,
        ) -> hipError_t;

        /// Asks for flags on the device's own context. Deprecated: use [`hipSetDeviceFlags`].
        /// Since 6.4.
        pub fn hipDevicePrimaryCtxSetFlags(dev: hipDevice_t, flags: c_uint) -> hipError_t;
    }
);
