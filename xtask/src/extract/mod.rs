//! Reads facts out of an SDK with libclang.

mod declarations;
mod exports;
mod installed;
mod macros;
mod sections;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use clang::diagnostic::Severity;
use clang::{Clang, Index, TranslationUnit, Unsaved};
use itertools::Itertools;

use self::declarations::Reader;
pub use self::installed::with_installed_sdk;
use self::sections::Sections;
use crate::api::Api;
use crate::facts::{Fact, Facts};
use crate::sdk::{Family, Unpacked};
use crate::target::{Target, Targets};
use crate::version::Version;
use crate::workspace::Workspace;

/// The facts of one parse, by name.
type Found = Vec<(String, Fact)>;

/// The file that includes the headers. It exists only in memory.
const MAIN_FILE: &str = "xtask-main.c";

const OPENCL_VERSIONS: [(u32, u32); 8] = [
    (1, 0),
    (1, 1),
    (1, 2),
    (2, 0),
    (2, 1),
    (2, 2),
    (3, 0),
    (3, 1),
];

pub struct Extractor {
    clang: Clang,
    stand_ins: PathBuf,
}

/// The headers of one API in one SDK.
struct Headers<'a> {
    index: Index<'a>,
    api: &'a Api,
    arguments: Vec<String>,
    sections: Sections,
}

impl Extractor {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let clang = Clang::new().map_err(|cause| anyhow!(cause)).context(
            "reading headers needs libclang; install it (Debian: `apt-get install libclang1-19`) or set LIBCLANG_PATH",
        )?;
        Ok(Self {
            clang,
            stand_ins: workspace.data("stand-ins"),
        })
    }

    /// Adds one SDK to `facts`, for every target.
    pub fn add_sdk(
        &self,
        facts: &mut Facts,
        api: &Api,
        version: Version,
        files: &Unpacked,
    ) -> Result<()> {
        let sdk = facts.add_sdk(version);
        let mut headers = self.headers(api, files);
        let mut read = |target: Target| {
            headers.read(target).with_context(|| {
                format!(
                    "cannot read the {} {version} headers for {target}",
                    api.name
                )
            })
        };
        let with_conventions = read(Target::WINDOWS_32)?;
        let stdcall = stdcall_facts(&with_conventions);
        for target in Target::all() {
            let found = if target == Target::WINDOWS_32 {
                with_conventions.clone()
            } else {
                read(target)?
            };
            for (name, fact) in found {
                let windows = stdcall.get(&(name.as_str(), fact.to_text()));
                facts.insert(
                    &name,
                    windows.map_or(fact, |&fact| fact.clone()),
                    sdk,
                    target.into(),
                );
            }
        }
        if api.family == Family::OpenCl {
            for (name, since) in headers.opencl_core_versions(version)? {
                facts.insert(&name, Fact::Since(since), sdk, Targets::ALL);
            }
        }
        for name in exports::read(api, &files.libraries)? {
            let is_declared = facts
                .view(sdk, Target::LINUX_64)
                .about(&name)
                .next()
                .is_some();
            if is_declared || name.starts_with(api.export_prefix) {
                facts.insert(&name, Fact::Exported, sdk, Targets::ALL);
            }
        }
        Ok(())
    }

    fn headers<'a>(&'a self, api: &'a Api, files: &Unpacked) -> Headers<'a> {
        let fixed = [
            "-xc",
            "-std=gnu11",
            "-ffreestanding",
            "-nostdinc",
            "-w",
            "-ferror-limit=0",
        ];
        let mut arguments = fixed
            .iter()
            .chain(api.clang_arguments)
            .map(ToString::to_string)
            .collect_vec();
        // First, because an SDK in /usr/include sits beside the host's own C library.
        arguments.extend(
            [&self.stand_ins]
                .into_iter()
                .chain(&files.include_dirs)
                .map(|folder| format!("-I{}", folder.display())),
        );
        let sections = Sections::new(api, self.stand_ins.clone());
        Headers {
            index: Index::new(&self.clang, false, false),
            api,
            arguments,
            sections,
        }
    }
}

