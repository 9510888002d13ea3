//! Passes structs to `stand_in.c`, which reads them through AMD's real headers.
//!
//! No AMD GPU is needed, and none is imitated: this shows that C and Rust agree on every byte.

#[macro_use]
#[path = "../../../common-types/tests/support/calls.rs"]
mod calls;
#[path = "../../../common-types/tests/support/copy_trial.rs"]
mod copy_trial;
#[path = "../../../common-types/tests/support/sample_box.rs"]
mod sample_box;

mod by_value;
mod properties;
#[path = "../support/random_copies.rs"]
mod random_copies;
mod unused_fields;
#[path = "../support/volumes.rs"]
mod volumes;

use std::path::Path;
use std::process::{self, Command};
use std::sync::Once;
use std::{env, fs};

/// Builds the stand-in against the headers of this run, and loads it.
fn start() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        let variable = |name| env::var(name).expect("run `cargo xtask test-live`");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/live_stand_in/stand_in.c");
        let name = format!("hip-stand-in-{}.so", process::id());
        let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let mut compiler = Command::new("cc");
        compiler
            .args(["-shared", "-fPIC", "-pthread", "-Wall", "-Werror"])
            .args(["-D__HIP_PLATFORM_AMD__", "-isystem"])
            .arg(variable("LIVE_HIP_INCLUDE"))
            .arg("-o")
            .args([&library, &source]);
        let status = compiler.status().expect("this test needs `cc`");
        assert!(status.success(), "{compiler:?} failed");

        // SAFETY: the compiler has checked each export against AMD's prototype.
        let loaded = unsafe { hip_sys::load_from(library.as_os_str().as_encoded_bytes()) };
        fs::remove_file(&library).unwrap();
        loaded.unwrap();
        let version = hip_sys::loaded().unwrap().version().unwrap();
        assert_eq!(version.to_string(), variable("LIVE_VERSION"));
    });
}
