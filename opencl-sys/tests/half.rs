//! The half conversions, on every half and on both sides of every point where rounding changes.

use opencl_sys::{cl_half_rounding_mode as Mode, *};

const MODES: [Mode; 4] = [
    Mode::CL_HALF_RTE,
    Mode::CL_HALF_RTZ,
    Mode::CL_HALF_RTP,
    Mode::CL_HALF_RTN,
];
const SIGN: cl_half = 0x8000;
const INFINITY: cl_half = 0x7C00;

/// A positive half's value by IEEE 754's formula, which makes infinity 2^16.
fn value(half: cl_half) -> f64 {
    let (exponent, fraction) = (half >> 10, u64::from(half & 0x3FF));
    let steps = if exponent == 0 {
        fraction
    } else {
        (1024 + fraction) << (exponent - 1)
    };
    steps as f64 / f64::from(1 << 24)
}

/// Checks a positive number and its negative, which lie between `below` and the next half.
#[track_caller]
fn check_between<T: Copy + std::fmt::Debug + std::ops::Neg<Output = T>>(
    round: fn(T, Mode) -> cl_half,
    number: T,
    below: cl_half,
    nearest: cl_half,
) {
    let positive = [nearest, below, below + 1, below];
    let negative = [nearest, below, below, below + 1].map(|half| half | SIGN);
    assert_eq!(
        MODES.map(|mode| round(number, mode)),
        positive,
        "{number:?}"
    );
    assert_eq!(
        MODES.map(|mode| round(-number, mode)),
        negative,
        "-{number:?}"
    );
}

#[test]
fn every_number_widens_exactly_and_comes_back_in_every_mode() {
    for magnitude in 0..=INFINITY {
        let exact = if magnitude == INFINITY {
            f64::INFINITY
        } else {
            value(magnitude)
        };
        for (half, exact) in [(magnitude, exact), (magnitude | SIGN, -exact)] {
            assert_eq!(
                cl_half_to_float(half).to_bits(),
                (exact as f32).to_bits(),
                "{half:#x}"
            );
            for mode in MODES {
                assert_eq!(cl_half_from_float(exact as f32, mode), half);
                assert_eq!(cl_half_from_double(exact, mode), half);
            }
        }
    }
}

#[test]
fn every_nan_keeps_its_sign_and_payload_and_becomes_quiet() {
    for half in (0..=u16::MAX).filter(|half| half & !SIGN > INFINITY) {
        let (sign, payload) = (u64::from(half >> 15), u64::from(half & 0x3FF));
        let float = (sign << 31 | 0xFF << 23 | payload << 13) as u32;
        let double = sign << 63 | 0x7FF << 52 | payload << 42;
        assert_eq!(cl_half_to_float(half).to_bits(), float | 1 << 22);
        for mode in MODES {
            assert_eq!(
                cl_half_from_float(f32::from_bits(float), mode),
                half | 1 << 9
            );
            assert_eq!(
                cl_half_from_double(f64::from_bits(double), mode),
                half | 1 << 9
            );
        }
    }
    // A payload that does not survive must not leave an infinity.
    assert_eq!(
        cl_half_from_float(f32::from_bits(0x7F80_0001), Mode::CL_HALF_RTZ),
        0x7E00
    );
}

#[test]
fn each_gap_between_halves_rounds_as_its_mode_says() {
    for below in 0..INFINITY {
        let above = below + 1;
        let (low, high) = (value(below), value(above));
        let middle = (low + high) / 2.0;
        let probes = [
            (low, 1, below),
            (middle, -1, below),
            (middle, 0, above & !1),
            (middle, 1, above),
            (high, -1, above),
        ];
        for (start, steps, nearest) in probes {
            let float = f32::from_bits((start as f32).to_bits().wrapping_add_signed(steps));
            let double = f64::from_bits(start.to_bits().wrapping_add_signed(steps.into()));
            check_between(cl_half_from_float, float, below, nearest);
            check_between(cl_half_from_double, double, below, nearest);
        }
    }
}

#[test]
fn numbers_out_of_range_round_to_the_ends() {
    let is_outside = |number: f64| number < value(1) / 2.0 || number >= value(INFINITY);
    let ends = |number: f64| {
        if number < 1.0 {
            (0, 0)
        } else {
            (INFINITY - 1, INFINITY)
        }
    };
    for float in (1..0xFF)
        .map(|exponent| f32::from_bits(exponent << 23))
        .chain([f32::MAX])
    {
        if is_outside(float.into()) {
            let (below, nearest) = ends(float.into());
            check_between(cl_half_from_float, float, below, nearest);
        }
    }
    for double in (1..0x7FF)
        .map(|exponent| f64::from_bits(exponent << 52))
        .chain([f64::MAX])
    {
        if is_outside(double) {
            let (below, nearest) = ends(double);
            check_between(cl_half_from_double, double, below, nearest);
        }
    }
}
