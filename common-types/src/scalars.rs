//! The scalar types of C, under their C names.

pub use core::ffi::{
    c_char, c_double, c_float, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint,
    c_ulong, c_ulonglong, c_ushort, c_void,
};

/// C's `size_t`.
#[allow(non_camel_case_types)]
pub type size_t = usize;
