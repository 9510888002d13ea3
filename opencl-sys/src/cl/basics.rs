//! The integers that flags and property lists are made of.

use crate::prelude::*;

/// [`CL_TRUE`] or [`CL_FALSE`], in 32 bits. A kernel's `bool` may have another size. Since 1.0.
pub type cl_bool = cl_uint;
/// What every set of flags is an alias of. Since 1.0.
pub type cl_bitfield = cl_ulong;
/// An entry of a list that alternates keys and values, and ends in 0. Since 1.0.
pub type cl_properties = cl_ulong;

pub const CL_FALSE: cl_bool = 0;
pub const CL_TRUE: cl_bool = 1;
/// The call returns once the host memory is no longer in use. Since 1.2.
pub const CL_BLOCKING: cl_bool = CL_TRUE;
/// The host memory must stay valid and untouched until the command completes. Since 1.2.
pub const CL_NON_BLOCKING: cl_bool = CL_FALSE;
