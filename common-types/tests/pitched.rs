//! `pitched` against a byte-by-byte model.

#[path = "support/copy_model.rs"]
mod copy_model;
#[path = "support/random_copies.rs"]
mod random_copies;

use common_types::pitched::vendor::{ArrayUnit, Pieces, RawSide, check_raw};
use common_types::pitched::*;
use copy_model::{Layout, moves, moves_of, small_extent, wild};
use random_copies::{GUARD, Rng, cases};

const VAST: Volume = Volume {
    pitch: usize::MAX,
    rows: usize::MAX,
    len: usize::MAX,
};

/// Whether every byte of the box lies in its row, its slice and the allocation. Of a long axis it
/// visits the first and last four indices.
fn model_accepts(volume: Volume, pos: Pos, extent: Extent) -> bool {
    let indices = |count: usize| (0..count.min(4)).chain(count.saturating_sub(4).max(4)..count);
    indices(extent.depth).all(|z| {
        indices(extent.height).all(|y| {
            indices(extent.width).all(|x| {
                (pos.x as u128 + x as u128) < volume.pitch as u128
                    && (pos.y as u128 + y as u128) < volume.rows as u128
                    && Layout::of(volume, pos).address([x, y, z]) < volume.len as u128
            })
        })
    })
}

#[test]
fn new_accepts_what_the_model_does() {
    let rng = &mut Rng(1);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..150_000 {
        let extent = Extent::new(wild(rng), wild(rng), wild(rng));
        let pos = Pos::new(wild(rng), wild(rng), wild(rng));
        let pitch = pos
            .x
            .wrapping_add(extent.width)
            .wrapping_add(wild(rng))
            .wrapping_sub(rng.below(2));
        let rows = pos
            .y
            .wrapping_add(extent.height)
            .wrapping_add(wild(rng))
            .wrapping_sub(rng.below(2));
        let layout = Layout::new(0, pos.into(), pitch, rows);
        let last = layout.address(<[usize; 3]>::from(extent).map(|count| count.saturating_sub(1)));
        let len = [
            last as usize,
            (last as usize).wrapping_add(1),
            wild(rng),
            usize::MAX,
        ][rng.below(4)];
        let volume = Volume { pitch, rows, len };

        let result = Copy3d::new(volume, pos, volume, pos, extent);
        assert_eq!(
            result.is_ok(),
            model_accepts(volume, pos, extent),
            "{volume:?} {pos:?} {extent:?}"
        );
        if let Some(tight) = Volume::tight(extent) {
            assert_eq!(
                Copy3d::new(tight, Pos::ZERO, volume, pos, extent).is_ok(),
                result.is_ok()
            );
            assert_eq!(
                Copy3d::new(volume, pos, tight, Pos::ZERO, extent).is_ok(),
                result.is_ok()
            );
        }
        match result {
            Ok(copy) if extent.is_empty() => assert_eq!(copy.src_range(), 0..0),
            Ok(copy) => {
                let range = layout.address([0; 3]) as usize..last as usize + 1;
                assert_eq!((copy.src_range(), copy.dst_range()), (range.clone(), range));
                accepted += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(accepted > 3000 && refused > 3000, "{accepted} {refused}");
}

#[test]
fn run_on_host_moves_the_model_s_bytes_and_no_others() {
    for case in cases(2, 4000) {
        let mut dst = case.dst.clone();
        for (from, to) in moves_of(&case.copy, GUARD, GUARD) {
            dst[to as usize] = case.src[from as usize];
        }
        case.check(&dst);
    }
}

#[test]
#[should_panic(expected = "guard byte at offset -1")]
fn the_checker_sees_a_changed_guard() {
    let case = cases(3, 1).next().unwrap();
    let mut dst = case.expected();
    dst[GUARD - 1] ^= 1;
    case.check(&dst);
}

#[test]
fn run_on_host_refuses_a_short_buffer_and_writes_nothing() {
    let volume = Volume {
        pitch: 4,
        rows: 2,
        len: 8,
    };
    let copy = Copy3d::new(volume, Pos::ZERO, volume, Pos::ZERO, Extent::new(3, 2, 1)).unwrap();
    let short = |side| {
        Err(CopyError::ShortBuffer {
            side,
            needed: 7,
            len: 6,
        })
    };
    let mut dst = [0; 7];
    assert_eq!(copy.run_on_host(&[1; 6], &mut dst), short(Side::Source));
    assert_eq!(
        copy.run_on_host(&[1; 7], &mut dst[..6]),
        short(Side::Destination)
    );
    assert_eq!(dst, [0; 7]);
    assert_eq!(copy.run_on_host(&[1; 7], &mut dst), Ok(()));
    assert_eq!(dst, [1, 1, 1, 0, 1, 1, 1]);
}

#[test]
fn errors_name_the_side_the_axis_and_the_numbers() {
    let device = Volume {
        pitch: 512,
        rows: 8,
        len: 1 << 20,
    };
    let message = |len, pos: [usize; 3], extent: [usize; 3]| {
        let host = Volume {
            pitch: 64,
            rows: 4,
            len,
        };
        Copy3d::new(device, Pos::ZERO, host, pos.into(), extent.into())
            .unwrap_err()
            .to_string()
    };
    for (len, pos, extent, expected) in [
        (
            512,
            [0, 0, 0],
            [64, 4, 100],
            "along z the copy needs 25600 bytes, and 512 are allocated",
        ),
        (
            400,
            [0, 0, 0],
            [64, 4, 2],
            "along y the copy needs 512 bytes, and 400 are allocated",
        ),
        (
            511,
            [0, 0, 0],
            [64, 4, 2],
            "along x the copy needs 512 bytes, and 511 are allocated",
        ),
        (
            512,
            [1, 0, 0],
            [64, 4, 1],
            "1 + 64 along x exceeds the pitch of 64",
        ),
        (
            512,
            [0, 1, 0],
            [64, 4, 1],
            "1 + 4 along y exceeds the slice height of 4",
        ),
    ] {
        assert_eq!(
            message(len, pos, extent),
            format!("destination: {expected}")
        );
    }
    assert!(message(512, [0, 0, usize::MAX], [1, 1, 1]).contains("z the copy needs more than"));
}

#[test]
fn volumes_are_built_at_compile_time_and_never_overflow() {
    const EXTENT: Extent = Extent::new(100, 3, 2);
    const VOLUME: Volume = Volume::aligned(EXTENT, 48).unwrap();
    const COPY: Result<Copy3d, CopyError> =
        Copy3d::new(VOLUME, Pos::ZERO, VOLUME, Pos::ZERO, EXTENT);
    assert_eq!(
        VOLUME,
        Volume {
            pitch: 144,
            rows: 3,
            len: 864
        }
    );
    assert_eq!(COPY.unwrap().dst_range(), 0..820);
    assert_eq!(Volume::aligned(EXTENT, 0), None);
    assert_eq!(Volume::aligned(Extent::new(usize::MAX, 1, 1), 2), None);
    assert_eq!(Volume::tight(Extent::new(usize::MAX, 2, 1)), None);
    assert_eq!(Volume::tight(Extent::new(usize::MAX, 1, 2)), None);
    assert_eq!(Volume::tight(Extent::new(usize::MAX, 2, 0)).unwrap().len, 0);
}

#[test]
fn only_what_exceeds_the_maximum_pitch_is_cut() {
    let pieces = |volume, extent: [usize; 3]| -> Vec<(usize, [usize; 3])> {
        let copy = Copy3d::new(volume, Pos::ZERO, volume, Pos::ZERO, extent.into()).unwrap();
        Pieces::new(&copy)
            .map(|piece| (piece.dst.offset, piece.extent.into()))
            .collect()
    };
    const MAX: usize = MAX_PITCH;
    assert_eq!(
        pieces(
            Volume {
                pitch: MAX,
                rows: 2,
                ..VAST
            },
            [9, 2, 1]
        ),
        [(0, [9, 2, 1])]
    );
    assert_eq!(
        pieces(
            Volume {
                pitch: MAX + 1,
                ..VAST
            },
            [9, 2, 1]
        ),
        [(0, [9, 1, 1]), (MAX + 1, [9, 1, 1])]
    );
    assert_eq!(
        pieces(VAST, [MAX + 5, 1, 1]),
        [(0, [MAX, 1, 1]), (MAX, [5, 1, 1])]
    );
    assert_eq!(
        pieces(Volume { pitch: 1, ..VAST }, [1, MAX + 5, 1]),
        [(0, [1, MAX, 1]), (MAX, [1, 5, 1])]
    );
    for case in cases(4, 1000) {
        assert_eq!(
            Pieces::new(&case.copy).count(),
            usize::from(!case.copy.extent().is_empty())
        );
    }
}

fn linear(pos: [usize; 3], pitch: usize, rows: usize, len: usize) -> RawSide {
    RawSide {
        has_array: false,
        has_address: true,
        pos: pos.into(),
        pitch,
        rows,
        allocation: len.into(),
    }
}

fn array(pos: [usize; 3], element_size: usize, extent: [usize; 3]) -> RawSide {
    let allocation = Allocation::Array {
        element_size,
        extent: extent.into(),
    };
    RawSide {
        has_array: true,
        has_address: false,
        allocation,
        ..linear(pos, 0, 0, 0)
    }
}

#[test]
fn untrusted_fields_give_the_same_bytes_however_a_driver_reads_a_zero() {
    let rng = &mut Rng(5);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let extent = small_extent(rng);
        let pos = [wild(rng), wild(rng), wild(rng)];
        let (pitch, rows, len) = (wild(rng), wild(rng), wild(rng));
        let side = linear(pos, pitch, rows, len);
        let Ok(copy) = check_raw(side, side, extent, ArrayUnit::Bytes) else {
            continue;
        };
        let checked = moves_of(&copy, 0, 0);
        assert!(checked.iter().all(|&(_, to)| to < len as u128));
        let or_tight = |value, tight| if value == 0 { tight } else { value };
        let tight = Layout::new(
            0,
            pos,
            or_tight(pitch, extent.width),
            or_tight(rows, extent.height),
        );
        for layout in [Layout::new(0, pos, pitch, rows), tight] {
            assert_eq!(checked, moves(layout, layout, extent.into()), "{copy:?}");
        }
        accepted += 1;
    }
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn untrusted_arrays_never_lead_outside_their_elements() {
    let rng = &mut Rng(6);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let (element_size, extent) = (wild(rng), small_extent(rng));
        let (pos, size) = (
            [wild(rng), wild(rng), wild(rng)],
            [wild(rng), wild(rng), wild(rng)],
        );
        let side = array(pos, element_size, size);
        let size = [size[0], size[1].max(1), size[2].max(1)];
        let fits = (0..3).all(|axis| {
            pos[axis] as u128 + <[usize; 3]>::from(extent)[axis] as u128 <= size[axis] as u128
        });
        let len = size
            .iter()
            .try_fold(element_size, |len, &count| len.checked_mul(count));
        let result = check_raw(side, side, extent, ArrayUnit::Elements);
        assert_eq!(result.is_ok(), fits && len.is_some_and(|len| len != 0));
        if let Ok(copy) = result {
            assert_eq!(copy.src_pos().x, pos[0] * element_size);
            assert_eq!(copy.extent().width, extent.width * element_size);
            accepted += 1;
        }
    }
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn untrusted_fields_are_refused_by_name() {
    use CopyError::*;
    let side = Side::Destination;
    let (good, floats) = (linear([0; 3], 64, 4, 512), array([0; 3], 4, [16, 4, 0]));
    let refusal = |src, dst, width| {
        check_raw(src, dst, Extent::new(width, 2, 1), ArrayUnit::Bytes).unwrap_err()
    };
    for (dst, expected) in [
        (
            RawSide {
                has_array: true,
                ..good
            },
            AmbiguousMemory { side },
        ),
        (
            RawSide {
                has_address: false,
                ..good
            },
            NoMemory { side },
        ),
        (
            RawSide {
                allocation: good.allocation,
                ..floats
            },
            UnexpectedArray { side },
        ),
        (
            RawSide {
                allocation: floats.allocation,
                ..good
            },
            ExpectedArray { side },
        ),
        (
            linear([0; 3], 0, 4, 512),
            ZeroPitch {
                side,
                axis: Axis::X,
            },
        ),
        (
            linear([0, 0, 1], 64, 0, 512),
            ZeroPitch {
                side,
                axis: Axis::Y,
            },
        ),
        (
            linear([0; 3], 1 << 31, 4, usize::MAX),
            PitchTooLarge {
                side,
                axis: Axis::X,
                value: 1 << 31,
            },
        ),
        (
            array([0; 3], 0, [16, 4, 0]),
            BadArray {
                side,
                element_size: 0,
            },
        ),
        (
            array([2, 0, 0], 4, [16, 4, 0]),
            PartialElement {
                side,
                bytes: 2,
                element_size: 4,
            },
        ),
    ] {
        assert_eq!(refusal(good, dst, 8), expected);
    }
    assert_eq!(
        refusal(good, floats, 6),
        PartialElement {
            side,
            bytes: 6,
            element_size: 4
        }
    );
    assert_eq!(
        refusal(array([0; 3], 2, [16, 4, 0]), floats, 8),
        ElementSizesDiffer { src: 2, dst: 4 }
    );
}
