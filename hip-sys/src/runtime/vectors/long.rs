//! The aligned vectors of `long`, whose width depends on the target.

use super::*;

common_types::records!(
    /// Two `long`s, aligned to their size as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    #[lp64(align(16))]
    pub struct long2 {
        pub x: c_long,
        pub y: c_long,
    }

    /// Four `long`s, aligned to their size as in a kernel. Since 6.4.
    #[layout(bits64(32, 32), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    #[lp64(align(32))]
    pub struct long4 {
        pub x: c_long,
        pub y: c_long,
        pub z: c_long,
        pub w: c_long,
    }

    /// Two `unsigned long`s, aligned to their size as in a kernel. Since 6.4.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    #[lp64(align(16))]
    pub struct ulong2 {
        pub x: c_ulong,
        pub y: c_ulong,
    }

    /// Four `unsigned long`s, aligned to their size as in a kernel. Since 6.4.
    #[layout(bits64(32, 32), bits32(16, 16), win64(16, 16))]
    #[repr(align(16))]
    #[lp64(align(32))]
    pub struct ulong4 {
        pub x: c_ulong,
        pub y: c_ulong,
        pub z: c_ulong,
        pub w: c_ulong,
    }
);
