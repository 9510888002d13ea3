//! Why a library was not loaded.

use core::fmt;

use super::{Api, LibraryVersion, Loaded};

/// The room for a path and its NUL, in bytes.
pub(super) const PATH_CAPACITY: usize = 4096;

/// Why one candidate was not used.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each system meets only some of these")]
pub(super) enum Refusal {
    NotOpened,
    NoSystem,
    Unset,
    Relative,
    Privileged,
    EmptyPath,
    NulInPath,
    LongPath,
    NotUnicode,
    OtherLibrary,
    Stub,
    UnknownVersion,
    Unsupported(LibraryVersion),
    OtherMajor(LibraryVersion, u32),
    AlreadyLoaded,
}

impl Refusal {
    pub(super) fn write(self, api: &Api, f: &mut dyn fmt::Write) -> fmt::Result {
        f.write_str(match self {
            Self::NotOpened => "no file could be opened",
            Self::NoSystem => "this target cannot load files; use `load_with`",
            Self::Unset => "not set",
            Self::Relative => "ignored, because it is not an absolute path",
            Self::Privileged => "ignored in a set-uid or set-gid process",
            Self::EmptyPath => "the path is empty",
            Self::NulInPath => "the path contains a NUL byte",
            Self::LongPath => {
                return write!(f, "the path is longer than {} bytes", PATH_CAPACITY - 1);
            }
            Self::NotUnicode => "the path is not valid Unicode",
            Self::OtherLibrary => {
                let mark = api.marks.first().and_then(|mark| mark.to_str().ok());
                let mark = mark.unwrap_or_default();
                return write!(f, "the file is some other library: it has no {mark}");
            }
            Self::Stub => "the file is the toolkit's link-time stub, not a driver",
            Self::UnknownVersion => "neither the library nor a file name tells its version",
            Self::Unsupported(found) => {
                let (oldest, newest) = (api.majors.start(), api.majors.end());
                return write!(
                    f,
                    "version {found} is not supported, only {oldest} to {newest}"
                );
            }
            Self::OtherMajor(found, major) => {
                return write!(f, "version {found} is not the required {major}");
            }
            Self::AlreadyLoaded => "a library is never replaced",
        })
    }
}

/// The main reason for a [`LoadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// No file could be opened: it is absent, damaged or for another architecture, or it needs a
    /// library that is.
    NotFound,
    /// The path is empty, too long, or holds what no path can.
    InvalidPath,
    /// The file is a library, but not of this API.
    OtherLibrary,
    /// The file is the CUDA toolkit's link-time stub.
    Stub,
    /// The major version is unknown, or not one that these bindings describe.
    UnsupportedVersion,
    /// The major version is supported, but not by the version module that was asked.
    OtherMajor,
    /// The API already uses another library.
    AlreadyLoaded,
}

/// One place that was tried.
#[derive(Clone, Copy, Debug)]
pub struct LoadAttempt {
    /// A path, a file name that the system searched for, or an environment variable.
    pub place: &'static str,
    /// Why it was not used.
    pub reason: &'static str,
}

/// Why a library was not loaded. It prints the main reason, then a line for each place tried.
#[derive(Clone, Copy)]
pub struct LoadError {
    api: &'static Api,
    refusal: Refusal,
    /// Each attempt's place and reason, every one followed by a NUL.
    pub(super) attempts: &'static str,
    /// What the API uses instead.
    pub(super) in_use: Option<Loaded>,
}

impl LoadError {
    pub(super) fn new(api: &'static Api, refusal: Refusal) -> Self {
        Self {
            api,
            refusal,
            attempts: "",
            in_use: None,
        }
    }

    /// The main reason: what was wrong with the first library that could be opened, if any could.
    pub fn kind(&self) -> LoadErrorKind {
        use Refusal::*;
        match self.refusal {
            NotOpened | NoSystem | Unset | Relative | Privileged => LoadErrorKind::NotFound,
            EmptyPath | NulInPath | LongPath | NotUnicode => LoadErrorKind::InvalidPath,
            OtherLibrary => LoadErrorKind::OtherLibrary,
            Stub => LoadErrorKind::Stub,
            UnknownVersion | Unsupported(_) => LoadErrorKind::UnsupportedVersion,
            OtherMajor(..) => LoadErrorKind::OtherMajor,
            AlreadyLoaded => LoadErrorKind::AlreadyLoaded,
        }
    }

    /// The places that were tried, in order.
    pub fn attempts(&self) -> impl Iterator<Item = LoadAttempt> + use<> {
        let mut rest = self.attempts;
        core::iter::from_fn(move || {
            let (place, tail) = rest.split_once('\0')?;
            let (reason, tail) = tail.split_once('\0')?;
            rest = tail;
            Some(LoadAttempt { place, reason })
        })
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot load {}: ", self.api.title)?;
        self.refusal.write(self.api, f)?;
        if let Some(in_use) = self.in_use {
            write!(f, "; {in_use} is already in use")?;
        }
        for LoadAttempt { place, reason } in self.attempts() {
            write!(f, "\n  {place}: {reason}")?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `unwrap` and a `main` that returns the error are readable.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for LoadError {}
