//! The `linked` declarations, with `cudart_static` and an object from this machine's nvcc.

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

const KERNEL: &str = include_str!("../../examples/static_runtime/kernel.cu");

/// What the command prints. It must succeed.
fn output_of(command: &mut Command) -> String {
    // This process has a shared libcudart preloaded, which must not come to the rescue.
    let output = command.env_remove("LD_PRELOAD").output();
    let output = output.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "{command:?}: {}\n{errors}",
        output.status
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs an NVIDIA GPU and nvcc: cargo xtask test-gpu"]
fn rust_launches_a_kernel_that_nvcc_compiled() {
    let files = env::var_os("LIVE_FILES").expect("run `cargo xtask test-gpu`");
    let folder = env::temp_dir().join(format!("cuda-sys-static-runtime-{}", process::id()));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("kernel.cu"), KERNEL).unwrap();
    let path = format!("{}:/usr/local/cuda/bin", env::var("PATH").unwrap());
    output_of(
        Command::new("nvcc")
            .args([
                "-arch=native",
                "-cudart=static",
                "-o",
                "program",
                "kernel.cu",
            ])
            .arg(Path::new(&files).join("libstatic_runtime.a"))
            .env("PATH", path)
            .current_dir(&folder),
    );

    let program = folder.join("program");
    let libraries = output_of(Command::new("ldd").arg(&program));
    assert!(!libraries.contains("libcudart"), "{libraries}");
    assert_eq!(
        output_of(&mut Command::new(&program)),
        "All 1000 squares are right.\n"
    );
    fs::remove_dir_all(&folder).unwrap();
}
