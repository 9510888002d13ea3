//! Vectors of integers that are as wide on every target.

use super::*;

common_types::records!(
    /// One `i8`. Since 12.0.
    #[layout(bits64(1, 1), bits32(1, 1))]
    pub struct char1 {
        pub x: c_schar,
    }

    /// Two `i8`, aligned to 2. Since 12.0.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct char2 {
        pub x: c_schar,
        pub y: c_schar,
    }

    /// Three `i8`, with no padding. Since 12.0.
    #[layout(bits64(3, 1), bits32(3, 1))]
    pub struct char3 {
        pub x: c_schar,
        pub y: c_schar,
        pub z: c_schar,
    }

    /// Four `i8`, aligned to 4. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct char4 {
        pub x: c_schar,
        pub y: c_schar,
        pub z: c_schar,
        pub w: c_schar,
    }

    /// One `u8`. Since 12.0.
    #[layout(bits64(1, 1), bits32(1, 1))]
    pub struct uchar1 {
        pub x: c_uchar,
    }

    /// Two `u8`, aligned to 2. Since 12.0.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct uchar2 {
        pub x: c_uchar,
        pub y: c_uchar,
    }

    /// Three `u8`, with no padding. Since 12.0.
    #[layout(bits64(3, 1), bits32(3, 1))]
    pub struct uchar3 {
        pub x: c_uchar,
        pub y: c_uchar,
        pub z: c_uchar,
    }

    /// Four `u8`, aligned to 4. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct uchar4 {
        pub x: c_uchar,
        pub y: c_uchar,
        pub z: c_uchar,
        pub w: c_uchar,
    }

    /// One `i16`. Since 12.0.
    #[layout(bits64(2, 2), bits32(2, 2))]
    pub struct short1 {
        pub x: c_short,
    }

    /// Two `i16`, aligned to 4. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct short2 {
        pub x: c_short,
        pub y: c_short,
    }

    /// Three `i16`, with no padding. Since 12.0.
    #[layout(bits64(6, 2), bits32(6, 2))]
    pub struct short3 {
        pub x: c_short,
        pub y: c_short,
        pub z: c_short,
    }

    /// Four `i16`, aligned to 8. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct short4 {
        pub x: c_short,
        pub y: c_short,
        pub z: c_short,
        pub w: c_short,
    }

    /// One `u16`. Since 12.0.
    #[layout(bits64(2, 2), bits32(2, 2))]
    pub struct ushort1 {
        pub x: c_ushort,
    }

    /// Two `u16`, aligned to 4. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct ushort2 {
        pub x: c_ushort,
        pub y: c_ushort,
    }

    /// Three `u16`, with no padding. Since 12.0.
    #[layout(bits64(6, 2), bits32(6, 2))]
    pub struct ushort3 {
        pub x: c_ushort,
        pub y: c_ushort,
        pub z: c_ushort,
    }

    /// Four `u16`, aligned to 8. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct ushort4 {
        pub x: c_ushort,
        pub y: c_ushort,
        pub z: c_ushort,
        pub w: c_ushort,
    }

    /// One `i32`. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct int1 {
        pub x: c_int,
    }

    /// Two `i32`, aligned to 8. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct int2 {
        pub x: c_int,
        pub y: c_int,
    }

    /// Three `i32`, with no padding. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct int3 {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
    }

    /// Four `i32`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct int4 {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
        pub w: c_int,
    }

    /// One `u32`. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct uint1 {
        pub x: c_uint,
    }

    /// Two `u32`, aligned to 8. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct uint2 {
        pub x: c_uint,
        pub y: c_uint,
    }

    /// Three `u32`, with no padding: the type of `threadIdx`. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct uint3 {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }

    /// Four `u32`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct uint4 {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
        pub w: c_uint,
    }

    /// One `i64`. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct longlong1 {
        pub x: c_longlong,
    }

    /// Two `i64`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct longlong2 {
        pub x: c_longlong,
        pub y: c_longlong,
    }

    /// Three `i64`, with no padding. Since 12.0.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct longlong3 {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
    }

    /// Four `i64`, aligned to 16. Deprecated in 13 for [`longlong4_16a`]. Since 12.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct longlong4 {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
        pub w: c_longlong,
    }

    /// Four `i64`, aligned to 16. Since 13.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct longlong4_16a {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
        pub w: c_longlong,
    }

    /// Four `i64`, aligned to 32. Since 13.0.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct longlong4_32a {
        pub x: c_longlong,
        pub y: c_longlong,
        pub z: c_longlong,
        pub w: c_longlong,
    }

    /// One `u64`. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct ulonglong1 {
        pub x: c_ulonglong,
    }

    /// Two `u64`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct ulonglong2 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
    }

    /// Three `u64`, with no padding. Since 12.0.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct ulonglong3 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
    }

    /// Four `u64`, aligned to 16. Deprecated in 13 for [`ulonglong4_16a`]. Since 12.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct ulonglong4 {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
        pub w: c_ulonglong,
    }

    /// Four `u64`, aligned to 16. Since 13.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct ulonglong4_16a {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
        pub w: c_ulonglong,
    }

    /// Four `u64`, aligned to 32. Since 13.0.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct ulonglong4_32a {
        pub x: c_ulonglong,
        pub y: c_ulonglong,
        pub z: c_ulonglong,
        pub w: c_ulonglong,
    }
);
