//! Copies of the C library `fake.c`, each set up to be one vendor's library.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Names a build of `fake.c`, for where the tests cannot start a compiler.
const PREBUILT: &str = "FAKE_LIBRARY";
/// The soname that `fake.c` is built with, which leaves room for any other.
const SONAME: &str = "soname-of-the-fake-library.so";
const SETTINGS_MARKER: &[u8; 16] = b"fake's settings\0";

/// Builds `fake.c` into `output`.
pub fn build(output: &Path) {
    if let Some(prebuilt) = env::var_os(PREBUILT) {
        fs::copy(prebuilt, output).unwrap();
        return;
    }
    let source = output.with_extension("c");
    fs::write(&source, include_str!("fake.c")).unwrap();
    let mut compiler = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    compiler.args(["-shared", "-o"]).args([output, &source]);
    if cfg!(unix) {
        compiler.args(["-fPIC", &format!("-Wl,-soname,{SONAME}")]);
    }
    let status = compiler
        .status()
        .expect("these tests need `cc`, or CC, with gcc's options");
    assert!(status.success(), "{compiler:?} failed");
}

/// How one copy behaves.
#[derive(Clone, Copy, Default)]
pub struct Fake {
    /// What its version functions write.
    pub version: i64,
    /// What they return.
    pub status: i64,
    /// Runs as one of its initialisers.
    pub on_load: Option<extern "C" fn()>,
    /// Functions that it lacks.
    pub without: &'static [&'static str],
    /// Its soname, where that is not its file name.
    pub soname: Option<&'static str>,
    /// Whether its header names a processor that runs none of these tests.
    pub foreign: bool,
}

/// As a status, it makes the version functions abort the process.
pub const MUST_NOT_BE_ASKED: i64 = -1;

impl Fake {
    pub fn version(version: i64) -> Self {
        Self {
            version,
            ..Self::default()
        }
    }

    /// Turns the built `file` into this copy.
    pub fn apply(self, file: &mut [u8], file_name: &str) {
        let on_load = self.on_load.map_or(0, |function| function as usize as i64);
        let settings = [self.version, self.status, on_load].map(i64::to_ne_bytes);
        overwrite(
            file,
            SETTINGS_MARKER,
            &[SETTINGS_MARKER, settings.as_flattened()].concat(),
        );
        for name in self.without {
            let renamed = format!("{}~", &name[..name.len() - 1]);
            overwrite(file, format!("{name}\0").as_bytes(), renamed.as_bytes());
        }
        if cfg!(unix) {
            let soname = self.soname.unwrap_or(file_name);
            assert!(soname.len() <= SONAME.len());
            overwrite(file, SONAME.as_bytes(), format!("{soname}\0").as_bytes());
        }
        if self.foreign {
            // Itanium, in the ELF header or in the PE header.
            let (at, machine) = if cfg!(unix) {
                (18, 50u16)
            } else {
                (usize::from(file[0x3c]) + 4, 0x200)
            };
            file[at..at + 2].copy_from_slice(&machine.to_ne_bytes());
        }
    }
}

/// Writes `new` wherever `old` begins.
fn overwrite(file: &mut [u8], old: &[u8], new: &[u8]) {
    let starts: Vec<usize> = (0..file.len())
        .filter(|&at| file[at] == old[0] && file[at..].starts_with(old))
        .collect();
    assert!(
        !starts.is_empty(),
        "the fake library has no {}",
        old.escape_ascii()
    );
    for at in starts {
        file[at..at + new.len()].copy_from_slice(new);
    }
}
