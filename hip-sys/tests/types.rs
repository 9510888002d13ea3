//! The traits of the core struct.

use hip_sys::hipMemcpy3DParms;

static_assertions::assert_impl_all!(hipMemcpy3DParms: Copy, std::fmt::Debug, Default);
static_assertions::assert_not_impl_any!(hipMemcpy3DParms: Send, Sync);
