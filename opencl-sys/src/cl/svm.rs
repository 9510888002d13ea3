//! Shared virtual memory: pointers that mean the same on the host and in kernels.

use super::*;

/// A kernel's access to a shared allocation, and how finely it is shared. Since 2.0.
pub type cl_svm_mem_flags = cl_bitfield;
