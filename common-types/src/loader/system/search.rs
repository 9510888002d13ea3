//! The order in which places are tried.
//!
//! This runs once, but is in every program: `#[inline(never)]` here keeps it small.

use core::ffi::CStr;
use core::ops::ControlFlow::{self, Break, Continue};

use super::path::PathBuffer;
use super::{Module, os};
use crate::loader::error::Refusal;
use crate::loader::{Api, File, Folder, Loaded, Source};

/// What a search does about a major version. With `None`, both take any.
#[derive(Clone, Copy)]
pub enum Major {
    /// Tries it first.
    Prefer(Option<u32>),
    /// Takes no other.
    Require(Option<u32>),
}

/// Hears of each failure as it happens. It is a trait object so that a program which never asks
/// for an explanation links no code for one.
pub trait Listener {
    /// The system has just failed to open `path`. An `optional` file that is absent is no news.
    fn not_opened(&mut self, path: &CStr, optional: bool);
    /// `place` was passed over. `module` is the library found there.
    fn refused(&mut self, place: &[u8], module: Option<Module>, refusal: Refusal);
}

/// Each round tries some of the file names in every place.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Preferred,
    Usable,
    TooNew,
    LastResort,
}

/// Ends a search with the library.
type Step = ControlFlow<Loaded>;

pub struct Search<'a> {
    api: &'a Api,
    preferred: Option<u32>,
    required: Option<u32>,
    newest_usable: Option<u32>,
    round: Round,
    listener: Option<&'a mut dyn Listener>,
    /// What was wrong with the first library that opened.
    refusal: Refusal,
}

impl<'a> Search<'a> {
    /// # Safety
    /// Every file that the search comes to must be safe to load and to ask.
    pub unsafe fn new(api: &'a Api, major: Major, listener: Option<&'a mut dyn Listener>) -> Self {
        let (preferred, required) = match major {
            Major::Prefer(major) => (major, None),
            Major::Require(major) => (None, major),
        };
        Self {
            api,
            preferred,
            required,
            newest_usable: None,
            round: Round::Usable,
            listener,
            refusal: Refusal::NotOpened,
        }
    }

    /// Tries every place.
    pub fn run(mut self) -> Result<Loaded, Refusal> {
        self.everywhere().break_value().ok_or(self.refusal)
    }

    /// Tries one file, whose name promises the major `named`.
    pub fn only(mut self, path: &CStr, named: Option<u32>) -> Result<Loaded, Refusal> {
        self.open(path, named, false)
            .break_value()
            .ok_or(self.refusal)
    }

    fn everywhere(&mut self) -> Step {
        let path = &mut PathBuffer::new();
        // Given one name, the system's own search already prefers a loaded copy.
        if self.api.files.len() > 1 {
            self.in_process(path)?;
        }
        self.newest_usable = (self.api.newest_usable)();
        for round in [
            Round::Preferred,
            Round::Usable,
            Round::TooNew,
            Round::LastResort,
        ] {
            self.round = round;
            if self.files().iter().any(|file| self.is_due(file)) {
                self.run_round(path)?;
            }
        }
        Continue(())
    }

    fn in_process(&mut self, path: &mut PathBuffer) -> Step {
        for file in self.api.files {
            let allowed = self.required.is_none() || file.1 == self.required;
            if let (true, Ok(name)) = (allowed, path.set(&[file.0.as_bytes()])) {
                if let Some(handle) = os::already_open(name) {
                    self.examine(name, handle, file.1)?;
                }
            }
        }
        Continue(())
    }

    fn run_round(&mut self, path: &mut PathBuffer) -> Step {
        if os::SEARCHES_BY_NAME {
            self.in_folder(path, b"", "", false)?;
        }
        let value = &mut os::VariableBuffer::new();
        #[cfg(windows)]
        self.along_path_variable(path, value)?;
        let optional = self.round == Round::LastResort;
        for folder in self.api.folders {
            match *folder {
                Folder::Fixed(folder) => self.in_folder(path, folder.as_bytes(), "", optional)?,
                Folder::Under(variable, subfolders) => {
                    match value.read(variable).and_then(absolute) {
                        Ok(root) => {
                            for subfolder in subfolders {
                                self.in_folder(path, root, subfolder, optional)?;
                            }
                        }
                        Err(refusal) => self.tell(variable.to_bytes(), None, refusal),
                    }
                }
            }
        }
        Continue(())
    }

