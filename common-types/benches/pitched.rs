//! `run_on_host` beside `memcpy` and a row-by-row loop: `cargo bench -p gpu-common-types --bench pitched`.
//!
//! Each line is the median of paired samples whose order alternates. An argument keeps only the
//! lines whose group contains it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use common_types::pitched::{Copy3d, Extent, Pos, Volume};

const PAIRS: usize = 61;
const SAMPLE: Duration = Duration::from_micros(200);
/// Two equally fast routines differ by about this much from run to run.
const NOISE: f64 = 0.03;

type Routine = fn(&Copy3d, &[u8], &mut [u8]);

#[inline(never)]
fn run_on_host(copy: &Copy3d, src: &[u8], dst: &mut [u8]) {
    copy.run_on_host(src, dst).unwrap();
}

#[inline(never)]
fn memcpy(copy: &Copy3d, src: &[u8], dst: &mut [u8]) {
    dst[copy.dst_range()].copy_from_slice(&src[copy.src_range()]);
}

#[inline(never)]
fn row_by_row(copy: &Copy3d, src: &[u8], dst: &mut [u8]) {
    let (from, to, extent) = (copy.src(), copy.dst(), copy.extent());
    for z in 0..extent.depth {
        for y in 0..extent.height {
            let src_row = copy.src_range().start + (z * from.rows + y) * from.pitch;
            let dst_row = copy.dst_range().start + (z * to.rows + y) * to.pitch;
            dst[dst_row..dst_row + extent.width]
                .copy_from_slice(&src[src_row..src_row + extent.width]);
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Nanoseconds a call for `run_on_host` and for `peer`, and how many times faster the first is.
fn compare(copy: &Copy3d, peer: Routine) -> [f64; 3] {
    let src: Vec<u8> = (0..copy.src().len).map(|at| (at % 251) as u8).collect();
    let mut dst = vec![255; copy.dst().len];
    let mut expected = dst.clone();
    run_on_host(copy, &src, &mut dst);
    peer(copy, &src, &mut expected);
    assert!(dst == expected, "the routines disagree on {copy:?}");

    let mut time = |routine: Routine, calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(routine)(copy, &src, &mut dst);
        }
        start.elapsed()
    };
    let mut calls = 1;
    while time(peer, calls).min(time(peer, calls)) < SAMPLE {
        calls *= 2;
    }
    let mut pairs = [[0.0; 2]; PAIRS];
    for (index, pair) in pairs.iter_mut().enumerate() {
        for which in [index % 2, 1 - index % 2] {
            pair[which] =
                time([run_on_host, peer][which], calls).as_nanos() as f64 / f64::from(calls);
        }
    }
    [
        median(pairs.map(|[ours, _]| ours).into()),
        median(pairs.map(|[_, peer]| peer).into()),
        median(pairs.map(|[ours, peer]| peer / ours).into()),
    ]
}

fn contiguous(size: [usize; 3]) -> Copy3d {
    let volume = Volume::tight(size.into()).unwrap();
    Copy3d::new(volume, Pos::ZERO, volume, Pos::ZERO, size.into()).unwrap()
}

/// Packs a box out of a larger volume, and unpacks it again.
fn pack_and_unpack([width, height, depth]: [usize; 3]) -> [(&'static str, Copy3d); 2] {
    let (extent, pos) = (Extent::new(width, height, depth), Pos::new(3, 1, 0));
    let padded = Volume::aligned(Extent::new(width + 7, height + 2, depth), 8).unwrap();
    let tight = Volume::tight(extent).unwrap();
    [
        (
            "pack",
            Copy3d::new(padded, pos, tight, Pos::ZERO, extent).unwrap(),
        ),
        (
            "unpack",
            Copy3d::new(tight, Pos::ZERO, padded, pos, extent).unwrap(),
        ),
    ]
}

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|arg| !arg.starts_with('-'))
        .unwrap_or_default();
    println!(
        "{:<21} {:<7} {:<14} {:>12} {:>12} {:>7} {:>6}",
        "group", "layout", "extent", "ours, ns", "peer, ns", "speed", "target"
    );
    let report = |group: &str, peer: Routine, target: f64, (layout, copy): (&str, Copy3d)| {
        if !group.contains(&filter) {
            return;
        }
        let [ours, peer, speed] = compare(&copy, peer);
        let verdict = match speed / target {
            1.0.. => "met",
            share if share >= 1.0 - NOISE => "within noise",
            _ => "MISSED",
        };
        let Extent {
            width,
            height,
            depth,
        } = copy.extent();
        let extent = format!("{width}x{height}x{depth}");
        println!(
            "{group:<21} {layout:<7} {extent:<14} {ours:>12.1} {peer:>12.1} {speed:>6.2}x {target:>5.1}x {verdict}"
        );
    };

    for size in [
        [8, 4, 2],
        [24, 10, 3],
        [60, 17, 5],
        [3, 640, 48],
        [500, 300, 7],
        [1920, 1080, 24],
    ] {
        report(
            "contiguous vs memcpy",
            memcpy,
            0.9,
            ("tight", contiguous(size)),
        );
    }
    let sizes = [
        [5, 1, 1],
        [200, 1, 1],
        [12, 3, 1],
        [100, 2, 2],
        [17, 50, 3],
        [31, 50, 3],
        [33, 50, 3],
        [64, 50, 3],
        [65, 50, 3],
        [129, 40, 3],
        [1000, 30, 2],
        [6, 2000, 900],
        [48, 1000, 500],
        [300, 400, 250],
        [7680, 1080, 4],
    ];
    for line in sizes.into_iter().flat_map(pack_and_unpack) {
        report("padded vs row loop", row_by_row, 1.0, line);
    }
    for line in (1..=16).flat_map(|width| pack_and_unpack([width, 90, 5])) {
        report("narrow vs row loop", row_by_row, 2.0, line);
    }
}
