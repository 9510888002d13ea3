//! An SDK that the user has installed.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clang::EvaluationResult;
use itertools::Itertools;

use super::{Extractor, include_lines, parse_cleanly};
use crate::api::Api;
use crate::facts::Facts;
use crate::sdk::{Family, Unpacked};
use crate::target::Target;
use crate::version::Version;
use crate::workspace::Workspace;

/// The committed facts of each of `apis` that has headers in `folder` or in its `include`, with
/// those headers as one more SDK, the last.
pub fn with_installed_sdk(
    workspace: &Workspace,
    folder: &Path,
    apis: &[&'static Api],
) -> Result<Vec<(&'static Api, Facts)>> {
    ensure!(
        folder.is_dir(),
        "{} is not a folder; give the root of an SDK or its include folder",
        folder.display()
    );
    let include_dir_of = |api: &Api| {
        [folder.join("include"), folder.to_owned()]
            .into_iter()
            .find(|dir| dir.join(api.headers[0]).is_file())
    };
    let present = apis
        .iter()
        .filter_map(|&api| Some((api, include_dir_of(api)?)))
        .collect_vec();
    ensure!(
        !present.is_empty(),
        "{} is no SDK: neither it nor its include folder has {}",
        folder.display(),
        apis.iter().map(|api| api.headers[0]).join(" or ")
    );
    let extractor = Extractor::new(workspace)?;
    let mut all = Vec::new();
    for (api, include_dir) in present {
        let files = Unpacked {
            include_dirs: vec![include_dir],
            libraries: Vec::new(),
        };
        // A CUDA toolkit may bring such headers along.
        if api.family == Family::OpenCl && !files.include_dirs[0].join("CL/cl_version.h").is_file()
        {
            eprintln!("Skipping opencl: these headers are too old to tell their version.");
            continue;
        }
        let version = version_of(&extractor, api, &files).with_context(|| {
            format!(
                "cannot tell the version of the {} headers in {}",
                api.name,
                folder.display()
            )
        })?;
        if version < api.oldest {
            eprintln!(
                "Skipping {} {version}: the oldest supported version is {}.",
                api.name, api.oldest
            );
            continue;
        }
        if let Some((newest, module)) = api
            .majors
            .last()
            .filter(|(newest, _)| *newest < version.major)
        {
            eprintln!(
                "The loader refuses {} majors after {newest}. Comparing {version} with {}.",
                api.name, module.public
            );
        }
        let mut facts = Facts::read(workspace, api)?;
        extractor.add_sdk(&mut facts, api, version, &files)?;
        all.push((api, facts));
    }
    ensure!(
        !all.is_empty(),
        "the SDK in {} is too old to check",
        folder.display()
    );
    Ok(all)
}

fn version_of(extractor: &Extractor, api: &Api, files: &Unpacked) -> Result<Version> {
    use Family::*;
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
