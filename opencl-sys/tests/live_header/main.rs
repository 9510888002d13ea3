//! What the headers give as code, and we therefore wrote anew, against that code as C compiles it.

#[path = "../../../common-types/tests/support/random_copies.rs"]
mod random_copies;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use opencl_sys::*;
use random_copies::Rng;

/// What `oracle.c` writes for `bits`.
fn answers(bits: u64) -> [u32; 13] {
    let (low, high) = (bits as u32, (bits >> 32) as u32);
    std::array::from_fn(|at| match at as u32 {
        0 => cl_half_to_float(low as cl_half).to_bits(),
        1 => CL_VERSION_MAJOR(low),
        2 => CL_VERSION_MINOR(low),
        3 => CL_VERSION_PATCH(low),
        4 => CL_MAKE_VERSION(low, high, low >> 16),
        at @ 5..9 => cl_half_from_float(f32::from_bits(low), cl_half_rounding_mode(at - 5)).into(),
        at => cl_half_from_double(f64::from_bits(bits), cl_half_rounding_mode(at - 9)).into(),
    })
}

/// Every half; as a float and as a double, each half's value and each midpoint with their
/// neighbours; and random bits.
fn inputs() -> Vec<u64> {
    let mut inputs: Vec<u64> = (0..=0xFFFF).collect();
    for half in 0..=u16::MAX {
        let [value, next] = [half, half.wrapping_add(1)].map(cl_half_to_float);
        for point in [value, (value + next) / 2.0] {
            for bits in [point.to_bits().into(), f64::from(point).to_bits()] {
                inputs.extend([bits.wrapping_sub(1), bits, bits.wrapping_add(1)]);
            }
        }
    }
    let mut rng = Rng(16);
    inputs.extend((0..500_000).map(|_| rng.bits()));
    inputs
}

#[test]
#[ignore = "needs the OpenCL headers and a C compiler"]
fn half_conversions_and_version_macros_give_the_bits_that_c_does() {
    let headers =
        env::var_os("LIVE_OPENCL_INCLUDE").expect("LIVE_OPENCL_INCLUDE names the headers");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (oracle, input_file) = (scratch.join("cl-oracle"), scratch.join("cl-oracle-input"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/live_header/oracle.c");
    let mut compiler = Command::new("cc");
    compiler
        .args(["-O1", source, "-I"])
        .arg(headers)
        .arg("-o")
        .arg(&oracle);
    assert!(compiler.status().expect("cc starts").success());

    let inputs = inputs();
    let bytes: Vec<u8> = inputs.iter().flat_map(|bits| bits.to_ne_bytes()).collect();
    fs::write(&input_file, bytes).unwrap();
    let output = Command::new(oracle)
        .stdin(fs::File::open(input_file).unwrap())
        .output()
        .unwrap();
    let record = size_of::<[u32; 13]>();
    assert_eq!(
        output.stdout.len(),
        inputs.len() * record,
        "{}",
        output.status
    );

    for (&bits, theirs) in inputs.iter().zip(output.stdout.chunks(record)) {
        let ours = answers(bits).map(u32::to_ne_bytes);
        assert_eq!(ours.as_flattened(), theirs, "for {bits:#x}");
    }
}