    /// Windows itself would search `PATH` only together with the current directory.
    #[cfg(windows)]
    fn along_path_variable(
        &mut self,
        path: &mut PathBuffer,
        value: &mut os::VariableBuffer,
    ) -> Step {
        let refusal = match value.read(c"PATH") {
            Ok(folders) => {
                for folder in folders.split(|&byte| byte == b';').flat_map(absolute) {
                    self.in_folder(path, folder, "", true)?;
                }
                Refusal::NotOpened
            }
            Err(refusal) => refusal,
        };
        self.tell(b"PATH", None, refusal);
        Continue(())
    }

    /// Tries this round's names in one folder or, with an empty `root`, by the system's search.
    fn in_folder(
        &mut self,
        path: &mut PathBuffer,
        root: &[u8],
        subfolder: &str,
        optional: bool,
    ) -> Step {
        for file in self.files() {
            if self.is_due(file) {
                match path.set(&[root, subfolder.as_bytes(), file.0.as_bytes()]) {
                    Ok(path) => self.open(path, file.1, optional)?,
                    Err(refusal) => self.tell(root, None, refusal),
                }
            }
        }
        Continue(())
    }

    fn files(&self) -> &'static [File] {
        match self.round {
            Round::LastResort => self.api.last_resorts,
            _ => self.api.files,
        }
    }

    /// Whether this round tries the name.
    #[inline(never)]
    fn is_due(&self, &(_, major): &File) -> bool {
        let round = if self.round == Round::LastResort {
            Round::LastResort
        } else if self.required.is_some() && major != self.required {
            return false;
        } else if self.newest_usable.is_some() && major > self.newest_usable {
            Round::TooNew
        } else if self.preferred.is_some() && major == self.preferred {
            Round::Preferred
        } else {
            Round::Usable
        };
        round == self.round
    }

    #[inline(never)]
    fn open(&mut self, path: &CStr, named: Option<u32>, optional: bool) -> Step {
        // SAFETY: the promise made to `new`.
        if let Some(handle) = unsafe { os::open(path) } {
            return self.examine(path, handle, named);
        }
        if let Some(listener) = &mut self.listener {
            listener.not_opened(path, optional);
        }
        Continue(())
    }

    fn examine(&mut self, path: &CStr, handle: os::Handle, named: Option<u32>) -> Step {
        let module = Module::identify(handle, self.api.marks);
        let refusal = match module {
            Some(module) => {
                // SAFETY: the promise made to `new`.
                match unsafe { self.api.judge(Source::Module(module), named, self.required) } {
                    Ok(loaded) => return Break(loaded),
                    Err(refusal) => refusal,
                }
            }
            None => Refusal::OtherLibrary,
        };
        if matches!(self.refusal, Refusal::NotOpened) {
            self.refusal = refusal;
        }
        self.tell(path.to_bytes(), module, refusal);
        Continue(())
    }

    #[inline(never)]
    fn tell(&mut self, place: &[u8], module: Option<Module>, refusal: Refusal) {
        if let Some(listener) = &mut self.listener {
            listener.refused(place, module, refusal);
        }
    }
}

/// The folder that a variable names, less the blanks, line ends and quotes that scripts leave
/// around it. An empty or relative one would lead to the current directory.
fn absolute(value: &[u8]) -> Result<&[u8], Refusal> {
    match value.trim_ascii() {
        [] => Err(Refusal::Unset),
        [b'"', folder @ .., b'"'] | folder if os::is_absolute(folder) => Ok(folder),
        _ => Err(Refusal::Relative),
    }
}
