//! The short vectors of device code.
//!
//! No HIP function takes one: they exist to be shared with kernels. So those of two and four lanes
//! are aligned to their size, as in the C++ that kernels are written in. The header's C fallback
//! aligns them to one lane, which would misplace them in a struct of arguments.

use super::prelude::*;

mod long;

pub use long::*;

common_types::records!(
    /// One `char`, whose sign depends on the target. Since 6.4.
    #[layout(bits64(1, 1), bits32(1, 1))]
    pub struct char1 {
        pub x: c_char,
    }

    /// Two `char`s, aligned to 2 bytes as in a kernel. Since 6.4.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct char2 {
        pub x: c_char,
        pub y: c_char,
    }

    /// Three `char`s, with no padding. Since 6.4.
    #[layout(bits64(3, 1), bits32(3, 1))]
    pub struct char3 {
        pub x: c_char,
        pub y: c_char,
        pub z: c_char,
    }

    /// Four `char`s, aligned to 4 bytes as in a kernel. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct char4 {
        pub x: c_char,
        pub y: c_char,
        pub z: c_char,
        pub w: c_char,
    }

    /// One unsigned byte. Since 6.4.
    #[layout(bits64(1, 1), bits32(1, 1))]
    pub struct uchar1 {
        pub x: c_uchar,
    }

    /// Two unsigned bytes, aligned to 2 as in a kernel. Since 6.4.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct uchar2 {
        pub x: c_uchar,
        pub y: c_uchar,
    }

    /// Three unsigned bytes, with no padding. Since 6.4.
    #[layout(bits64(3, 1), bits32(3, 1))]
    pub struct uchar3 {
        pub x: c_uchar,
        pub y: c_uchar,
        pub z: c_uchar,
    }

    /// Four unsigned bytes, aligned to 4 as in a kernel. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct uchar4 {
        pub x: c_uchar,
        pub y: c_uchar,
        pub z: c_uchar,
        pub w: c_uchar,
    }

    /// One `i16`. Since 6.4.
    #[layout(bits64(2, 2), bits32(2, 2))]
    pub struct short1 {
        pub x: c_short,
    }

    /// Two `i16`s, aligned to 4 bytes as in a kernel. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct short2 {
        pub x: c_short,
        pub y: c_short,
    }

    /// Three `i16`s, with no padding. Since 6.4.
    #[layout(bits64(6, 2), bits32(6, 2))]
    pub struct short3 {
        pub x: c_short,
        pub y: c_short,
        pub z: c_short,
    }

    /// Four `i16`s, aligned to 8 bytes as in a kernel. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct short4 {
        pub x: c_short,
        pub y: c_short,
        pub z: c_short,
        pub w: c_short,
    }

    /// One `u16`. Since 6.4.
    #[layout(bits64(2, 2), bits32(2, 2))]
    pub struct ushort1 {
        pub x: c_ushort,
    }

    /// Two `u16`s, aligned to 4 bytes as in a kernel. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct ushort2 {
        pub x: c_ushort,
        pub y: c_ushort,
    }

    /// Three `u16`s, with no padding. Since 6.4.
    #[layout(bits64(6, 2), bits32(6, 2))]
    pub struct ushort3 {
        pub x: c_ushort,
        pub y: c_ushort,
        pub z: c_ushort,
    }

    /// Four `u16`s, aligned to 8 bytes as in a kernel. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct ushort4 {
        pub x: c_ushort,
        pub y: c_ushort,
        pub z: c_ushort,
        pub w: c_ushort,
    }

    /// One `i32`. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct int1 {
        pub x: c_int,
    }

    /// Two `i32`s, aligned to 8 bytes as in a kernel. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct int2 {
        pub x: c_int,
        pub y: c_int,
    }

    /// Three `i32`s, with no padding. Since 6.4.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct int3 {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
    }

    /// Four `i32`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct int4 {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
        pub w: c_int,
    }

    /// One `u32`. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct uint1 {
        pub x: c_uint,
    }

    /// Two `u32`s, aligned to 8 bytes as in a kernel. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct uint2 {
        pub x: c_uint,
        pub y: c_uint,
    }

    /// Three `u32`s, with no padding. Since 6.4.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct uint3 {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// Four `u32`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct uint4 {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
        pub w: c_uint,
    }

    /// One `long`, which has 32 bits on Windows. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4), win64(4, 4))]
    pub struct long1 {
        pub x: c_long,
    }

    /// Three `long`s, with no padding. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4), win64(12, 4))]
    pub struct long3 {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
    }

    /// One `unsigned long`, which has 32 bits on Windows. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4), win64(4, 4))]
    pub struct ulong1 {
        pub x: c_ulong,
    }

    /// Three `unsigned long`s, with no padding. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4), win64(12, 4))]
    pub struct ulong3 {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
    }

    /// One `i64`. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct longlong1 {
        pub x: c_longlong,
    }

    /// Two `i64`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct longlong2 {
        pub x: c_longlong,
        pub y: c_longlong,
    }

    /// Three `i64`s, with no padding. Since 6.4.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct longlong3 {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
    }

    /// Four `i64`s, aligned to 32 bytes as in a kernel. Since 6.4.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct longlong4 {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
        pub w: c_longlong,
    }

    /// One `u64`. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct ulonglong1 {
        pub x: c_ulonglong,
    }

    /// Two `u64`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct ulonglong2 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
    }

    /// Three `u64`s, with no padding. Since 6.4.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct ulonglong3 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
    }

    /// Four `u64`s, aligned to 32 bytes as in a kernel. Since 6.4.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct ulonglong4 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
        pub w: c_ulonglong,
    }

    /// One `f32`. Since 6.4.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct float1 {
        pub x: f32,
    }

    /// Two `f32`s, aligned to 8 bytes as in a kernel. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct float2 {
        pub x: f32,
        pub y: f32,
    }

    /// Three `f32`s, with no padding. Since 6.4.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct float3 {
        pub x: f32,
        pub y: f32,
        pub z: f32,
    }

    /// Four `f32`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct float4 {
        pub x: f32,
        pub y: f32,
        pub z: f32,
        pub w: f32,
    }

    /// One `f64`. Since 6.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct double1 {
        pub x: f64,
    }

    /// Two `f64`s, aligned to 16 bytes as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct double2 {
        pub x: f64,
        pub y: f64,
    }

    /// Three `f64`s, with no padding. Since 6.4.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct double3 {
        pub x: f64,
        pub y: f64,
        pub z: f64,
    }

    /// Four `f64`s, aligned to 32 bytes as in a kernel. Since 6.4.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct double4 {
        pub x: f64,
        pub y: f64,
        pub z: f64,
        pub w: f64,
    }
);
