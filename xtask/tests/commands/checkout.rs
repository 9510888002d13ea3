//! A made-up checkout to run xtask in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub struct Checkout(TempDir);

impl Checkout {
    /// A workspace of empty packages, in a folder whose name has a space.
    pub fn new(packages: &[&str]) -> Self {
        let checkout = Self(TempDir::with_prefix("a checkout ").unwrap());
        let members = [packages, &["xtask"]].concat();
        let manifest = format!("[workspace]\nresolver = '3'\nmembers = {members:?}");
        checkout.write("Cargo.toml", manifest);
        for name in members {
            let manifest = format!("[package]\nname = '{name}'\nedition = '2024'");
            checkout.write(&format!("{name}/Cargo.toml"), manifest);
            checkout.write(&format!("{name}/src/lib.rs"), "");
        }
        checkout
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Writes a zip file of `(path, contents)` pairs, and returns its SHA-256.
    pub fn write_wheel(&self, name: &str, files: &[(&str, &[u8])]) -> String {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in files {
            zip.start_file(*path, SimpleFileOptions::default()).unwrap();
            zip.write_all(contents).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        self.write(name, &bytes);
        hex::encode(Sha256::digest(bytes))
    }

    /// Puts a shell script in `bin/`. In it, `$ROOT` is the checkout and `$last` the last argument,
    /// and `after FLAG "$@"` prints the argument after `FLAG`.
    pub fn write_program(&self, name: &str, body: &str) {
        let script = format!(
            "#!/bin/sh\nPATH='{}'\nROOT='{}'\nfor last; do :; done\n\
             after() {{ flag=$1; shift; while [ \"$1\" != \"$flag\" ]; do shift; done; echo \"$2\"; }}\n\
             {body}\n",
            std::env::var("PATH").unwrap(),
            self.path("").display(),
        );
        // A file that this process wrote can still be open in a child that another thread is
        // starting, and could then not be executed.
        self.write("bin/source", script);
        let mut install = Command::new("install");
        succeeds(install.args(["source", name]).current_dir(self.path("bin")));
    }

    /// Runs xtask with the system's programs behind those in `bin/`.
    pub fn xtask(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        let path = format!(
            "{}:{}",
            self.path("bin").display(),
            std::env::var("PATH").unwrap()
        );
        command
            .args(args)
            .current_dir(self.path(""))
            .env("PATH", path)
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env_remove("XTASK_CACHE");
        command
    }
}

/// Checks that `command` succeeds, and returns what it printed.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let (status, printed) = run(command);
    assert_eq!(status, Some(0), "{printed}");
    printed
}

/// Checks that `command` fails without a panic, and prints each of `expected`.
#[track_caller]
pub fn fails(command: &mut Command, expected: &[&str]) -> String {
    let (status, printed) = run(command);
    assert!(matches!(status, Some(1 | 2)), "{status:?}\n{printed}");
    for part in expected {
        assert!(printed.contains(part), "no `{part}` in:\n{printed}");
    }
    printed
}

fn run(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code(), printed)
}
