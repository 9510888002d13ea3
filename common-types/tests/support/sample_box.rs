//! One box to copy out of one volume, for the CUDA and HIP runtimes' tests.
//!
//! Include this file with `#[path]`, beside `copy_trial.rs`.

use common_types::pitched::{Copy3d, Extent, Pos, Volume};

use crate::copy_trial::random_copies::Rng;

/// In bytes. The width is no multiple of any pitch.
pub const WHOLE: Extent = Extent::new(100, 6, 4);
/// A box inside [`WHOLE`], and where it goes in the host volume [`TARGET`]. No two numbers of an
/// axis or of a position are equal, so that a swap shows.
pub const PART: Extent = Extent::new(44, 3, 2);
pub const FROM: Pos = Pos::new(12, 2, 1);
pub const TO: Pos = Pos::new(8, 1, 3);
pub const TARGET: Extent = Extent::new(64, 5, 6);

pub fn random(seed: u64, extent: Extent) -> Vec<u8> {
    Rng(seed).bytes(Volume::tight(extent).unwrap().len)
}

pub fn copy_of_part() -> Copy3d {
    let [src, dst] = [WHOLE, TARGET].map(|extent| Volume::tight(extent).unwrap());
    Copy3d::new(src, FROM, dst, TO, PART).unwrap()
}

/// `target` with [`PART`] of `whole` in it.
pub fn with_part(whole: &[u8], target: &[u8]) -> Vec<u8> {
    let mut target = target.to_vec();
    copy_of_part().run_on_host(whole, &mut target).unwrap();
    target
}
