//! Loading the runtime of ROCm 6.

use crate::runtime::hipError_t;
use crate::runtime::loader::{RUNTIME, code};

common_types::entry_points!(
    library = RUNTIME,
    error = hipError_t,
    code = code,
    major = 6
);
