//! Which library an API uses.
//!
//! No lock is held while foreign code runs. Racing threads each open a candidate, which the
//! system counts and shares, and the first to finish decides for all. So a library's initialiser
//! or a resolver may call back in, and no lock order with the system's loader exists to get wrong.

use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::ptr::NonNull;
use core::sync::atomic::{AtomicU8, Ordering};

use super::error::Refusal;
use super::{Api, LoadError, LoadErrorKind, Loaded, Resolver, Slot, Source, system};

const EMPTY: u8 = 0;
const WRITING: u8 = 1;
const READY: u8 = 2;

const NOT_FAILED: u8 = 0;

/// Why a call cannot reach the library.
#[derive(Clone, Copy)]
pub enum Absent {
    /// No usable library was found.
    Library = 1,
    /// Only a link-time stub was found.
    Stub,
    /// The function belongs to another major version.
    Major,
    /// The library lacks the symbol.
    Symbol,
}

/// The library of one API: chosen once, and kept for the rest of the process.
///
/// Each `major` argument is that of the version module that calls, or `None`.
pub struct Library {
    api: &'static Api,
    state: AtomicU8,
    /// The [`Absent`] that the last search ended in, so that calls do not search again.
    failure: AtomicU8,
    /// Written once, between `WRITING` and `READY`.
    loaded: UnsafeCell<MaybeUninit<Loaded>>,
}

// SAFETY: only the thread that claimed `state` writes `loaded`, and none reads it before `READY`.
unsafe impl Sync for Library {}

impl Library {
    /// A library that has not been looked for.
    ///
    /// # Safety
    /// Whatever is installed under the names in `api` must be safe to load and to ask.
    #[inline]
    pub const unsafe fn new(api: &'static Api) -> Self {
        Self {
            api,
            state: AtomicU8::new(EMPTY),
            failure: AtomicU8::new(NOT_FAILED),
            loaded: UnsafeCell::new(MaybeUninit::uninit()),
        }
    }

    /// The library in use, if one has been chosen.
    pub fn loaded(&self) -> Option<&Loaded> {
        if self.state.load(Ordering::Acquire) != READY {
            return None;
        }
        // SAFETY: `READY` is stored after the only write.
        Some(unsafe { (*self.loaded.get()).assume_init_ref() })
    }

    /// The major version in use, or else the one that a search finds. Nothing is chosen.
    pub fn peek_major(&self) -> Option<u32> {
        let version = match self.loaded() {
            Some(loaded) => loaded.version,
            // SAFETY: the promise made to `new`.
            None => unsafe { system::find(self.api, None) }.ok()?.version,
        };
        Some(version?.major)
    }

    /// Looks `symbol` up for a call, and remembers the outcome in `slot`.
    pub fn resolve(
        &self,
        major: Option<u32>,
        slot: &Slot,
        symbol: &str,
    ) -> Result<NonNull<c_void>, Absent> {
        if slot.is_missing() {
            return Err(Absent::Symbol);
        }
        let loaded = match self.loaded() {
            Some(loaded) => loaded,
            None => self.find_once(major)?,
        };
        loaded.check_major(major).map_err(|_| Absent::Major)?;
        let address = loaded.symbol(symbol);
        slot.set(address);
        address.ok_or(Absent::Symbol)
    }

    /// Searches, unless a library is in use. An earlier failure does not stop it.
    pub fn load(&self, major: Option<u32>) -> Result<(), LoadError> {
        let loaded = match self.loaded() {
            Some(loaded) => loaded,
            // SAFETY: the promise made to `new`.
            None => match unsafe { system::find_or_explain(self.api, major) } {
                Ok(found) => self.choose(found),
                Err(error) => {
                    if major.is_none() {
                        self.remember_failure(error.kind() == LoadErrorKind::Stub);
                    }
                    self.loaded().ok_or(error)?
                }
            },
        };
        self.confirm(loaded, true, major)
    }

