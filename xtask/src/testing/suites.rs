//! The suites of `cargo xtask test-live`. To add one, add a row.

use anyhow::Result;

use super::libraries::Libraries::{self, *};
use super::live::Live;

pub struct Suite {
    pub name: &'static str,
    /// The suite runs once under each of these.
    pub under: &'static [Libraries],
    /// Variables beyond those that the libraries come with.
    pub variables: &'static [(&'static str, &'static str)],
    /// Runs the tests, and returns how many passed.
    pub run: fn(&mut Live) -> Result<usize>,
}

pub const SUITES: &[Suite] = &[
    // Calls each library without our bindings, to tell a broken download from a broken binding.
    Suite {
        name: "libraries",
        under: &[
            CudaStub,
            Cuda12,
            Cuda13,
            Hip6,
            Hip7,
            Hip6Headers,
            Hip7Headers,
            Pocl6,
            Pocl7,
            Pocl7AndIntel,
            NoPlatform,
        ],
        variables: &[],
        run: |live| live.test("xtask", "live_libraries"),
    },
    Suite {
        name: "cuda-driver",
        under: &[CudaStub],
        variables: &[],
        run: |live| live.test("cuda-sys", "live_driver"),
    },
    Suite {
        name: "cuda-loader",
        under: &[Cuda12, Cuda13],
        variables: &[],
        run: |live| live.test("cuda-sys", "live_loader"),
    },
];
