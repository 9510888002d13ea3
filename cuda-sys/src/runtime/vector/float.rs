//! Vectors of floating-point numbers.

common_types::records!(
    /// One `f32`. Since 12.0.
    #[layout(bits64(4, 4), bits32(4, 4))]
    pub struct float1 {
        pub x: f32,
    }

    /// Two `f32`, aligned to 8. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct float2 {
        pub x: f32,
        pub y: f32,
    }

    /// Three `f32`, with no padding. Since 12.0.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct float3 {
        pub x: f32,
        pub y: f32,
        pub z: f32,
    }

    /// Four `f32`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct float4 {
        pub x: f32,
        pub y: f32,
        pub z: f32,
        pub w: f32,
    }

    /// One `f64`. Since 12.0.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct double1 {
        pub x: f64,
    }

    /// Two `f64`, aligned to 16. Since 12.0.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct double2 {
        pub x: f64,
        pub y: f64,
    }

    /// Three `f64`, with no padding. Since 12.0.
    #[layout(bits64(24, 8), bits32(24, 8), i386(24, 4))]
    pub struct double3 {
        pub x: f64,
        pub y: f64,
        pub z: f64,
    }

    /// Four `f64`, aligned to 16. Deprecated in 13 for [`double4_16a`]. Since 12.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct double4 {
        pub x: f64,
        pub y: f64,
        pub z: f64,
        pub w: f64,
    }

    /// Four `f64`, aligned to 16. Since 13.0.
    #[layout(bits64(32, 16), bits32(32, 16))]
    #[repr(align(16))]
    pub struct double4_16a {
        pub x: f64,
        pub y: f64,
        pub z: f64,
        pub w: f64,
    }

    /// Four `f64`, aligned to 32. Since 13.0.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct double4_32a {
        pub x: f64,
        pub y: f64,
        pub z: f64,
        pub w: f64,
    }
);
