//! A kernel, for CUDA and for HIP, in which each thread writes where it is in the launch.
//!
//! All six dimensions differ, so the output shows any two that were swapped on the way.

// Each test crate uses a part of this file.
#![allow(dead_code)]

use std::ffi::CStr;

pub const NAME: &CStr = c"position";
pub const SOURCE: &CStr = cr#"
extern "C" __global__ void position(unsigned *out, unsigned tag) {
    unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    out[block * blockDim.x * blockDim.y * blockDim.z + thread] = tag << 24
        | blockIdx.z << 20 | blockIdx.y << 16 | blockIdx.x << 12
        | threadIdx.z << 8 | threadIdx.y << 4 | threadIdx.x;
}
"#;

pub const GRID: [u32; 3] = [5, 3, 2];
pub const BLOCK: [u32; 3] = [8, 6, 4];

/// What a launch of [`GRID`] and [`BLOCK`] writes.
pub fn expected(tag: u8) -> Vec<u32> {
    let threads = |block: u32| positions(BLOCK).map(move |thread| block << 12 | thread);
    let words = positions(GRID).flat_map(threads);
    words.map(|word| u32::from(tag) << 24 | word).collect()
}

/// Every position as `0xZYX`, with x running fastest.
fn positions([width, height, depth]: [u32; 3]) -> impl Iterator<Item = u32> {
    (0..width * height * depth)
        .map(move |i| (i / width / height) << 8 | (i / width % height) << 4 | (i % width))
}
