//! Scalars with the same size on the host and on every device.

/// A signed 32-bit integer, and the type of error codes.
pub type cl_int = i32;
/// An unsigned 32-bit integer.
pub type cl_uint = u32;
