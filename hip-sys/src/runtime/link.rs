//! Linking device code at run time.

use super::prelude::*;

common_types::handles!(
    /// A link in progress, which owns its result. Since 6.4.
    pub type hipLinkState_t = *mut ihipLinkState_t;
);

common_types::enums!(
    /// The values of `hipJitOptionCacheMode`, which has no effect on AMD. Since 6.4.
    #[repr(u32)]
    pub enum hipJitCacheMode {
        hipJitCacheOptionNone = 0,
        hipJitCacheOptionCG = 1,
        hipJitCacheOptionCA = 2,
    }

    /// The values of `hipJitOptionFallbackStrategy`, which has no effect on AMD. Since 6.4.
    #[repr(u32)]
    pub enum hipJitFallback {
        hipJitPreferPTX = 0,
        hipJitPreferBinary = 1,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Starts a link. What the option values point to must outlive it. Since 6.4.
        pub fn hipLinkCreate(
            numOptions: c_uint,
            options: *mut hipJitOption,
            optionValues: *mut *mut c_void,
            stateOut: *mut hipLinkState_t,
        ) -> hipError_t;

        /// Adds an input from memory. `name` only labels it, and may be null. Since 6.4.
        pub fn hipLinkAddData(
            state: hipLinkState_t,
            type_: hipJitInputType,
            data: *mut c_void,
            size: usize,
            name: *const c_char,
            numOptions: c_uint,
            options: *mut hipJitOption,
            optionValues: *mut *mut c_void,
        ) -> hipError_t;

        /// Adds an input from a file. Since 6.4.
        pub fn hipLinkAddFile(
            state: hipLinkState_t,
            type_: hipJitInputType,
            path: *const c_char,
            numOptions: c_uint,
            options: *mut hipJitOption,
            optionValues: *mut *mut c_void,
        ) -> hipError_t;

        /// Links the inputs into a code object. Load or copy it before [`hipLinkDestroy`].
        /// Since 6.4.
        pub fn hipLinkComplete(
            state: hipLinkState_t,
            hipBinOut: *mut *mut c_void,
            sizeOut: *mut usize,
        ) -> hipError_t;

        /// Frees a link, and its result with it. Since 6.4.
        pub fn hipLinkDestroy(state: hipLinkState_t) -> hipError_t;
    }
);
