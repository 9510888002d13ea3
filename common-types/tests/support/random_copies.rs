//! Seeded random copies, with the bytes to run them on and a check of the result.
//!
//! Include it with `#[path]`. For each of [`cases`], give the library `src` and `dst` (or device
//! copies of them), with the volumes starting [`GUARD`] bytes in, and pass what `dst` became to
//! [`Case::check`]. To test a library's own bounds check, allocate just [`unguarded`] bytes.
//! `copy_trial.rs` does all this for a real library.

// Each test crate uses a part of this file.
#![allow(dead_code)]

use common_types::pitched::{Copy3d, Extent, Pos, Volume};

/// Bytes before and after each volume. A multiple of OpenCL's usual sub-buffer alignments.
pub const GUARD: usize = 1024;

/// SplitMix64: the same numbers for a seed on every target.
pub struct Rng(pub u64);

impl Rng {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.bits() % limit as u64) as usize
    }

    /// 0 half of the time, otherwise up to `most`.
    fn slack(&mut self, most: usize) -> usize {
        self.below(2) * self.below(most + 1)
    }

    pub fn bytes(&mut self, len: usize) -> Vec<u8> {
        let mut bytes = vec![0; len.next_multiple_of(8)];
        for word in bytes.chunks_exact_mut(8) {
            word.copy_from_slice(&self.bits().to_le_bytes());
        }
        bytes.truncate(len);
        bytes
    }
}

/// A copy, and random contents for both volumes and their guards.
pub struct Case {
    pub copy: Copy3d,
    pub src: Vec<u8>,
    pub dst: Vec<u8>,
}

/// `count` accepted copies. They include empty ones, contiguous ones, allocations that end at the
/// last byte copied, and steps of up to `usize::MAX` that are never taken. No volume is empty.
pub fn cases(seed: u64, count: usize) -> impl Iterator<Item = Case> {
    let mut rng = Rng(seed);
    (0..count).map(move |_| {
        let copy = random_copy(&mut rng);
        let src = rng.bytes(copy.src().len + 2 * GUARD);
        let dst = rng.bytes(copy.dst().len + 2 * GUARD);
        Case { copy, src, dst }
    })
}

/// One of the copies that [`cases`] is made of.
pub fn random_copy(rng: &mut Rng) -> Copy3d {
    let most_width = [4, 16, 80, 600][rng.below(4)];
    let mut size = [
        1 + rng.below(most_width),
        1 + rng.slack(9),
        1 + rng.slack(5),
    ];
    let (src, src_pos) = random_side(rng, size.into());
    let (dst, dst_pos) = random_side(rng, size.into());
    if rng.below(32) == 0 {
        size[rng.below(3)] = 0;
    }
    Copy3d::new(src, src_pos, dst, dst_pos, size.into()).expect("the box was placed inside")
}

fn random_side(rng: &mut Rng, extent: Extent) -> (Volume, Pos) {
    let Extent {
        width,
        height,
        depth,
    } = extent;
    let is_padded = rng.below(3) != 0;
    let mut slack = |most| if is_padded { rng.slack(most) } else { 0 };
    let pos = Pos::new(slack(20), slack(3), slack(2));
    let mut pitch = (pos.x + width + slack(20)).next_multiple_of(1 << slack(8));
    let mut rows = pos.y + height + slack(3);

    let last_row = (pos.z + depth - 1) * rows + pos.y + height - 1;
    let len = match rng.below(4) {
        0 => last_row * pitch + pos.x + width,
        1 => (last_row + 1) * pitch,
        _ => (pos.z + depth) * rows * pitch + rng.slack(100),
    };
    if pos.z + depth == 1 && rng.below(8) == 0 {
        rows = usize::MAX >> rng.below(16);
    }
    if last_row == 0 && rng.below(8) == 0 {
        pitch = usize::MAX >> rng.below(16);
    }
    (Volume { pitch, rows, len }, pos)
}

/// The volume inside [`Case::src`] or [`Case::dst`].
pub fn unguarded(bytes: &[u8]) -> &[u8] {
    &bytes[GUARD..bytes.len() - GUARD]
}

impl Case {
    /// `dst` after `run_on_host`, with its guards.
    pub fn expected(&self) -> Vec<u8> {
        let mut dst = self.dst.clone();
        let volume = &mut dst[GUARD..GUARD + self.copy.dst().len];
        self.copy
            .run_on_host(unguarded(&self.src), volume)
            .expect("the buffers hold the volumes");
        dst
    }

    /// The first byte at which `actual`, guards included, is not what `run_on_host` makes of `dst`.
    pub fn difference(&self, actual: &[u8]) -> Option<String> {
        let expected = self.expected();
        assert_eq!(actual.len(), expected.len(), "pass the guards too");
        if actual == expected {
            return None;
        }
        let at = (0..actual.len()).find(|&at| actual[at] != expected[at])?;
        let place = match at.checked_sub(GUARD) {
            Some(offset) if offset < self.copy.dst().len => "volume",
            _ => "guard",
        };
        let offset = at as isize - GUARD as isize;
        Some(format!(
            "{place} byte at offset {offset} is {}, not {}",
            actual[at], expected[at]
        ))
    }

    /// Panics if there is a [`difference`](Self::difference).
    #[track_caller]
    pub fn check(&self, actual: &[u8]) {
        if let Some(difference) = self.difference(actual) {
            panic!("{difference}, after {:?}", self.copy);
        }
    }
}
