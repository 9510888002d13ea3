//! Why an extension's table could not be loaded.

use core::fmt;
use core::ops::RangeInclusive;

use crate::{
    CL_VERSION_MAJOR, CL_VERSION_MINOR, CL_VERSION_MINOR_MASK, CL_VERSION_PATCH, cl_int, cl_version,
};

/// Why an extension's table could not be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExtensionError {
    /// The name that was looked for in the driver's lists.
    pub extension: &'static str,
    /// What stood in the way.
    pub kind: ExtensionErrorKind,
}

/// The cause of an [`ExtensionError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExtensionErrorKind {
    /// The driver does not list the extension.
    Absent,
    /// The driver's revision is not known to have the declared signatures and layouts.
    Revision {
        /// `None` where the driver lists the name but no revision.
        found: Option<cl_version>,
        /// The revisions that have them.
        accepted: &'static [RangeInclusive<cl_version>],
    },
    /// A list does not fit the buffer. The table's `load` takes a larger one.
    ListTooLong {
        /// The bytes that this list needs. One that is read later may need more.
        needed: usize,
    },
    /// A core function failed, or the library is missing.
    Query {
        /// Its name.
        function: &'static str,
        /// What it returned.
        code: cl_int,
    },
}

impl fmt::Display for ExtensionError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot use {}: ", self.extension)?;
        match self.kind {
            ExtensionErrorKind::Absent => f.write_str("the driver does not have it"),
            ExtensionErrorKind::Revision { found, accepted } => {
                match found {
                    Some(found) => write!(f, "the driver has revision {}", Revision(found))?,
                    None => f.write_str("the driver does not report its revision")?,
                }
                let mut lead = ", and these bindings are for";
                for range in accepted {
                    write!(f, "{lead} {}", Revision(*range.start()))?;
                    match *range.end() {
                        end if CL_VERSION_MINOR(end) == CL_VERSION_MINOR_MASK => {
                            write!(f, " to {}.x", CL_VERSION_MAJOR(end))?
                        }
                        end if end == *range.start() => {}
                        end => write!(f, " to {}", Revision(end))?,
                    }
                    lead = " or";
                }
                Ok(())
            }
            ExtensionErrorKind::ListTooLong { needed } => write!(
                f,
                "the driver's lists need a buffer of at least {needed} bytes; give one to `load`"
            ),
            ExtensionErrorKind::Query { function, code } => {
                write!(f, "{function} failed with error {code}")
            }
        }
    }
}

impl core::error::Error for ExtensionError {}

struct Revision(cl_version);

impl fmt::Display for Revision {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (major, minor) = (CL_VERSION_MAJOR(self.0), CL_VERSION_MINOR(self.0));
        write!(f, "{major}.{minor}.{}", CL_VERSION_PATCH(self.0))
    }
}
