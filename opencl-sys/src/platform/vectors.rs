//! Vectors. Each is aligned to its size on every target, as it is in a kernel.

use super::*;

common_types::records!(
    /// A kernel's `char2`.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct cl_char2 {
        pub s: [cl_char; 2],
    }
    /// A kernel's `char4`, or its `char3` with the last element unused.
    #[alias(cl_char3)]
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct cl_char4 {
        pub s: [cl_char; 4],
    }
    /// A kernel's `char8`.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_char8 {
        pub s: [cl_char; 8],
    }
    /// A kernel's `char16`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_char16 {
        pub s: [cl_char; 16],
    }

    /// A kernel's `uchar2`.
    #[layout(bits64(2, 2), bits32(2, 2))]
    #[repr(align(2))]
    pub struct cl_uchar2 {
        pub s: [cl_uchar; 2],
    }
    /// A kernel's `uchar4`, or its `uchar3` with the last element unused.
    #[alias(cl_uchar3)]
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct cl_uchar4 {
        pub s: [cl_uchar; 4],
    }
    /// A kernel's `uchar8`.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_uchar8 {
        pub s: [cl_uchar; 8],
    }
    /// A kernel's `uchar16`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_uchar16 {
        pub s: [cl_uchar; 16],
    }

    /// A kernel's `short2`.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct cl_short2 {
        pub s: [cl_short; 2],
    }
    /// A kernel's `short4`, or its `short3` with the last element unused.
    #[alias(cl_short3)]
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_short4 {
        pub s: [cl_short; 4],
    }
    /// A kernel's `short8`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_short8 {
        pub s: [cl_short; 8],
    }
    /// A kernel's `short16`.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_short16 {
        pub s: [cl_short; 16],
    }

    /// A kernel's `ushort2`.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct cl_ushort2 {
        pub s: [cl_ushort; 2],
    }
    /// A kernel's `ushort4`, or its `ushort3` with the last element unused.
    #[alias(cl_ushort3)]
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_ushort4 {
        pub s: [cl_ushort; 4],
    }
    /// A kernel's `ushort8`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_ushort8 {
        pub s: [cl_ushort; 8],
    }
    /// A kernel's `ushort16`.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_ushort16 {
        pub s: [cl_ushort; 16],
    }

    /// A kernel's `int2`.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_int2 {
        pub s: [cl_int; 2],
    }
    /// A kernel's `int4`, or its `int3` with the last element unused.
    #[alias(cl_int3)]
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_int4 {
        pub s: [cl_int; 4],
    }
    /// A kernel's `int8`: eight 32-bit integers.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_int8 {
        pub s: [cl_int; 8],
    }
    /// A kernel's `int16`: sixteen 32-bit integers.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_int16 {
        pub s: [cl_int; 16],
    }

    /// A kernel's `uint2`.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_uint2 {
        pub s: [cl_uint; 2],
    }
    /// A kernel's `uint4`, or its `uint3` with the last element unused.
    #[alias(cl_uint3)]
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_uint4 {
        pub s: [cl_uint; 4],
    }
    /// A kernel's `uint8`: eight 32-bit integers.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_uint8 {
        pub s: [cl_uint; 8],
    }
    /// A kernel's `uint16`: sixteen 32-bit integers.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_uint16 {
        pub s: [cl_uint; 16],
    }

    /// A kernel's `long2`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_long2 {
        pub s: [cl_long; 2],
    }
    /// A kernel's `long4`, or its `long3` with the last element unused.
    #[alias(cl_long3)]
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_long4 {
        pub s: [cl_long; 4],
    }
    /// A kernel's `long8`.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_long8 {
        pub s: [cl_long; 8],
    }
    /// A kernel's `long16`.
    #[layout(bits64(128, 128), bits32(128, 128))]
    #[repr(align(128))]
    pub struct cl_long16 {
        pub s: [cl_long; 16],
    }

    /// A kernel's `ulong2`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_ulong2 {
        pub s: [cl_ulong; 2],
    }
    /// A kernel's `ulong4`, or its `ulong3` with the last element unused.
    #[alias(cl_ulong3)]
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_ulong4 {
        pub s: [cl_ulong; 4],
    }
    /// A kernel's `ulong8`.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_ulong8 {
        pub s: [cl_ulong; 8],
    }
    /// A kernel's `ulong16`.
    #[layout(bits64(128, 128), bits32(128, 128))]
    #[repr(align(128))]
    pub struct cl_ulong16 {
        pub s: [cl_ulong; 16],
    }

    /// A kernel's `half2`.
    #[layout(bits64(4, 4), bits32(4, 4))]
    #[repr(align(4))]
    pub struct cl_half2 {
        pub s: [cl_half; 2],
    }
    /// A kernel's `half4`, or its `half3` with the last element unused.
    #[alias(cl_half3)]
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_half4 {
        pub s: [cl_half; 4],
    }
    /// A kernel's `half8`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_half8 {
        pub s: [cl_half; 8],
    }
    /// A kernel's `half16`.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_half16 {
        pub s: [cl_half; 16],
    }

    /// A kernel's `float2`.
    #[layout(bits64(8, 8), bits32(8, 8))]
    #[repr(align(8))]
    pub struct cl_float2 {
        pub s: [cl_float; 2],
    }
    /// A kernel's `float4`, or its `float3` with the last element unused.
    #[alias(cl_float3)]
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_float4 {
        pub s: [cl_float; 4],
    }
    /// A kernel's `float8`.
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_float8 {
        pub s: [cl_float; 8],
    }
    /// A kernel's `float16`: sixteen 32-bit floats.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_float16 {
        pub s: [cl_float; 16],
    }

    /// A kernel's `double2`.
    #[layout(bits64(16, 16), bits32(16, 16))]
    #[repr(align(16))]
    pub struct cl_double2 {
        pub s: [cl_double; 2],
    }
    /// A kernel's `double4`, or its `double3` with the last element unused.
    #[alias(cl_double3)]
    #[layout(bits64(32, 32), bits32(32, 32))]
    #[repr(align(32))]
    pub struct cl_double4 {
        pub s: [cl_double; 4],
    }
    /// A kernel's `double8`.
    #[layout(bits64(64, 64), bits32(64, 64))]
    #[repr(align(64))]
    pub struct cl_double8 {
        pub s: [cl_double; 8],
    }
    /// A kernel's `double16`.
    #[layout(bits64(128, 128), bits32(128, 128))]
    #[repr(align(128))]
    pub struct cl_double16 {
        pub s: [cl_double; 16],
    }
);
