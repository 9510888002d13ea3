//! The symbols that real libraries export.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{FileKind, Object};
use wildmatch::WildMatch;

use crate::api::Api;

/// The symbols in those of `libraries` that are the API's own.
pub fn read(api: &Api, libraries: &[PathBuf]) -> Result<BTreeSet<String>> {
    let mut symbols = BTreeSet::new();
    for library in libraries {
        let file_name = library.file_name().unwrap_or_default().to_string_lossy();
        if api
            .libraries
            .iter()
            .any(|pattern| WildMatch::new(pattern).matches(&file_name))
        {
            let exported = symbols_of(library)
                .with_context(|| format!("cannot read the exports of {}", library.display()))?;
            symbols.extend(exported);
        }
    }
    Ok(symbols)
}

/// Reads a shared library, or a Windows import library.
fn symbols_of(library: &Path) -> Result<Vec<String>> {
    let bytes = &*fs::read(library)?;
    let text = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
    if FileKind::parse(bytes)? == FileKind::Archive {
        let index = ArchiveFile::parse(bytes)?
            .symbols()?
            .context("it has no symbol index")?;
        return index.map(|symbol| Ok(text(symbol?.name()))).collect();
    }
    Ok(object::File::parse(bytes)?
        .exports()?
        .iter()
        .map(|export| text(export.name()))
        .collect())
}
