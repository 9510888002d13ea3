//! Wheels, fetched with pip.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::package::{self, Package};
use crate::process;

const IF_MISSING: &str = "install Python's pip (on Debian, `apt-get install python3-pip`)";

/// Downloads a wheel into `work`, and unpacks the files that `package` keeps into `folder`.
pub fn unpack(package: &Package, platform: &str, work: &Path, folder: &Path) -> Result<()> {
    let destination = work.join("wheel");
    let mut pip = Command::new("pip");
    pip.args(["download", "--quiet", "--no-deps", "--only-binary", ":all:"])
        .args(["--platform", platform, "--dest"])
        .arg(&destination)
        .arg(&package.spec);
    process::download(&mut pip, IF_MISSING)?;
    let wheel = fs::read_dir(&destination)
        .ok()
        .and_then(|mut files| files.next())
        .context("pip reported success, but wrote no wheel")??
        .path();
    package.check_hash(&wheel)?;

    let mut archive = ZipArchive::new(File::open(wheel)?)?;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let path = file.enclosed_name();
        if let Some(path) = path.filter(|path| file.is_file() && package.keeps(path)) {
            io::copy(&mut file, &mut package::create(folder, &path)?)?;
        }
    }
    Ok(())
}
