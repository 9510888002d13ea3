//! The conversions of pitched copies, against the rules in OpenCL's specification.

#[path = "../../common-types/tests/support/copy_model.rs"]
mod copy_model;
#[path = "../../common-types/tests/support/random_copies.rs"]
mod random_copies;

use copy_model::{Layout, accepted_copies, moves, moves_of, small_extent, wild};
use opencl_sys::pitched::*;
use random_copies::Rng;

/// One side of a call, unless the specification makes it `CL_INVALID_VALUE`.
fn legal(
    pos: [usize; 3],
    row_pitch: usize,
    slice_pitch: usize,
    region: [usize; 3],
    len: usize,
) -> Option<Layout> {
    if region.contains(&0) {
        return None;
    }
    let row_pitch = if row_pitch == 0 { region[0] } else { row_pitch } as u128;
    let tight_slice = row_pitch * region[1] as u128;
    let slice_pitch = if slice_pitch == 0 {
        tight_slice
    } else {
        slice_pitch as u128
    };
    let layout = Layout {
        base: 0,
        pos,
        row_pitch,
        slice_pitch,
    };
    let is_legal = row_pitch >= region[0] as u128
        && slice_pitch >= tight_slice
        && slice_pitch % row_pitch == 0
        && layout.address(region.map(|count| count - 1)) < len as u128;
    is_legal.then_some(layout)
}

#[test]
fn params_are_legal_move_the_same_bytes_and_pass_the_check() {
    for copy in accepted_copies(1, 3000) {
        let (src_len, dst_len) = (copy.src().len, copy.dst().len);
        let (mut made, mut checked) = (Vec::new(), Vec::new());
        let (mut reads, mut writes) = (read_params(&copy), write_params(&copy));
        for rect in copy_params(&copy) {
            let CopyRect {
                src_origin,
                dst_origin,
                region,
                src_row_pitch,
                src_slice_pitch,
                dst_row_pitch,
                dst_slice_pitch,
            } = rect;
            let src = legal(src_origin, src_row_pitch, src_slice_pitch, region, src_len).unwrap();
            let dst = legal(dst_origin, dst_row_pitch, dst_slice_pitch, region, dst_len).unwrap();
            // NVIDIA's driver also wants all of each slice to be allocated.
            assert!((src_origin[2] + region[2]) * src_slice_pitch <= src_len);
            assert!((dst_origin[2] + region[2]) * dst_slice_pitch <= dst_len);
            made.extend(moves(src, dst, region));
            let back = check_copy_params(&rect, src_len, dst_len).unwrap();
            checked.extend(moves_of(&back, 0, 0));

            let sides = [
                (src_origin, src_row_pitch, src_slice_pitch),
                (dst_origin, dst_row_pitch, dst_slice_pitch),
            ];
            let buffer = |r: HostRect| (r.buffer_origin, r.buffer_row_pitch, r.buffer_slice_pitch);
            let host = |r: HostRect| (r.host_origin, r.host_row_pitch, r.host_slice_pitch);
            let (read, write) = (reads.next().unwrap(), writes.next().unwrap());
            assert_eq!([buffer(read), host(read)], sides);
            assert_eq!([host(write), buffer(write)], sides);
            assert_eq!(check_read_params(&read, src_len, dst_len), Ok(back));
            assert_eq!(check_write_params(&write, src_len, dst_len), Ok(back));
        }
        assert_eq!((reads.next(), writes.next()), (None, None));
        assert!(made == moves_of(&copy, 0, 0) && made == checked, "{copy:?}");
    }
}

#[test]
fn one_volume_gives_both_sides_the_same_pitches() {
    for copy in accepted_copies(2, 3000) {
        let within = Copy3d::new(
            copy.src(),
            copy.src_pos(),
            copy.src(),
            Pos::ZERO,
            copy.extent(),
        );
        for rect in copy_params(&within.unwrap()) {
            assert_eq!(
                (rect.src_row_pitch, rect.src_slice_pitch),
                (rect.dst_row_pitch, rect.dst_slice_pitch)
            );
        }
    }
}

#[test]
fn untrusted_params_give_the_specification_s_bytes_or_are_refused() {
    let rng = &mut Rng(3);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let region = <[usize; 3]>::from(small_extent(rng));
        let (origin, row_pitch) = ([wild(rng), wild(rng), wild(rng)], wild(rng));
        let slice_pitch = [wild(rng), row_pitch.wrapping_mul(wild(rng))][rng.below(2)];
        let len = [wild(rng), rng.below(200), usize::MAX][rng.below(3)];
        let rect = HostRect {
            buffer_origin: origin,
            region,
            buffer_row_pitch: row_pitch,
            buffer_slice_pitch: slice_pitch,
            ..HostRect::default()
        };
        let host = legal([0; 3], 0, 0, region, 100).unwrap();
        match (
            check_read_params(&rect, len, 100),
            legal(origin, row_pitch, slice_pitch, region, len),
        ) {
            (Ok(copy), Some(buffer)) => {
                assert_eq!(
                    moves_of(&copy, 0, 0),
                    moves(buffer, host, region),
                    "{rect:?}"
                );
                accepted += 1;
            }
            (Ok(_), None) => panic!("accepted {rect:?} in {len} bytes"),
            // The one legal shape that a `Copy3d` cannot describe.
            (Err(error), Some(buffer)) => {
                let start = buffer.address([0; 3]);
                let straddles_rows =
                    start % buffer.row_pitch + region[0] as u128 > buffer.row_pitch;
                let first_row = start % buffer.slice_pitch / buffer.row_pitch;
                let straddles_slices =
                    (first_row + region[1] as u128) * buffer.row_pitch > buffer.slice_pitch;
                assert!(
                    (straddles_rows && region[1] * region[2] > 1)
                        || (straddles_slices && region[2] > 1),
                    "{error}: {rect:?}"
                );
            }
            (Err(_), None) => {}
        }
    }
    assert!(accepted > 3000, "{accepted}");
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |region, dst_row_pitch, dst_slice_pitch| {
        let rect = CopyRect {
            region,
            dst_row_pitch,
            dst_slice_pitch,
            ..CopyRect::default()
        };
        check_copy_params(&rect, 1000, 100).unwrap_err().to_string()
    };
    assert_eq!(refusal([8, 0, 1], 0, 0), "region[1] cannot be 0");
    assert_eq!(
        refusal([8, 1, 1], 7, 0),
        "destination: 0 + 8 along x exceeds the pitch of 7"
    );
    assert_eq!(
        refusal([8, 2, 1], 8, 20),
        "destination: the slice pitch of 20 is no multiple of the row pitch of 8"
    );
    assert_eq!(
        refusal([8, 2, 8], 0, 0),
        "destination: along z the copy needs 128 bytes, and 100 are allocated"
    );
}
