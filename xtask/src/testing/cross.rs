//! Building tests for another platform, and running them on x86_64 Linux.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::harness;
use crate::workspace::Workspace;
use crate::{process, toolchain};

const I686_LIBRARIES: &str = "/usr/i686-linux-gnu/lib";

/// Rust's standard library imports this function, which wine lacks before version 9.
const PROCESS_PRNG: &str = r#"
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
"#;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Platform {
    /// aarch64 Linux, under qemu
    Aarch64,
    /// i686 Linux, natively
    I686,
    /// x86_64 Windows, under wine
    Windows,
}

impl Platform {
    pub fn triple(self) -> &'static str {
        match self {
            Self::Aarch64 => "aarch64-unknown-linux-gnu",
            Self::I686 => "i686-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
        }
    }

    /// The C compiler, which is also the linker, and the Debian packages that bring it.
    fn compiler(self) -> (&'static str, &'static str) {
        match self {
            Self::Aarch64 => (
                "aarch64-linux-gnu-gcc",
                "gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
            ),
            Self::I686 => (
                "i686-linux-gnu-gcc",
                "gcc-i686-linux-gnu libc6-dev-i386-cross",
            ),
            Self::Windows => ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"),
        }
    }

    /// Runs the ordinary tests of the libraries, and returns how many passed.
    pub fn test(self, workspace: &Workspace, harness_args: &[String]) -> Result<usize> {
        let (triple, scratch) = (self.triple(), workspace.scratch("cross"));
        let setting = |name: &str| {
            let triple = triple.to_uppercase().replace('-', "_");
            format!("CARGO_TARGET_{triple}_{name}")
        };
        let (compiler, packages) = self.compiler();
        require(compiler, packages)?;

        let mut cargo = workspace.cargo();
        cargo
            .args(["test", "--workspace", "--exclude=xtask", "--all-features"])
            .args([
                "--tests",
                "--no-fail-fast",
                "--target",
                triple,
                "--target-dir",
            ])
            .arg(&scratch)
            .env("CARGO_PROFILE_TEST_DEBUG", "false")
            .env(
                "FAKE_LIBRARY",
                self.build_fake_library(workspace, &scratch)?,
            )
            .env(setting("LINKER"), compiler);
        match self {
            Self::Aarch64 => {
                require("qemu-aarch64", "qemu-user")?;
                let runner = "qemu-aarch64 -L /usr/aarch64-linux-gnu";
                // The loader's tests start copies of themselves.
                cargo
                    .env(setting("RUNNER"), runner)
                    .env("FAKE_MACHINE_RUNNER", runner);
            }
            // These programs hang under qemu. Naming the cross glibc in them lets them run as they are.
            Self::I686 => {
                let flags = format!(
                    "-Clink-arg=-Wl,--dynamic-linker={I686_LIBRARIES}/ld-linux.so.2 \
                     -Clink-arg=-Wl,-rpath={I686_LIBRARIES}"
                );
                cargo.env(setting("RUSTFLAGS"), flags);
            }
            Self::Windows => {
                require("wine", "wine wine64")?;
                let extra_dlls = scratch.join("wine-dlls");
                build_process_prng(compiler, &extra_dlls)?;
                cargo
                    .env(setting("RUNNER"), "wine")
                    .env("WINEPREFIX", scratch.join("wine"))
                    .env("WINEPATH", extra_dlls)
                    .env("WINEDEBUG", "-all")
                    // Keeps a new prefix from offering to download Mono and Gecko, and wine from
                    // putting its own OpenCL in place of the one that a test installs.
                    .env("WINEDLLOVERRIDES", "mscoree,mshtml=;opencl=n");
            }
        }
        if !toolchain::is_installed(triple) {
            toolchain::build_std(&mut cargo, "std")?;
        }
        harness::run(cargo.arg("--").args(harness_args))
    }

    /// Builds the C library of the loader's tests, which under wine could not start a compiler.
    fn build_fake_library(self, workspace: &Workspace, scratch: &Path) -> Result<PathBuf> {
        fs::create_dir_all(scratch)?;
        let library = scratch.join(format!("fake-{}.lib", self.triple()));
        let mut command = Command::new(self.compiler().0);
        command
            .args([
                "-shared",
                "-fPIC",
                "-Wl,-soname,soname-of-the-fake-library.so",
                "-o",
            ])
            .arg(&library)
            .arg(
                workspace
                    .root
                    .join("common-types/tests/support/machine/fake.c"),
            );
        process::read(&mut command, "install the cross compiler")?;
        Ok(library)
    }
}

fn require(program: &str, packages: &str) -> Result<()> {
    let if_missing = format!("on Debian, run `apt-get install {packages}`");
    process::read(Command::new(program).arg("--version"), &if_missing).map(drop)
}

fn build_process_prng(compiler: &str, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("prng.c"), PROCESS_PRNG)?;
    let mut command = Command::new(compiler);
    command
        .args(["-shared", "-o", "bcryptprimitives.dll", "prng.c"])
        .current_dir(folder);
    process::read(&mut command, "install mingw").map(drop)
}
