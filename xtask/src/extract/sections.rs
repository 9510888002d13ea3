//! Which header, and which part of it, a declaration is in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use clang::Entity;
use clang::source::File;
use wildmatch::WildMatch;

use super::MAIN_FILE;
use crate::api::Api;

pub struct Sections {
    own_files: Vec<WildMatch>,
    stand_ins: PathBuf,
    files: HashMap<PathBuf, Header>,
}

struct Header {
    name: String,
    is_own: bool,
    /// The line on which each group starts, and its identifier.
    groups: Vec<(u32, String)>,
}

/// Where a declaration is.
pub struct Place {
    pub section: String,
    /// Whether the file belongs to the API itself, rather than to another API or to the stand-ins.
    pub is_own: bool,
}

impl Sections {
    pub fn new(api: &Api, stand_ins: PathBuf) -> Self {
        let own_files = api
            .own_files
            .iter()
            .map(|pattern| WildMatch::new(pattern))
            .collect();
        Self {
            own_files,
            stand_ins,
            files: HashMap::new(),
        }
    }

    /// Nothing for what the compiler or the command line defines.
    pub fn place(&mut self, entity: Entity<'_>) -> Option<Place> {
        let location = entity.get_location()?.get_expansion_location();
        let file = location.file?;
        let path = file.get_path();
        if !self.files.contains_key(&path) {
            self.files.insert(path.clone(), self.scan(&path, file));
        }
        let header = &self.files[&path];
        let section = match header
            .groups
            .iter()
            .rfind(|(line, _)| *line <= location.line)
        {
            Some((_, group)) => format!("{} {group}", header.name),
            None => header.name.clone(),
        };
        Some(Place {
            section,
            is_own: header.is_own,
        })
    }

    fn scan(&self, path: &Path, file: File<'_>) -> Header {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let is_own = name != MAIN_FILE
            && !path.starts_with(&self.stand_ins)
            && self.own_files.iter().any(|pattern| pattern.matches(&name));
        let text = file.get_contents().unwrap_or_default();
        let groups = text
            .lines()
            .zip(1..)
            .filter_map(|(line, number)| Some((number, group_of(line)?.to_owned())));
        Header {
            name,
            is_own,
            groups: groups.collect(),
        }
    }
}

/// The identifier of the Doxygen group or the OpenCL extension that `line` opens.
fn group_of(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line
        .split_once("defgroup ")
        .or_else(|| line.split_once("addtogroup "))
    {
        return rest.split_whitespace().next();
    }
    line.trim_end()
        .strip_prefix("#define ")?
        .strip_suffix(" 1")
        .map(str::trim)
        .filter(|name| name.starts_with("cl_"))
}
