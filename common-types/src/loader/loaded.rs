//! A library in use: where its symbols come from, and its version.

use core::ffi::{CStr, c_int, c_void};
use core::fmt;
use core::ptr::NonNull;

use super::error::Refusal;
use super::system::Module;

/// Gives the address of the function with this exact name, or null if there is none.
pub type Resolver = fn(&CStr) -> *mut c_void;

/// The room for a symbol's name and its NUL. The longest of any API is about half as long.
const SYMBOL_CAPACITY: usize = 128;

/// The version of a library. Patch numbers are left out: HIP's do not rise in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LibraryVersion {
    /// Decides which signatures and layouts apply.
    pub major: u32,
    /// Unknown where only the file name told the version.
    pub minor: Option<u32>,
}

impl fmt::Display for LibraryVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.minor {
            Some(minor) => write!(f, "{}.{minor}", self.major),
            None => write!(f, "{}", self.major),
        }
    }
}

/// Where symbols come from.
#[derive(Clone, Copy)]
pub enum Source {
    /// A file that the system has loaded.
    #[doc(hidden)]
    Module(Module),
    /// The application's own look-up.
    Resolver(Resolver),
}

impl Source {
    /// The address of exactly this symbol.
    pub fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        match self {
            Self::Module(module) => module.symbol(name),
            Self::Resolver(resolver) => NonNull::new(resolver(name)),
        }
    }

    /// Calls a function that writes one `int`, and gives that or the function's error code.
    /// `None` means that there is no such function.
    ///
    /// # Safety
    /// The symbol must be `int name(int *)`, and stdcall on 32-bit Windows if `stdcall` says so.
    pub unsafe fn ask_number(&self, name: &CStr, stdcall: bool) -> Option<Result<u32, u32>> {
        type System = unsafe extern "system" fn(*mut c_int) -> u32;
        type C = unsafe extern "C" fn(*mut c_int) -> u32;

        let address = self.symbol(name)?;
        let mut number = 0;
        // SAFETY: the caller's promise.
        let code = unsafe {
            if stdcall {
                core::mem::transmute::<NonNull<c_void>, System>(address)(&mut number)
            } else {
                core::mem::transmute::<NonNull<c_void>, C>(address)(&mut number)
            }
        };
        Some(if code == 0 {
            Ok(number as u32)
        } else {
            Err(code)
        })
    }

    /// Loads the file `name` from this library's own folder, if it is there.
    ///
    /// # Safety
    /// The file's initialisers run.
    pub unsafe fn load_neighbour(&self, name: fmt::Arguments<'_>) {
        if let Self::Module(module) = self {
            // SAFETY: the caller's promise.
            unsafe { module.load_neighbour(name) }
        }
    }
}

/// The library that an API uses for the rest of the process.
#[derive(Clone, Copy)]
pub struct Loaded {
    pub(super) source: Source,
    pub(super) version: Option<LibraryVersion>,
}

impl Loaded {
    /// The file's path, or `None` for a resolver.
    pub fn path(&self) -> Option<impl fmt::Display + use<>> {
        match self.source {
            Source::Module(module) => Some(module),
            Source::Resolver(_) => None,
        }
    }

    /// The version, where the library or its file name tells it.
    #[inline]
    pub fn version(&self) -> Option<LibraryVersion> {
        self.version
    }

    pub(super) fn check_major(&self, required: Option<u32>) -> Result<(), Refusal> {
        match (self.version, required) {
            (Some(found), Some(major)) if found.major != major => {
                Err(Refusal::OtherMajor(found, major))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        let mut buffer = [0; SYMBOL_CAPACITY];
        let with_nul = buffer.get_mut(..=name.len())?;
        for (target, byte) in with_nul.iter_mut().zip(name.as_bytes()) {
            *target = *byte;
        }
        self.source
            .symbol(CStr::from_bytes_with_nul(with_nul).ok()?)
    }
}

/// The path, and the version in parentheses.
impl fmt::Display for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source {
            Source::Module(module) => module.fmt(f)?,
            Source::Resolver(_) => f.write_str("a resolver")?,
        }
        match self.version {
            Some(version) => write!(f, " (version {version})"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
