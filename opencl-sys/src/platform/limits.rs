//! The ranges of the scalars, and mathematical constants, as a kernel has them.

use super::*;

pub const CL_CHAR_BIT: cl_int = 8;
pub const CL_SCHAR_MAX: cl_char = i8::MAX;
pub const CL_SCHAR_MIN: cl_char = i8::MIN;
pub const CL_CHAR_MAX: cl_char = i8::MAX;
pub const CL_CHAR_MIN: cl_char = i8::MIN;
pub const CL_UCHAR_MAX: cl_uchar = u8::MAX;
pub const CL_SHRT_MAX: cl_short = i16::MAX;
pub const CL_SHRT_MIN: cl_short = i16::MIN;
pub const CL_USHRT_MAX: cl_ushort = u16::MAX;
pub const CL_INT_MAX: cl_int = i32::MAX;
pub const CL_INT_MIN: cl_int = i32::MIN;
pub const CL_UINT_MAX: cl_uint = u32::MAX;
pub const CL_LONG_MAX: cl_long = i64::MAX;
pub const CL_LONG_MIN: cl_long = i64::MIN;
pub const CL_ULONG_MAX: cl_ulong = u64::MAX;

pub const CL_HALF_DIG: cl_int = 3;
pub const CL_HALF_MANT_DIG: cl_int = 11;
pub const CL_HALF_MAX_10_EXP: cl_int = 4;
pub const CL_HALF_MAX_EXP: cl_int = 16;
pub const CL_HALF_MIN_10_EXP: cl_int = -4;
pub const CL_HALF_MIN_EXP: cl_int = -13;
pub const CL_HALF_RADIX: cl_int = 2;
pub const CL_HALF_MAX: f32 = 65504.0;
/// The smallest positive normal value.
pub const CL_HALF_MIN: f32 = 1.0 / 16384.0;
pub const CL_HALF_EPSILON: f32 = 1.0 / 1024.0;

pub const CL_FLT_DIG: cl_int = 6;
pub const CL_FLT_MANT_DIG: cl_int = 24;
pub const CL_FLT_MAX_10_EXP: cl_int = 38;
pub const CL_FLT_MAX_EXP: cl_int = 128;
pub const CL_FLT_MIN_10_EXP: cl_int = -37;
pub const CL_FLT_MIN_EXP: cl_int = -125;
pub const CL_FLT_RADIX: cl_int = 2;
pub const CL_FLT_MAX: f32 = f32::MAX;
/// The smallest positive normal value, unlike `f32::MIN`.
pub const CL_FLT_MIN: f32 = f32::MIN_POSITIVE;
pub const CL_FLT_EPSILON: f32 = f32::EPSILON;

pub const CL_DBL_DIG: cl_int = 15;
pub const CL_DBL_MANT_DIG: cl_int = 53;
pub const CL_DBL_MAX_10_EXP: cl_int = 308;
pub const CL_DBL_MAX_EXP: cl_int = 1024;
pub const CL_DBL_MIN_10_EXP: cl_int = -307;
pub const CL_DBL_MIN_EXP: cl_int = -1021;
pub const CL_DBL_RADIX: cl_int = 2;
pub const CL_DBL_MAX: f64 = f64::MAX;
/// The smallest positive normal value, unlike `f64::MIN`.
pub const CL_DBL_MIN: f64 = f64::MIN_POSITIVE;
pub const CL_DBL_EPSILON: f64 = f64::EPSILON;

pub const CL_MAXFLOAT: f32 = f32::MAX;
pub const CL_INFINITY: f32 = f32::INFINITY;
pub const CL_HUGE_VALF: f32 = f32::INFINITY;
pub const CL_HUGE_VAL: f64 = f64::INFINITY;
pub const CL_NAN: f32 = f32::NAN;

pub const CL_M_E: f64 = core::f64::consts::E;
pub const CL_M_LOG2E: f64 = core::f64::consts::LOG2_E;
pub const CL_M_LOG10E: f64 = core::f64::consts::LOG10_E;
pub const CL_M_LN2: f64 = core::f64::consts::LN_2;
pub const CL_M_LN10: f64 = core::f64::consts::LN_10;
pub const CL_M_PI: f64 = core::f64::consts::PI;
pub const CL_M_PI_2: f64 = core::f64::consts::FRAC_PI_2;
pub const CL_M_PI_4: f64 = core::f64::consts::FRAC_PI_4;
pub const CL_M_1_PI: f64 = core::f64::consts::FRAC_1_PI;
pub const CL_M_2_PI: f64 = core::f64::consts::FRAC_2_PI;
pub const CL_M_2_SQRTPI: f64 = core::f64::consts::FRAC_2_SQRT_PI;
pub const CL_M_SQRT2: f64 = core::f64::consts::SQRT_2;
pub const CL_M_SQRT1_2: f64 = core::f64::consts::FRAC_1_SQRT_2;

pub const CL_M_E_F: f32 = core::f32::consts::E;
pub const CL_M_LOG2E_F: f32 = core::f32::consts::LOG2_E;
pub const CL_M_LOG10E_F: f32 = core::f32::consts::LOG10_E;
pub const CL_M_LN2_F: f32 = core::f32::consts::LN_2;
pub const CL_M_LN10_F: f32 = core::f32::consts::LN_10;
pub const CL_M_PI_F: f32 = core::f32::consts::PI;
pub const CL_M_PI_2_F: f32 = core::f32::consts::FRAC_PI_2;
pub const CL_M_PI_4_F: f32 = core::f32::consts::FRAC_PI_4;
pub const CL_M_1_PI_F: f32 = core::f32::consts::FRAC_1_PI;
pub const CL_M_2_PI_F: f32 = core::f32::consts::FRAC_2_PI;
pub const CL_M_2_SQRTPI_F: f32 = core::f32::consts::FRAC_2_SQRT_PI;
pub const CL_M_SQRT2_F: f32 = core::f32::consts::SQRT_2;
pub const CL_M_SQRT1_2_F: f32 = core::f32::consts::FRAC_1_SQRT_2;
