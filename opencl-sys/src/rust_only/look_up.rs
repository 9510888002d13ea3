//! Deciding whether a driver has an extension in a form that we can call.

use core::ffi::c_void;
use core::ops::RangeInclusive;
use core::ptr::null_mut;

use super::error::{ExtensionError, ExtensionErrorKind};
use super::library::{calls, exported_function};
use super::lists::{self, ExtensionOwner};
use crate::{cl_platform_id, cl_version};

/// The stack buffers: one that holds 120 entries with revisions, then one for 963.
const SMALL_BUFFER: usize = 8 << 10;
const LARGE_BUFFER: usize = 64 << 10;

/// What the bindings know about one extension. `extension!` describes the options.
pub(crate) struct Extension {
    name: &'static str,
    /// Empty where every revision has the same signatures.
    revisions: &'static [RangeInclusive<cl_version>],
    /// Finds a function that the platform does not offer.
    fallback: Option<fn(&'static str) -> *mut c_void>,
    is_of_loader: bool,
}

/// An extension that is safe to call, and where its functions are.
pub(crate) struct Found {
    extension: &'static Extension,
    platform: cl_platform_id,
    pub revision: Option<cl_version>,
}

impl Extension {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            revisions: &[],
            fallback: None,
            is_of_loader: false,
        }
    }

    pub const fn revisions(self, revisions: &'static [RangeInclusive<cl_version>]) -> Self {
        Self { revisions, ..self }
    }

    pub const fn listed_as(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    #[inline]
    pub const fn exported(self) -> Self {
        Self {
            fallback: Some(exported_function),
            ..self
        }
    }

    pub const fn of_loader(self) -> Self {
        Self {
            is_of_loader: true,
            ..self
        }
    }

    /// # Safety
    /// The handle in `owner` must be valid.
    #[inline]
    pub unsafe fn find(
        &'static self,
        owner: ExtensionOwner,
        buffer: Option<&mut [u8]>,
    ) -> Result<Found, ExtensionError> {
        // SAFETY: the caller's promise.
        let found = unsafe {
            match buffer {
                Some(buffer) => self.find_in(owner, buffer),
                None => match self.find_on_stack::<SMALL_BUFFER>(owner) {
                    Err(ExtensionErrorKind::ListTooLong { .. }) => {
                        self.find_on_stack::<LARGE_BUFFER>(owner)
                    }
                    found => found,
                },
            }
        };
        found.map_err(|kind| ExtensionError {
            extension: self.name,
            kind,
        })
    }

    /// Never inlined, so that the large buffer takes stack only when a list needs it.
    #[inline(never)]
    unsafe fn find_on_stack<const LEN: usize>(
        &'static self,
        owner: ExtensionOwner,
    ) -> Result<Found, ExtensionErrorKind> {
        // SAFETY: the promise of `find`.
        unsafe { self.find_in(owner, &mut [0; LEN]) }
    }

    #[inline]
    unsafe fn find_in(
        &'static self,
        owner: ExtensionOwner,
        buffer: &mut [u8],
    ) -> Result<Found, ExtensionErrorKind> {
        let mut found = Found {
            extension: self,
            platform: null_mut(),
            revision: None,
        };
        if self.is_of_loader {
            // SAFETY: the name ends in a zero.
            let is_there = !unsafe { found.address("clGetICDLoaderInfoOCLICD\0") }.is_null();
            return is_there.then_some(found).ok_or(ExtensionErrorKind::Absent);
        }
        // The outer option is whether anything lists the extension.
        let mut oldest: Option<Option<cl_version>> = None;
        // All devices of a platform share its pointers, so one bad revision spoils them.
        let mut check = |revision: Option<cl_version>| {
            oldest = Some(oldest.map_or(revision, |oldest| oldest.min(revision)));
            self.check_revision(revision)
        };
        // SAFETY: the promise of `find`.
        found.platform = unsafe { lists::each_listing(owner, self.name, buffer, &mut check) }?;
        found.revision = oldest.ok_or(ExtensionErrorKind::Absent)?;
        Ok(found)
    }

    #[inline]
    fn check_revision(&self, found: Option<cl_version>) -> Result<(), ExtensionErrorKind> {
        let accepted = self.revisions;
        let is_accepted = |found| accepted.iter().any(|range| range.contains(&found));
        if accepted.is_empty() || found.is_some_and(is_accepted) {
            Ok(())
        } else {
            Err(ExtensionErrorKind::Revision { found, accepted })
        }
    }
}

impl Found {
    /// The address of a function, or null.
    ///
    /// # Safety
    /// `name` must end in a zero.
    #[inline]
    pub unsafe fn address(&self, name: &'static str) -> *mut c_void {
        // SAFETY: the name is a C string, and the platform is the valid one that was examined.
        let address = unsafe {
            if self.extension.is_of_loader {
                calls::clGetExtensionFunctionAddress(name.as_ptr().cast())
            } else {
                calls::clGetExtensionFunctionAddressForPlatform(self.platform, name.as_ptr().cast())
            }
        };
        match self.extension.fallback {
            Some(fallback) if address.is_null() => fallback(name.trim_end_matches('\0')),
            _ => address,
        }
    }
}
