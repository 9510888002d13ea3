//! What a copy means, byte by byte and in 128 bits, sharing no arithmetic with the library.

// Each test crate uses a part of this file.
#![allow(dead_code)]

use common_types::pitched::{Copy3d, Extent, Pos, Volume};

use crate::random_copies::{Rng, random_copy};

/// One side of a call, as the vendors' manuals give its addresses.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub base: usize,
    pub pos: [usize; 3],
    pub row_pitch: u128,
    pub slice_pitch: u128,
}

impl Layout {
    pub fn new(base: usize, pos: [usize; 3], pitch: usize, rows: usize) -> Self {
        Self {
            base,
            pos,
            row_pitch: pitch as u128,
            slice_pitch: pitch as u128 * rows as u128,
        }
    }

    pub fn of(volume: Volume, pos: Pos) -> Self {
        Self::new(0, pos.into(), volume.pitch, volume.rows)
    }

    /// The address of a byte of the box, saturated.
    pub fn address(&self, at: [usize; 3]) -> u128 {
        let steps = [1, self.row_pitch, self.slice_pitch];
        (0..3).fold(self.base as u128, |sum, axis| {
            let index = self.pos[axis] as u128 + at[axis] as u128;
            sum.saturating_add(index.saturating_mul(steps[axis]))
        })
    }
}

/// The source and destination address of each byte that one call moves, in order.
pub fn moves(src: Layout, dst: Layout, [width, height, depth]: [usize; 3]) -> Vec<(u128, u128)> {
    let mut moves = Vec::new();
    if width == 0 || height == 0 {
        return moves;
    }
    for z in 0..depth {
        for y in 0..height {
            let (from, to) = (src.address([0, y, z]), dst.address([0, y, z]));
            moves
                .extend((0..width as u128).map(|x| (from.saturating_add(x), to.saturating_add(x))));
        }
    }
    moves
}

/// The [`moves`] of `copy` between allocations at these addresses.
pub fn moves_of(copy: &Copy3d, src_base: usize, dst_base: usize) -> Vec<(u128, u128)> {
    let src = Layout {
        base: src_base,
        ..Layout::of(copy.src(), copy.src_pos())
    };
    let dst = Layout {
        base: dst_base,
        ..Layout::of(copy.dst(), copy.dst_pos())
    };
    moves(src, dst, copy.extent().into())
}

/// Mostly a small number, otherwise one near a power of two or near `usize::MAX`.
pub fn wild(rng: &mut Rng) -> usize {
    match rng.below(12) {
        0 => usize::MAX - rng.below(4),
        1 => (1usize << rng.below(usize::BITS as usize)).wrapping_add(rng.below(3)) - 1,
        2 => rng.bits() as usize >> rng.below(usize::BITS as usize),
        3..=7 => rng.below(2),
        _ => rng.below(12),
    }
}

/// A box of a few bytes that is not empty.
pub fn small_extent(rng: &mut Rng) -> Extent {
    Extent::new(1 + rng.below(4), 1 + rng.below(3), 1 + rng.below(2))
}

/// Accepted copies of few bytes: ordinary ones, and ones in volumes of up to `usize::MAX` bytes.
/// At least 4096 addresses are left above each volume.
pub fn accepted_copies(seed: u64, count: usize) -> impl Iterator<Item = Copy3d> {
    let mut rng = Rng(seed);
    (0..count).map(move |index| {
        if index % 8 == 0 {
            return random_copy(&mut rng);
        }
        let extent = small_extent(&mut rng);
        let (src, src_pos) = vast_side(&mut rng, extent);
        let (dst, dst_pos) = vast_side(&mut rng, extent);
        Copy3d::new(src, src_pos, dst, dst_pos, extent).unwrap()
    })
}

fn vast_side(rng: &mut Rng, extent: Extent) -> (Volume, Pos) {
    loop {
        let volume = Volume {
            pitch: wild(rng),
            rows: wild(rng),
            len: usize::MAX - 4096,
        };
        let pos = Pos::new(wild(rng), wild(rng), wild(rng));
        if let Ok(copy) = Copy3d::new(volume, pos, volume, pos, extent) {
            let len = [volume.len, copy.src_range().end][rng.below(2)];
            return (Volume { len, ..volume }, pos);
        }
    }
}
