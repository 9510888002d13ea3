//! An SDK that the user has installed.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clang::EvaluationResult;
use itertools::Itertools;

use super::{Extractor, include_lines, parse_cleanly};
use crate::api::Api;
use crate::sdk::Unpacked;
use crate::target::Target;
use crate::version::Version;

/// The headers of one API in a folder.
pub struct InstalledSdk {
    pub api: &'static Api,
    pub version: Version,
    pub files: Unpacked,
}

impl InstalledSdk {
    /// Finds those of `apis` whose headers are in `folder` or in its `include`.
    pub fn find(extractor: &Extractor, folder: &Path, apis: &[&'static Api]) -> Result<Vec<Self>> {
        ensure!(
            folder.is_dir(),
            "{} is not a folder; give the root of an SDK or its include folder",
            folder.display()
        );
        let mut found = Vec::new();
        for &api in apis {
            let include_dir = [folder.join("include"), folder.to_owned()]
                .into_iter()
                .find(|dir| dir.join(api.headers[0]).is_file());
            if let Some(include_dir) = include_dir {
                let files = Unpacked {
                    include_dirs: vec![include_dir],
                    libraries: Vec::new(),
                };
                let version = version_of(extractor, api, &files).with_context(|| {
                    format!(
                        "cannot tell the version of the {} headers in {}",
                        api.name,
                        folder.display()
                    )
                })?;
                found.push(Self {
                    api,
                    version,
                    files,
                });
            }
        }
        ensure!(
            !found.is_empty(),
            "{} is no SDK: neither it nor its include folder has {}",
            folder.display(),
            apis.iter().map(|api| api.headers[0]).join(" or ")
        );
        Ok(found)
    }
}

fn version_of(extractor: &Extractor, api: &Api, files: &Unpacked) -> Result<Version> {
    use crate::sdk::Family::*;
    let (header, major, minor) = match api.family {
        Cuda => ("cuda.h", "CUDA_VERSION / 1000", "CUDA_VERSION % 1000 / 10"),
        Hip => (
            "hip/hip_version.h",
            "HIP_VERSION_MAJOR",
            "HIP_VERSION_MINOR",
        ),
        OpenCl => (
            "CL/cl_version.h",
            "CL_TARGET_OPENCL_VERSION / 100",
            "CL_TARGET_OPENCL_VERSION % 100 / 10",
        ),
    };
    let source = format!(
        "{}const unsigned major = {major}, minor = {minor};",
        include_lines(&[header])
    );
    let headers = extractor.headers(api, files);
    let unit = parse_cleanly(
        &headers.index,
        &headers.arguments,
        &source,
        Target::LINUX_64,
    )?;
    let numbers = unit
        .get_entity()
        .get_children()
        .into_iter()
        .tail(2)
        .filter_map(|variable| match variable.evaluate()? {
            EvaluationResult::UnsignedInteger(number) => u32::try_from(number).ok(),
            _ => None,
        });
    let (major, minor) = numbers
        .collect_tuple()
        .context("its version macros are no numbers")?;
    Ok(Version::new(major, minor))
}
