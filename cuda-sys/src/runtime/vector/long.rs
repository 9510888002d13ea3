//! Vectors of C's `long`, which has 4 bytes on Windows and on 32-bit targets, and otherwise 8.

use super::*;

common_types::records!(
    /// One `c_long`. Since 12.0.
    #[layout(bits64(8, 8), bits32(4, 4), win64(4, 4))]
    pub struct long1 {
        pub x: c_long,
    }

    /// Two `c_long`, aligned to their joint size. Since 12.0.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    #[lp64(align(16))]
    pub struct long2 {
        pub x: c_long,
        pub y: c_long,
    }

    /// Three `c_long`, with no padding. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4), win64(12, 4))]
    pub struct long3 {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
    }

    /// Four `c_long`, aligned to 16. Deprecated in 13 for [`long4_16a`]. Since 12.0.
    #[layout(bits64(32, 16), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    pub struct long4 {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
        pub w: c_long,
    }

    /// Four `c_long`, aligned to 16. Since 13.0.
    #[layout(bits64(32, 16), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    pub struct long4_16a {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
        pub w: c_long,
    }

    /// Four `c_long`, aligned to 32. Since 13.0.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct long4_32a {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
        pub w: c_long,
    }

    /// One `c_ulong`. Since 12.0.
    #[layout(bits64(8, 8), bits32(4, 4), win64(4, 4))]
    pub struct ulong1 {
        pub x: c_ulong,
    }

    /// Two `c_ulong`, aligned to their joint size. Since 12.0.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    #[lp64(align(16))]
    pub struct ulong2 {
        pub x: c_ulong,
        pub y: c_ulong,
    }

    /// Three `c_ulong`, with no padding. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4), win64(12, 4))]
    pub struct ulong3 {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
    }

    /// Four `c_ulong`, aligned to 16. Deprecated in 13 for [`ulong4_16a`]. Since 12.0.
    #[layout(bits64(32, 16), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    pub struct ulong4 {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
        pub w: c_ulong,
    }

    /// Four `c_ulong`, aligned to 16. Since 13.0.
    #[layout(bits64(32, 16), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    pub struct ulong4_16a {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
        pub w: c_ulong,
    }

    /// Four `c_ulong`, aligned to 32. Since 13.0.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct ulong4_32a {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
        pub w: c_ulong,
    }
);
