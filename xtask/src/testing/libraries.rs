//! The sets of real libraries that live tests run under, and how a test finds them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::sdk::{Family, Pins};
use crate::version::Version;
use crate::workspace::Workspace;

const CUDA_12: Version = Version::new(12, 9);
const CUDA_13: Version = Version::new(13, 5);
const HIP_6: Version = Version::new(6, 4);
const HIP_7: Version = Version::new(7, 2);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Libraries {
    /// The toolkit's libcuda stub
    CudaStub,
    /// libcudart and NVRTC 12
    Cuda12,
    /// libcudart and NVRTC 13
    Cuda13,
    /// HIP and hipRTC 6
    Hip6,
    /// HIP and hipRTC 7
    Hip7,
    /// Only the headers of HIP 6
    Hip6Headers,
    /// Only the headers of HIP 7
    Hip7Headers,
    /// Only the OpenCL headers
    OpenclHeaders,
    /// PoCL 6
    Pocl6,
    /// PoCL 7
    Pocl7,
    /// PoCL 7 and Intel's CPU runtime, as two platforms
    Pocl7AndIntel,
    /// The OpenCL loader with no driver
    NoPlatform,
}

impl fmt::Display for Libraries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

impl Libraries {
    /// Fetches the libraries, and says how to start a program that will find them.
    pub fn prepare(self, workspace: &Workspace) -> Result<Environment> {
        let mut setup = Setup {
            workspace,
            pins: Pins::read(workspace)?,
            environment: Environment::default(),
        };
        setup.environment.set("LIVE_LIBRARIES", self.to_string());
        match self {
            Self::CudaStub => setup.cuda_stub()?,
            Self::Cuda12 => setup.cuda(CUDA_12)?,
            Self::Cuda13 => setup.cuda(CUDA_13)?,
            Self::Hip6 => setup.hip(Version::new(6, 3), "lib").map(drop)?,
            Self::Hip7 => {
                // Debian's build needs a newer glibc than most systems have, and brings it along.
                let folder = setup.hip(HIP_7, "usr/lib/x86_64-linux-gnu")?;
                setup.environment.own_glibc = Some(folder);
                setup.environment.search_path.clear();
            }
            Self::Hip6Headers => setup.headers(Family::Hip, HIP_6)?,
            Self::Hip7Headers => setup.headers(Family::Hip, HIP_7)?,
            Self::OpenclHeaders => setup.headers(Family::OpenCl, Version::new(3, 1))?,
            Self::Pocl6 => setup.opencl(self, "pocl-6.0", &["pocl-6.0"])?,
            Self::Pocl7 => setup.opencl(self, "pocl-7.1", &["pocl-7.1"])?,
            Self::Pocl7AndIntel => {
                ensure!(
                    !workspace.downloads().to_string_lossy().contains(' '),
                    "Intel's runtime builds no kernel when its own path has a space: set \
                     XTASK_CACHE to a folder without one"
                );
                setup.opencl(self, "pocl-7.1", &["pocl-7.1", "intel-opencl"])?;
            }
            Self::NoPlatform => setup.opencl(self, "pocl-7.1", &[])?,
        }
        Ok(setup.environment)
    }
}

/// What a program is started with.
#[derive(Default)]
pub struct Environment {
    variables: Vec<(String, OsString)>,
    search_path: Vec<PathBuf>,
    /// A folder of libraries with a dynamic linker of its own, which must start the program.
    own_glibc: Option<PathBuf>,
}

impl Environment {
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<OsString>) {
        self.variables.push((name.into(), value.into()));
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let mut command = Command::new(&program);
        if let Some(folder) = &self.own_glibc {
            command = Command::new(folder.join("ld-linux-x86-64.so.2"));
            command.arg("--library-path").arg(folder).arg(program);
        }
        let search_path = env::join_paths(&self.search_path)
            .context("a library folder's path has a colon: set XTASK_CACHE to one without")?;
        command
            .env("LD_LIBRARY_PATH", search_path)
            .envs(self.variables.iter().cloned());
        Ok(command)
    }
}

