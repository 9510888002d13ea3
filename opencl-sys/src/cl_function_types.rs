//! `cl_function_types.h`: a pointer type for each core function.
//!
//! `clFoo_t` and `clFoo_fn` are both an `Option` of the function pointer.

pub use crate::cl::buffer::pointer_types::*;
pub use crate::cl::context::pointer_types::*;
pub use crate::cl::device::pointer_types::*;
pub use crate::cl::event::pointer_types::*;
pub use crate::cl::image::pointer_types::*;
pub use crate::cl::kernel::pointer_types::*;
pub use crate::cl::launch::pointer_types::*;
pub use crate::cl::memory::pointer_types::*;
pub use crate::cl::pipe::pointer_types::*;
pub use crate::cl::platform::pointer_types::*;
pub use crate::cl::program::pointer_types::*;
pub use crate::cl::queue::pointer_types::*;
pub use crate::cl::sampler::pointer_types::*;
pub use crate::cl::svm::pointer_types::*;
