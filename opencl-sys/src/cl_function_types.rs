//! `cl_function_types.h`: a pointer type for each core function.
//!
//! `clFoo_t` and `clFoo_fn` are both an `Option` of the function pointer.

pub use crate::cl::context::pointer_types::*;
pub use crate::cl::platform::pointer_types::*;
