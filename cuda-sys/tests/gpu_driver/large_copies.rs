//! Pitched copies at and beyond the limits of one call. Each takes up to 9 GB of device memory.

use cuda_sys::driver::*;
use cuda_sys::pitched::{Copy3d, Extent, MAX_PITCH, Memory, Pos, Volume, driver_params};

use crate::copy_trial::random_copies::Rng;
use crate::support::{DeviceMemory, context};

/// Moves a box from the host through two sparse volumes on the device and back, and from a sparse
/// volume on the host to the device. Each copy must take `calls` calls.
fn round_trip(pitch: usize, rows: usize, pos: Pos, extent: Extent, calls: usize) {
    context();
    let last_row = (pos.z + extent.depth - 1) * rows + pos.y + extent.height - 1;
    let len = last_row * pitch + pos.x + extent.width;
    let (sparse, tight) = (Volume { pitch, rows, len }, Volume::tight(extent).unwrap());
    let spread = Copy3d::new(tight, Pos::ZERO, sparse, pos, extent).unwrap();
    let across = Copy3d::new(sparse, pos, sparse, pos, extent).unwrap();
    let gather = Copy3d::new(sparse, pos, tight, Pos::ZERO, extent).unwrap();

    // A prime period, so that a misplaced row does not match.
    let mut data = Rng(1).bytes(65_521).repeat(tight.len.div_ceil(65_521));
    data.truncate(tight.len);
    let mut model = vec![0; sparse.len];
    spread.run_on_host(&data, &mut model).unwrap();

    let mut failures = Vec::new();
    let mut run = |step: &str, copy: &Copy3d, src, dst| {
        assert_eq!(driver_params(copy, src, dst).count(), calls, "{step}");
        for params in driver_params(copy, src, dst) {
            // SAFETY: each step below gives two distinct volumes of its copy.
            if let Err(error) = unsafe { named!(cuMemcpy3D(&params)) } {
                failures.push(format!("{step}: {error} for {params:?}"));
                break;
            }
        }
    };
    let (first, second, packed) = (zeroed(sparse.len), zeroed(sparse.len), zeroed(tight.len));
    let mut back = vec![0; tight.len];
    let source = |bytes: &[u8]| Memory::Host(bytes.as_ptr().cast());
    run(
        "upload",
        &spread,
        source(&data),
        Memory::Device(first.address),
    );
    run(
        "across",
        &across,
        Memory::Device(first.address),
        Memory::Device(second.address),
    );
    run(
        "download",
        &gather,
        Memory::Device(second.address),
        Memory::Host(back.as_mut_ptr().cast()),
    );
    run(
        "pack",
        &gather,
        source(&model),
        Memory::Device(packed.address),
    );

    for (step, is_right) in [
        ("upload", holds(&first, &model)),
        ("across", holds(&second, &model)),
        ("download", back == data),
        ("pack", holds(&packed, &data)),
    ] {
        if !is_right {
            failures.push(format!("{step}: wrong bytes"));
        }
    }
    assert!(failures.is_empty(), "{spread:?}\n{}", failures.join("\n"));
}

fn zeroed(len: usize) -> DeviceMemory {
    let memory = DeviceMemory::new(len);
    // SAFETY: the allocation has `len` bytes.
    unsafe { check!(cuMemsetD8(memory.address, 0, len)) };
    memory
}

/// Whether `memory`, which is as long as `expected`, equals it.
fn holds(memory: &DeviceMemory, expected: &[u8]) -> bool {
    const CHUNK: usize = 16 << 20;
    let mut actual = vec![0u8; CHUNK];
    expected.chunks(CHUNK).enumerate().all(|(index, chunk)| {
        let start = memory.address + (index * CHUNK) as CUdeviceptr;
        // SAFETY: the chunk lies inside the allocation, and fits `actual`.
        unsafe { check!(cuMemcpyDtoH(actual.as_mut_ptr().cast(), start, chunk.len())) };
        actual[..chunk.len()] == *chunk
    })
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_largest_pitch_takes_one_call() {
    round_trip(MAX_PITCH, 2, Pos::new(5, 0, 0), Extent::new(100, 2, 1), 1);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_larger_pitch_takes_a_call_a_row() {
    round_trip(
        MAX_PITCH + 1,
        3,
        Pos::new(5, 1, 0),
        Extent::new(100, 2, 1),
        2,
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
#[cfg(target_pointer_width = "64")]
fn a_pitch_beyond_32_bits() {
    round_trip(
        (1 << 32) + 512,
        1,
        Pos::new(5, 0, 0),
        Extent::new(100, 1, 2),
        2,
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_slice_beyond_32_bits_takes_one_call() {
    round_trip(1 << 20, 4100, Pos::new(5, 1, 0), Extent::new(100, 3, 2), 1);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_tallest_slice_takes_one_call() {
    round_trip(2, MAX_PITCH, Pos::new(1, 1, 0), Extent::new(1, 50, 2), 1);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_taller_slice_takes_a_call_a_slice() {
    round_trip(
        2,
        MAX_PITCH + 1,
        Pos::new(1, 1, 0),
        Extent::new(1, 50, 2),
        2,
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_row_wider_than_any_pitch_is_cut() {
    let width = MAX_PITCH + 1000;
    round_trip(width + 5, 1, Pos::new(5, 0, 0), Extent::new(width, 1, 1), 2);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn more_rows_or_slices_than_16_bits_count() {
    round_trip(7, 70_003, Pos::new(1, 1, 1), Extent::new(3, 70_000, 2), 1);
    round_trip(7, 3, Pos::new(1, 1, 1), Extent::new(3, 2, 70_000), 1);
}
