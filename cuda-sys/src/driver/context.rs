//! Contexts.

common_types::handles!(
    /// The owner of a device's memory, modules and streams within this process. Since 11.8.
    pub type CUcontext = *mut CUctx_st;
);