/// The facts that mention stdcall, by how they read on the targets where clang ignores it.
fn stdcall_facts(windows_32: &Found) -> HashMap<(&str, (&'static str, String)), &Fact> {
    let keyed = windows_32.iter().filter_map(|(name, fact)| {
        let (kind, text) = fact.to_text();
        text.contains("\"system\"").then(|| {
            (
                (name.as_str(), (kind, text.replace("\"system\"", "\"C\""))),
                fact,
            )
        })
    });
    keyed.collect()
}

impl Headers<'_> {
    fn read(&mut self, target: Target) -> Result<Found> {
        let source = include_lines(self.api.headers);
        let mut found = self.read_source(&source, target)?;
        if let Some(switch) = self.api.per_thread_macro {
            let unit = parse_cleanly(
                &self.index,
                &self.arguments,
                &format!("#define {switch}\n{source}"),
                target,
            )?;
            let mut reader = Reader::new(&mut self.sections);
            reader.read_unit(&unit)?;
            // Only the new symbols: this mode also wraps some of the old ones in inline functions.
            let known: HashSet<String> = found.iter().map(|(name, _)| name.clone()).collect();
            let is_new = |(name, fact): &(String, Fact)| {
                !known.contains(name) && !matches!(fact, Fact::Inline(_))
            };
            found.extend(reader.found.into_iter().filter(is_new));
        }
        Ok(found)
    }

    fn read_source(&mut self, source: &str, target: Target) -> Result<Found> {
        let plain = parse_cleanly(&self.index, &self.arguments, source, target)?;
        let macros = macros::list(&plain, &mut self.sections);
        let unit = parse(
            &self.index,
            &self.arguments,
            &format!("{source}{}", macros::probes(&macros)),
            target,
        )?;
        let mut reader = Reader::new(&mut self.sections);
        reader.read_unit(&unit)?;
        macros::evaluate(&macros, &unit, &mut reader)?;
        Ok(reader.found)
    }

    /// The oldest `CL_TARGET_OPENCL_VERSION` at which `cl.h` has each of its names.
    fn opencl_core_versions(&mut self, newest: Version) -> Result<Vec<(String, Version)>> {
        let mut seen = HashSet::new();
        let mut versions = Vec::new();
        for version in OPENCL_VERSIONS.map(|(major, minor)| Version::new(major, minor)) {
            if version <= newest {
                let Version { major, minor } = version;
                let source = format!(
                    "#define CL_TARGET_OPENCL_VERSION {major}{minor}0\n#include <CL/cl.h>\n"
                );
                for (name, fact) in self.read_source(&source, Target::LINUX_64)? {
                    if matches!(fact, Fact::Section(file) if file == "cl.h")
                        && seen.insert(name.clone())
                    {
                        versions.push((name, version));
                    }
                }
            }
        }
        Ok(versions)
    }
}

fn include_lines(headers: &[&str]) -> String {
    let optional = headers[1..]
        .iter()
        .map(|header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n"));
    format!("#include <{}>\n{}", headers[0], optional.format(""))
}

fn parse<'a>(
    index: &'a Index<'a>,
    arguments: &[String],
    source: &str,
    target: Target,
) -> Result<TranslationUnit<'a>> {
    let arguments = [arguments, &[format!("--target={target}")]].concat();
    let mut parser = index.parser(MAIN_FILE);
    parser
        .arguments(&arguments)
        .unsaved(&[Unsaved::new(MAIN_FILE, source)]);
    Ok(parser
        .detailed_preprocessing_record(true)
        .skip_function_bodies(true)
        .parse()?)
}

fn parse_cleanly<'a>(
    index: &'a Index<'a>,
    arguments: &[String],
    source: &str,
    target: Target,
) -> Result<TranslationUnit<'a>> {
    let unit = parse(index, arguments, source, target)?;
    let errors = unit
        .get_diagnostics()
        .into_iter()
        .filter(|diagnostic| diagnostic.get_severity() >= Severity::Error);
    let errors = errors.take(5).join("\n");
    if !errors.is_empty() {
        bail!("{errors}");
    }
    Ok(unit)
}
