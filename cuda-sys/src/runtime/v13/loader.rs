//! Loading the runtime of CUDA 13.

use crate::runtime::cudaError_t;
use crate::runtime::loader::{RUNTIME, code};

common_types::entry_points!(
    library = RUNTIME,
    error = cudaError_t,
    code = code,
    major = 13
);
