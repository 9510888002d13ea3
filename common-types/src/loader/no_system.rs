//! Stands in for the `system` module on a target that cannot load files.

use core::ffi::{CStr, c_void};
use core::fmt;
use core::ptr::NonNull;

use super::error::Refusal;
use super::{Api, LoadError, Loaded};

/// A loaded file, of which there are none.
#[derive(Clone, Copy)]
pub enum Module {}

impl Module {
    pub(super) fn symbol(self, _: &CStr) -> Option<NonNull<c_void>> {
        match self {}
    }

    pub(super) fn is_at(self, _: &[u8]) -> bool {
        match self {}
    }

    pub(super) unsafe fn load_neighbour(self, _: fmt::Arguments<'_>) {
        match self {}
    }
}

impl fmt::Display for Module {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

pub(super) unsafe fn find(_: &Api, _: Option<u32>) -> Result<Loaded, Refusal> {
    Err(Refusal::NoSystem)
}

pub(super) unsafe fn find_or_explain(
    api: &'static Api,
    _: Option<u32>,
) -> Result<Loaded, LoadError> {
    Err(LoadError::new(api, Refusal::NoSystem))
}

pub(super) unsafe fn open(
    api: &'static Api,
    _: &[u8],
    _: Option<u32>,
) -> Result<Loaded, LoadError> {
    Err(LoadError::new(api, Refusal::NoSystem))
}
