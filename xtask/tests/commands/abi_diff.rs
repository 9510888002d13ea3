//! `abi-diff`, on the committed facts.

use std::process::Command;

use crate::checkout::{fails, succeeds};

fn abi_diff(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg("abi-diff").args(arguments);
    command
}

#[test]
fn the_silent_breaks_come_first() {
    let report = succeeds(&mut abi_diff(&["cuda", "12.9", "13.0"]));
    let (breaks, rest) = report.split_once("Removed in").unwrap();
    assert!(
        breaks.starts_with("Silent breaks in cuda-driver 12.9 to 13.0"),
        "{breaks}"
    );
    for line in [
        "cudaDeviceProp: was 1032 bytes, now 1008",
        "cudaPointerGetAttributes: cudaPointerAttributes: was 24 bytes, now 88",
        "size_t count, cudaMemLocation location, unsigned int flags, cudaStream_t stream);",
        "cudaDevAttrMax: was 144, now 148",
    ] {
        assert!(breaks.contains(line), "no `{line}` in:\n{breaks}");
    }
    // A name that now reaches another symbol breaks no compiled program.
    assert!(
        !breaks.contains("cuCtxCreate") && rest.contains("now #define cuCtxCreate cuCtxCreate_v4")
    );
    assert!(
        rest.split_once("Added in")
            .unwrap()
            .1
            .contains("cuCtxGetDevice_v2(")
    );
}

#[test]
fn a_field_that_moved_into_a_union_is_no_break() {
    let report = succeeds(&mut abi_diff(&["cuda-driver", "13.0", "13.5"]));
    let (breaks, rest) = report.split_once("Changed, with the same ABI").unwrap();
    assert!(
        !breaks.contains("CUmemLocation_st")
            && rest.contains("CUmemLocation_st: new or retyped fields")
    );
}

#[test]
fn a_version_equals_itself_and_an_unpinned_one_is_refused() {
    assert_eq!(
        succeeds(&mut abi_diff(&["hip", "7.2", "7.2"])),
        "No differences.\n"
    );
    fails(
        &mut abi_diff(&["hip", "6.4", "6.9"]),
        &["hip-runtime has facts for 6.4, 7.2 only"],
    );
}
