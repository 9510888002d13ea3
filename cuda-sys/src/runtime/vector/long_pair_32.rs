//! Pairs of C's `long`, where it has 32 bits.

use super::*;

common_types::records!(
    /// Two `c_long`, aligned to their joint size. Since 12.0.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    pub struct long2 {
        pub x: c_long,
        pub y: c_long,
    }

    /// Two `c_ulong`, aligned to their joint size. Since 12.0.
    #[layout(bits64(16, 16), bits32(8, 8), win64(8, 8))]
    #[repr(align(8))]
    pub struct ulong2 {
        pub x: c_ulong,
        pub y: c_ulong,
    }
);
