//! What the loader knows about one vendor's library.

use core::ffi::CStr;
use core::ops::RangeInclusive;

use super::error::Refusal;
use super::{LibraryVersion, Loaded, Source};

/// A library's file name, and the major version that the name promises.
pub type File = (&'static str, Option<u32>);

/// A place to look when the system's own search finds nothing.
#[derive(Clone, Copy)]
pub enum Folder {
    /// An absolute path.
    Fixed(&'static str),
    /// These subfolders of the folder that an environment variable names.
    Under(&'static CStr, &'static [&'static str]),
}

/// What a library says about itself.
#[derive(Clone, Copy)]
pub enum Answer {
    /// Its version.
    Version(LibraryVersion),
    /// Nothing, though its version matters: only a versioned file name can save it.
    Failed,
    /// Nothing, and it is usable all the same.
    Unversioned,
    /// That it is a link-time stub.
    Stub,
}

impl Answer {
    /// A library of this version.
    #[inline]
    pub const fn version(major: u32, minor: u32) -> Self {
        Self::Version(LibraryVersion {
            major,
            minor: Some(minor),
        })
    }
}

/// Where one API's library is, and how to tell whether it is usable.
pub struct Api {
    /// What messages call the library.
    pub title: &'static str,
    /// Its names on this system, newest first.
    pub files: &'static [File],
    /// Names to try when all else has failed: unversioned ones, and those of old versions, which
    /// are found only so that the error can name them.
    pub last_resorts: &'static [File],
    /// Where else it may be, best first.
    pub folders: &'static [Folder],
    /// A file that exports none of these is some other library.
    pub marks: &'static [&'static CStr],
    /// The supported major versions.
    pub majors: RangeInclusive<u32>,
    /// Asks a candidate for its version. The caller vouches that it is this API's library.
    pub ask: unsafe fn(&Source) -> Answer,
    /// The newest major that is of use on this machine, if anything limits it.
    pub newest_usable: fn() -> Option<u32>,
}

impl Api {
    /// Decides whether to use `source`, whose file name promises the major `named`.
    ///
    /// # Safety
    /// Each symbol of `source` must be the function that this API declares under its name.
    pub(super) unsafe fn judge(
        &self,
        source: Source,
        named: Option<u32>,
        required: Option<u32>,
    ) -> Result<Loaded, Refusal> {
        let by_name = named.map(|major| LibraryVersion { major, minor: None });
        // A library that its name rules out is asked nothing: the question would start it.
        self.check_support(by_name)?;
        // SAFETY: the caller's promise.
        let version = match unsafe { (self.ask)(&source) } {
            Answer::Version(version) => Some(version),
            Answer::Failed => Some(by_name.ok_or(Refusal::UnknownVersion)?),
            Answer::Unversioned => by_name,
            Answer::Stub => return Err(Refusal::Stub),
        };
        self.check_support(version)?;
        let loaded = Loaded { source, version };
        loaded.check_major(required)?;
        Ok(loaded)
    }

    fn check_support(&self, version: Option<LibraryVersion>) -> Result<(), Refusal> {
        match version {
            Some(found) if !self.majors.contains(&found.major) => Err(Refusal::Unsupported(found)),
            _ => Ok(()),
        }
    }
}
