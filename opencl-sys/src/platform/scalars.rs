//! Scalars with the same size on the host and on every device.

/// A kernel's `char`: 8 bits, and signed on every target.
pub type cl_char = i8;
/// A kernel's `uchar`: an unsigned 8-bit integer.
pub type cl_uchar = u8;
/// A kernel's `short`: a signed 16-bit integer.
pub type cl_short = i16;
/// A kernel's `ushort`: an unsigned 16-bit integer.
pub type cl_ushort = u16;
/// A kernel's `int`: a signed 32-bit integer, and the type of error codes.
pub type cl_int = i32;
/// A kernel's `uint`: an unsigned 32-bit integer.
pub type cl_uint = u32;
/// A kernel's `long`: a signed 64-bit integer, on Windows too.
pub type cl_long = i64;
/// A kernel's `ulong`: an unsigned 64-bit integer, on Windows too.
pub type cl_ulong = u64;
/// The bits of an IEEE 754 16-bit float. [`cl_half_to_float`](crate::cl_half_to_float) reads them.
pub type cl_half = u16;
/// A kernel's `float`.
pub type cl_float = f32;
/// A kernel's `double`, which not every device has.
pub type cl_double = f64;
