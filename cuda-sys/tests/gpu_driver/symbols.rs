//! Which of the declared symbols a real driver has.

use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

use cuda_sys::driver::*;

use crate::support::context;

/// The verifier holds the declarations to exactly the functions in this file.
const FACTS: &str = include_str!("../../../xtask/facts/cuda-driver.txt");

/// Each function with the oldest SDK that has it, numbered as the driver numbers versions.
fn functions() -> impl Iterator<Item = (&'static str, c_int)> {
    FACTS.lines().filter_map(|line| {
        let [name, "function", versions, ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (major, minor) = versions.split(['+', '-']).next()?.split_once('.')?;
        let [major, minor] = [major, minor].map(|number| number.parse::<c_int>().unwrap());
        Some((name, 1000 * major + 10 * minor))
    })
}

fn is_for_another_system(name: &str) -> bool {
    // No driver for x86_64 has the last one.
    name.contains("D3D11") || name == "cuWGLGetDevice" || name == "cuEventCreateFromEGLSync"
}

fn driver_version() -> c_int {
    context();
    let mut version = 0;
    // SAFETY: the output is a local.
    unsafe { check!(cuDriverGetVersion(&mut version)) };
    version
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn every_symbol_up_to_the_version_of_the_driver_resolves() {
    let version = driver_version();
    let (found, missing): (Vec<&str>, Vec<&str>) = functions()
        .filter(|&(name, since)| since <= version && !is_for_another_system(name))
        .map(|(name, _)| name)
        .partition(|name| is_available(name));
    assert!(missing.is_empty(), "driver {version} lacks {missing:?}");
    assert!(
        found.len() > 450,
        "only {} functions were read",
        found.len()
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_symbol_newer_than_the_driver_gives_an_error_code() {
    let version = driver_version();
    let (mut graph, mut id) = (null_mut(), u32::MAX);
    // SAFETY: the outputs are locals.
    let code = unsafe {
        check!(cuGraphCreate(&mut graph, 0));
        let code = cuGraphGetId(graph, &mut id);
        check!(cuGraphDestroy(graph));
        code
    };
    // The function came after 13.0, so on a later driver there is nothing newer to call.
    if version <= 13000 || (version < 13050 && !is_available("cuGraphGetId")) {
        assert_eq!(
            (code, id),
            (
                CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
                u32::MAX
            )
        );
    } else {
        assert_eq!(code, CUresult::CUDA_SUCCESS);
        assert_ne!(id, u32::MAX);
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_driver_names_each_error_code_as_we_do() {
    context();
    let mut compared = 0;
    for code in (0..1000).map(CUresult) {
        let (ours, mut theirs) = (code.to_string(), null());
        // SAFETY: the output is a local, which on success points to a static C string.
        unsafe {
            if ours.starts_with("CUDA_") && cuGetErrorName(code, &mut theirs).result().is_ok() {
                assert_eq!(CStr::from_ptr(theirs).to_string_lossy(), ours);
                compared += 1;
            }
        }
    }
    assert!(compared > 80, "only {compared} codes were compared");
}
