//! Runs the random copies through a real library, and reports every one that goes wrong.
//!
//! Include this file alone, with `#[path]`. Implement [`Library`] and call [`run`].

// Each test crate uses a part of this file.
#![allow(dead_code)]

#[path = "random_copies.rs"]
pub mod random_copies;

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::fmt::Write;

use common_types::pitched::{Copy3d, Volume};
use random_copies::{Case, GUARD, cases};

/// How many copies [`run`] makes for each direction and [`Fit`].
pub const COPIES: usize = 1000;
const SEED: u64 = 7;
/// How many cases of one kind of failure are printed in full.
const SHOWN: usize = 2;

/// The memory on one side of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Host,
    Device,
}

/// Source and destination. OpenCL takes the first three: it has no copy from host to host.
pub const DIRECTIONS: [(Place, Place); 4] = [
    (Place::Host, Place::Device),
    (Place::Device, Place::Host),
    (Place::Device, Place::Device),
    (Place::Host, Place::Host),
];

/// How much device memory is allocated. Host volumes always have their guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The volume and its guards, which shows a stray write.
    Guarded,
    /// The volume alone, which shows a bounds check that is stricter than ours.
    Exact,
}

/// Where a volume starts.
pub enum Start<'a, Buffer> {
    Host(*mut c_void),
    /// `offset` is 0 or [`GUARD`].
    Device {
        buffer: &'a Buffer,
        offset: usize,
    },
}

/// One way to copy with one API. An error names the call and its code, and nothing that varies
/// from case to case: equal errors are counted together.
pub trait Library {
    /// Device memory, which is freed when dropped.
    type Buffer;

    /// Allocates exactly `bytes.len()` bytes, never 0, and fills them.
    fn upload(&mut self, bytes: &[u8]) -> Result<Self::Buffer, String>;

    /// Reads all of `buffer`, whose length `bytes` has.
    fn download(&mut self, buffer: &Self::Buffer, bytes: &mut [u8]) -> Result<(), String>;

    /// Makes the calls for `copy`, and waits for them.
    ///
    /// # Safety
    ///
    /// `src` and `dst` must be the starts of two distinct volumes of `copy`'s lengths.
    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<Self::Buffer>,
        dst: Start<Self::Buffer>,
    ) -> Result<(), String>;
}

/// Makes every copy in each of `directions`, with each [`Fit`]. Only then does it panic, with a
/// summary, if any was refused or differs from `run_on_host`.
#[track_caller]
pub fn run(library: &mut impl Library, directions: &[(Place, Place)]) {
    let mut failures: BTreeMap<String, Vec<Failure>> = BTreeMap::new();
    let mut made = 0;
    for case in cases(SEED, COPIES) {
        for &(from, to) in directions {
            for fit in [Fit::Guarded, Fit::Exact] {
                if fit == Fit::Exact && (from, to) == (Place::Host, Place::Host) {
                    continue;
                }
                made += 1;
                let (kind, detail) = match attempt(library, &case, from, to, fit) {
                    Ok(actual) => match case.difference(&actual) {
                        Some(detail) => ("wrong bytes".to_owned(), detail),
                        None => continue,
                    },
                    Err(error) => (error, "refused".to_owned()),
                };
                let copy = case.copy;
                failures
                    .entry(format!("{from:?} to {to:?}, {fit:?}, {kind}"))
                    .or_default()
                    .push(Failure { copy, detail });
            }
        }
    }
    assert!(made >= COPIES, "no direction was given");
    let failed: usize = failures.values().map(Vec::len).sum();
    assert!(
        failed == 0,
        "{failed} of {made} copies failed\n{}",
        summary(failures)
    );
    println!("{made} copies gave the same bytes as run_on_host");
}

/// What the library makes of `case.dst`.
fn attempt<L: Library>(
    library: &mut L,
    case: &Case,
    from: Place,
    to: Place,
    fit: Fit,
) -> Result<Vec<u8>, String> {
    let mut src = Side::new(library, &case.src, from, fit)?;
    let mut dst = Side::new(library, &case.dst, to, fit)?;
    // SAFETY: each side holds its own volume of the case, from its start on.
    unsafe { library.copy(&case.copy, src.start(), dst.start()) }?;
    if src.read(library)? != case.src {
        return Err("the source changed".to_owned());
    }
    dst.read(library)
}

/// A volume with its guards. If there is a `buffer`, it holds all but `margin` bytes at each end.
struct Side<L: Library> {
    bytes: Vec<u8>,
    buffer: Option<L::Buffer>,
    margin: usize,
}

impl<L: Library> Side<L> {
    fn new(library: &mut L, bytes: &[u8], place: Place, fit: Fit) -> Result<Self, String> {
        let margin = if fit == Fit::Exact { GUARD } else { 0 };
        let buffer = match place {
            Place::Host => None,
            Place::Device => Some(library.upload(&bytes[margin..bytes.len() - margin])?),
        };
        Ok(Self {
            bytes: bytes.to_vec(),
            buffer,
            margin,
        })
    }

    fn start(&mut self) -> Start<'_, L::Buffer> {
        match &self.buffer {
            None => Start::Host(self.bytes[GUARD..].as_mut_ptr().cast()),
            Some(buffer) => Start::Device {
                buffer,
                offset: GUARD - self.margin,
            },
        }
    }

    fn read(mut self, library: &mut L) -> Result<Vec<u8>, String> {
        if let Some(buffer) = &self.buffer {
            let end = self.bytes.len() - self.margin;
            let held = &mut self.bytes[self.margin..end];
            held.fill(0);
            library.download(buffer, held)?;
        }
        Ok(self.bytes)
    }
}

struct Failure {
    copy: Copy3d,
    detail: String,
}

/// For each kind of failure: how many, how their allocations end, and the smallest cases.
fn summary(failures: BTreeMap<String, Vec<Failure>>) -> String {
    let mut text = String::new();
    for (kind, mut failures) in failures {
        let mut endings: BTreeMap<String, usize> = BTreeMap::new();
        for Failure { copy, .. } in &failures {
            let both = format!("{}/{}", ending(copy.src()), ending(copy.dst()));
            *endings.entry(both).or_default() += 1;
        }
        writeln!(text, "{} x {kind}; src/dst end {endings:?}", failures.len()).unwrap();
        failures.sort_by_key(|failure| failure.copy.src().len + failure.copy.dst().len);
        for Failure { copy, detail } in failures.iter().take(SHOWN) {
            writeln!(text, "    {detail}: {copy:?}").unwrap();
        }
    }
    text
}

fn ending(volume: Volume) -> &'static str {
    if volume.len % volume.pitch != 0 {
        "mid-row"
    } else if (volume.len / volume.pitch) % volume.rows != 0 {
        "mid-slice"
    } else {
        "whole"
    }
}
