//! What a dependency adds to a stripped release binary.

use anyhow::Result;

use super::{CUDARC, Project, ours};
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace) -> Result<()> {
    let size_of = |name: &str, dependency: &str, code: &str| -> Result<u64> {
        let main = format!("fn main() {{ std::process::exit(unsafe {{ {code} }} as i32) }}");
        let project = Project::new(workspace, name, dependency, &main)?;
        project.cargo(&["build", "--release"])?;
        let binary = project
            .folder
            .join("target/release")
            .join(name)
            .with_extension(std::env::consts::EXE_EXTENSION);
        Ok(binary.metadata()?.len())
    };
    // Names of one length, since a binary holds its own.
    let empty = size_of("size-0", "", "0")?;
    let cases = [
        (
            "cuda-sys, a constant and no call",
            ours("cuda-sys", true),
            "cuda_sys::driver::CUresult::CUDA_SUCCESS.0",
        ),
        (
            "cuda-sys, one call",
            ours("cuda-sys", true),
            "cuda_sys::driver::cuInit(0).0",
        ),
        (
            "cudarc, one call",
            CUDARC.to_owned(),
            "cudarc::driver::sys::cuInit(0)",
        ),
        (
            "hip-sys, one call",
            ours("hip-sys", true),
            "hip_sys::hipInit(0).0",
        ),
        (
            "opencl-sys, one call",
            ours("opencl-sys", true),
            "opencl_sys::clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0)",
        ),
    ];
    for (index, (title, dependency, code)) in cases.iter().enumerate() {
        let size = size_of(&format!("size-{}", index + 1), dependency, code)?;
        println!("{title:<40} adds {} bytes", size as i64 - empty as i64);
    }
    Ok(())
}