    /// Uses the file at `path`.
    ///
    /// # Safety
    /// The file must be safe to load and, if it exports this API's names, be that API.
    pub unsafe fn load_from(&self, major: Option<u32>, path: &[u8]) -> Result<(), LoadError> {
        let loaded = match self.loaded() {
            Some(loaded) => loaded,
            // SAFETY: the caller's promise.
            None => self.choose(unsafe { system::open(self.api, path, major) }?),
        };
        let same = matches!(loaded.source, Source::Module(module) if module.is_at(path));
        self.confirm(loaded, same, major)
    }

    /// Uses `resolver`.
    ///
    /// # Safety
    /// As the `load_with` of [`entry_points!`](crate::entry_points) says.
    pub unsafe fn load_with(
        &self,
        major: Option<u32>,
        resolver: Resolver,
    ) -> Result<(), LoadError> {
        let loaded = match self.loaded() {
            Some(loaded) => loaded,
            None => {
                // SAFETY: the caller's promise.
                let verdict = unsafe { self.api.judge(Source::Resolver(resolver), None, major) };
                self.choose(verdict.map_err(|refusal| LoadError::new(self.api, refusal))?)
            }
        };
        let same = matches!(loaded.source, Source::Resolver(used) if core::ptr::fn_addr_eq(used, resolver));
        self.confirm(loaded, same, major)
    }

    /// The search of a first call, which builds no message.
    fn find_once(&self, preferred: Option<u32>) -> Result<&Loaded, Absent> {
        match self.failure.load(Ordering::Relaxed) {
            NOT_FAILED => {}
            failure if failure == Absent::Stub as u8 => return Err(Absent::Stub),
            _ => return Err(Absent::Library),
        }
        // SAFETY: the promise made to `new`.
        match unsafe { system::find(self.api, preferred) } {
            Ok(found) => Ok(self.choose(found)),
            Err(refusal) => Err(self.remember_failure(matches!(refusal, Refusal::Stub))),
        }
    }

    fn remember_failure(&self, stub: bool) -> Absent {
        let absent = if stub { Absent::Stub } else { Absent::Library };
        self.failure.store(absent as u8, Ordering::Relaxed);
        absent
    }

    /// Makes `candidate` the library, unless another came first. Gives the one that won.
    fn choose(&self, candidate: Loaded) -> &Loaded {
        if self.claim() {
            // SAFETY: one claim succeeds, and nothing reads before `READY`.
            unsafe { self.loaded.get().write(MaybeUninit::new(candidate)) };
            self.state.store(READY, Ordering::Release);
        }
        loop {
            match self.loaded() {
                Some(loaded) => return loaded,
                // The winner has only the two stores above left to do.
                None => core::hint::spin_loop(),
            }
        }
    }

    #[cfg(target_has_atomic = "8")]
    fn claim(&self) -> bool {
        self.state
            .compare_exchange(EMPTY, WRITING, Ordering::Relaxed, Ordering::Relaxed)
            .is_ok()
    }

    /// With no compare-and-swap there are no files either, so only `load_with` gets here, and its
    /// callers promise not to race.
    #[cfg(not(target_has_atomic = "8"))]
    fn claim(&self) -> bool {
        let empty = self.state.load(Ordering::Relaxed) == EMPTY;
        if empty {
            self.state.store(WRITING, Ordering::Relaxed);
        }
        empty
    }

    /// Succeeds if the library in use is the `same` that was asked for, and of that `major`.
    fn confirm(&self, loaded: &Loaded, same: bool, major: Option<u32>) -> Result<(), LoadError> {
        let verdict = if same {
            loaded.check_major(major)
        } else {
            Err(Refusal::AlreadyLoaded)
        };
        verdict.map_err(|refusal| {
            let mut error = LoadError::new(self.api, refusal);
            error.in_use = Some(*loaded);
            error
        })
    }
}
