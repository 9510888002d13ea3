//! The suites of `cargo xtask test-live`. To add one, add a row.

use anyhow::Result;

use super::libraries::Libraries::{self, *};
use super::live::Live;
use crate::sdk::{Family, Pins};
use crate::version::Version;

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
    Suite {
        name: "opencl-extensions",
        under: &[Pocl7AndIntel],
        variables: &[],
        run: |live| live.test("opencl-sys", "live_extensions"),
    },
    Suite {
        name: "opencl-old-extensions",
        under: &[Pocl6],
        variables: &[],
        run: |live| live.test("opencl-sys", "live_old_extensions"),
    },
    Suite {
        name: "verifier",
        under: &[Cuda13],
        variables: &[],
        run: |live| live.test("xtask", "commands"),
    },
    Suite {
        name: "cuda-driver",
        under: &[CudaStub],
        variables: &[],
        run: |live| live.test("cuda-sys", "live_driver"),
    },
    Suite {
        name: "cuda-loader",
        under: &[Cuda12],
        variables: &[],
        run: |live| {
            let pins = Pins::read(live.workspace)?;
            let sdk = pins.sdk(Family::Cuda, Version::new(13, 0))?;
            let nvrtc = sdk.fetch_library(live.workspace, "nvrtc", "libnvrtc.so.13")?;
            live.environment.set("LIVE_LIBNVRTC_13_0", nvrtc);
            live.test("cuda-sys", "live_loader")
        },
    },
    Suite {
        name: "opencl-core",
        under: &[Pocl7AndIntel],
        variables: &[],
        run: |live| live.test("opencl-sys", "live_core"),
    },
    Suite {
        name: "opencl-absent",
        under: &[NoPlatform],
        variables: &[],
        run: |live| live.test("opencl-sys", "live_absent"),
    },
    Suite {
        name: "opencl-header",
        under: &[OpenclHeaders],
        variables: &[],
        run: |live| live.test("opencl-sys", "live_header"),
    },
    Suite {
        name: "opencl-examples",
        under: &[Pocl7AndIntel],
        variables: &[],
        run: |live| live.examples("opencl-sys"),
    },
    Suite {
        name: "cl3",
        under: &[Pocl7],
        // PoCL finds no device for one thread while it sets its devices up for another.
        variables: &[("RUST_TEST_THREADS", "1")],
        run: super::cl3::run,
    },
    Suite {
        name: "cuda-runtime",
        under: &[Cuda12, Cuda13],
        variables: &[],
        run: |live| live.test("cuda-sys", "live_runtime"),
    },
    Suite {
        name: "hip-runtime",
        under: &[Hip6, Hip7],
        variables: &[],
        run: |live| live.test("hip-sys", "live_runtime"),
    },
    Suite {
        name: "hip-stand-in",
        under: &[Hip6Headers, Hip7Headers],
        variables: &[],
        run: |live| live.test("hip-sys", "live_stand_in"),
    },
];
