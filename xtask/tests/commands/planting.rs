//! A copy of the real workspace, and slips to plant in it.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::checkout::Checkout;

impl Checkout {
    pub fn of_this_workspace() -> Self {
        let copy = Self::new(&[]);
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            "common-types",
            "cuda-sys",
            "hip-sys",
            "opencl-sys",
            "xtask",
        ] {
            for file in files(&root.join(part)) {
                copy.write(
                    file.strip_prefix(root).unwrap().to_str().unwrap(),
                    fs::read(&file).unwrap(),
                );
            }
        }
        copy
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// In the one file under `folder` that has `anchor`, replaces the first `from` that starts
    /// there or later. Returns the file.
    pub fn edit(&self, folder: &str, anchor: &str, from: &str, to: &str) -> PathBuf {
        let texts =
            files(&self.path(folder)).map(|file| (fs::read_to_string(&file).unwrap(), file));
        let mut holders: Vec<_> = texts.filter(|(text, _)| text.contains(anchor)).collect();
        assert_eq!(holders.len(), 1, "files under {folder} with `{anchor}`");
        let (text, file) = holders.remove(0);
        let (before, rest) = text.split_at(text.find(anchor).unwrap());
        assert!(rest.contains(from), "no `{from}` after `{anchor}`");
        fs::write(&file, before.to_owned() + &rest.replacen(from, to, 1)).unwrap();
        file
    }
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(folder)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
}
