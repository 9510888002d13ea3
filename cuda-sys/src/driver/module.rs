//! Modules.

use super::*;

common_types::handles!(
    /// Device code and its globals, loaded into one context. Since 11.8.
    pub type CUmodule = *mut CUmod_st;
);

/// A kernel in one context, valid while its module stays loaded. Since 11.8.
pub type CUfunction = *mut CUfunc_st;