struct Setup<'a> {
    workspace: &'a Workspace,
    pins: Pins,
    environment: Environment,
}

impl Setup<'_> {
    fn cuda_stub(&mut self) -> Result<()> {
        let sdk = self.pins.sdk(Family::Cuda, CUDA_13)?;
        let stub = sdk.fetch_library(self.workspace, "driver", "libcuda.so")?;
        self.environment.set("LIVE_VERSION", "13.2");
        self.search_beside(&stub);
        self.environment.set("LIVE_LIBCUDA", stub);
        Ok(())
    }

    /// Puts `found` on the search path, and gives the paths of both majors.
    fn cuda(&mut self, found: Version) -> Result<()> {
        self.environment.set("LIVE_VERSION", found.to_string());
        for version in [CUDA_12, CUDA_13] {
            for (package, library) in [("runtime", "libcudart"), ("nvrtc", "libnvrtc")] {
                let sdk = self.pins.sdk(Family::Cuda, version)?;
                let name = format!("{library}.so.{}", version.major);
                let path = sdk.fetch_library(self.workspace, package, &name)?;
                if version == found {
                    self.search_beside(&path);
                }
                let variable = format!("LIVE_{}_{}", library.to_uppercase(), version.major);
                self.environment.set(variable, path);
            }
        }
        Ok(())
    }

    /// Returns the folder of the libraries, which is `subfolder` of their installation.
    fn hip(&mut self, version: Version, subfolder: &str) -> Result<PathBuf> {
        let folder = self.install(&format!("hip-{version}"))?.join(subfolder);
        self.environment.set("LIVE_VERSION", version.to_string());
        for library in ["libamdhip64", "libhiprtc"] {
            let path = folder.join(format!("{library}.so.{}", version.major));
            self.environment
                .set(format!("LIVE_{}", library.to_uppercase()), path);
        }
        self.environment.search_path.push(folder.clone());
        Ok(folder)
    }

    fn headers(&mut self, family: Family, version: Version) -> Result<()> {
        let unpacked = self.pins.sdk(family, version)?.fetch(self.workspace)?;
        let folder = unpacked.include_dirs.first();
        let folder = folder.with_context(|| format!("{family} {version} has no headers"))?;
        self.environment.set("LIVE_VERSION", version.to_string());
        let variable = format!("LIVE_{}_INCLUDE", family.to_string().to_uppercase());
        self.environment.set(variable, folder);
        Ok(())
    }

    /// Uses the OpenCL loader of the runtime `loader`, with exactly the runtimes `drivers`.
    fn opencl(&mut self, set: Libraries, loader: &str, drivers: &[&str]) -> Result<()> {
        let scratch = self.workspace.scratch("live").join(set.to_string());
        let vendors = scratch.join("vendors");
        fs::create_dir_all(&vendors)?;
        for driver in drivers {
            let registered = self.install(driver)?.join("etc/OpenCL/vendors");
            for file in fs::read_dir(registered)? {
                let file = file?;
                if file.file_type()?.is_file() {
                    fs::copy(file.path(), vendors.join(file.file_name()))?;
                }
            }
        }
        let library = self.install(loader)?.join("lib/libOpenCL.so.1");
        self.search_beside(&library);
        self.environment.set("LIVE_LIBOPENCL", library);
        self.environment.set("OCL_ICD_VENDORS", vendors);
        self.environment
            .set("POCL_CACHE_DIR", scratch.join("kernels"));
        Ok(())
    }

    fn install(&self, runtime: &str) -> Result<PathBuf> {
        self.pins.runtime(runtime)?.install(self.workspace)
    }

    fn search_beside(&mut self, library: &Path) {
        let folder = library.parent().map(Path::to_owned);
        self.environment.search_path.extend(folder);
    }
}
