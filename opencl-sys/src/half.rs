//! `cl_half.h`: conversions to and from 16-bit floats. They are in the crate's root, because a
//! module called `cl_half` would hide the type.

use crate::{cl_double, cl_float, cl_half};

common_types::enums!(
    /// Which neighbour a value between two halves becomes. An unknown mode rounds towards zero.
    #[repr(u32)]
    pub enum cl_half_rounding_mode {
        /// The nearer one; of two equally near, the even one.
        CL_HALF_RTE = 0,
        /// The one nearer to zero.
        CL_HALF_RTZ = 1,
        /// The greater one.
        CL_HALF_RTP = 2,
        /// The lesser one.
        CL_HALF_RTN = 3,
    }
);

/// Widens a half exactly. A NaN keeps its sign and payload, and becomes quiet.
#[inline]
pub const fn cl_half_to_float(h: cl_half) -> cl_float {
    let (sign, magnitude) = (h as u32 & 0x8000, h as u32 & 0x7FFF);
    let widened = match magnitude {
        // A subnormal counts steps of 2^-24.
        ..0x0400 => (magnitude as f32 / 16_777_216.0).to_bits(),
        0x0400..0x7C00 => (magnitude << 13) + ((127 - 15) << 23),
        0x7C00 => 0x7F80_0000,
        _ => 0x7FC0_0000 | magnitude << 13,
    };
    f32::from_bits(sign << 16 | widened)
}

/// Rounds a float to a half. A NaN keeps its sign and the top of its payload, and becomes quiet.
#[inline]
pub const fn cl_half_from_float(f: cl_float, rounding_mode: cl_half_rounding_mode) -> cl_half {
    let bits = f.to_bits() as u64;
    let fraction = (bits & 0x7F_FFFF) << 29;
    narrow(
        bits >> 31 == 1,
        (bits >> 23 & 0xFF) as i32,
        127,
        fraction,
        rounding_mode,
    )
}

/// As [`cl_half_from_float`], rounding only once: going through a float would round twice.
#[inline]
pub const fn cl_half_from_double(d: cl_double, rounding_mode: cl_half_rounding_mode) -> cl_half {
    let bits = d.to_bits();
    let fraction = bits & 0xF_FFFF_FFFF_FFFF;
    narrow(
        bits >> 63 == 1,
        (bits >> 52 & 0x7FF) as i32,
        1023,
        fraction,
        rounding_mode,
    )
}

/// Rounds the fields of a wider float, whose fraction has been extended to 52 bits.
#[inline]
const fn narrow(
    is_negative: bool,
    biased_exponent: i32,
    bias: i32,
    fraction: u64,
    mode: cl_half_rounding_mode,
) -> cl_half {
    let sign = (is_negative as u16) << 15;
    let exponent = biased_exponent - bias;
    if exponent > bias {
        let nan = if fraction == 0 {
            0
        } else {
            0x0200 | fraction >> 42
        };
        return sign | 0x7C00 | nan as u16;
    }

    // The leading bit is kept, and adds 1 to the exponent field. So does a carry from rounding.
    let significand = ((biased_exponent != 0) as u64) << 52 | fraction;
    let (exponent_field, significand, dropped_bits) = match exponent {
        // Whatever is too large rounds as the last value below 2^16 does.
        16.. => (29, (1 << 53) - 1, 42),
        -14..16 => (exponent + 14, significand, 42),
        -26..-14 => (0, significand, 28 - exponent),
        _ => (0, significand, 54),
    };
    let truncated = (exponent_field << 10) as u16 + (significand >> dropped_bits) as u16;
    let remainder = significand << (64 - dropped_bits);
    let grows = match mode {
        cl_half_rounding_mode::CL_HALF_RTE => remainder | (truncated & 1) as u64 > 1 << 63,
        cl_half_rounding_mode::CL_HALF_RTP => remainder != 0 && !is_negative,
        cl_half_rounding_mode::CL_HALF_RTN => remainder != 0 && is_negative,
        _ => false,
    };
    sign | (truncated + grows as u16)
}
