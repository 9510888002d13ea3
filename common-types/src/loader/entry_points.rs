//! The loading functions that every API has.

/// Declares an API's `load`, `load_from`, `load_with`, `is_available` and `loaded`, and the
/// `Gate` that [`functions!`](crate::functions) calls through.
///
/// `library` is a static [`Library`](crate::loader::Library), and `code` a function from
/// [`Absent`](crate::loader::Absent) to the type `error`. A version module also gives its `major`,
/// and inherits `loaded` and the types.
#[macro_export]
macro_rules! entry_points {
    (library = $library:path, error = $Error:ty, code = $code:path $(,)?) => {
        pub use $crate::loader::{LibraryVersion, LoadAttempt, LoadError, LoadErrorKind, Loaded};

        /// The library in use, with its path and version. It does not start a search.
        #[inline]
        pub fn loaded() -> Option<Loaded> {
            $library.loaded().copied()
        }

        $crate::__entry_points! { $library, $Error, $code, None, "", "" }
    };
    (library = $library:path, error = $Error:ty, code = $code:path, major = $major:literal $(,)?) => {
        $crate::__entry_points! {
            $library, $Error, $code, Some($major),
            concat!("Only major version ", $major, " is accepted."),
            concat!("It is false for every symbol while another major than ", $major, " is in use.")
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __entry_points {
    ($library:path, $Error:ty, $code:path, $major:expr, $accepts:expr, $available:expr) => {
        /// Finds and loads the library, unless one is in use.
        #[doc = $accepts]
        ///
        /// The first call of any function does the same, but can only return a code. This says
        /// what was tried, and searches again after a failure.
        #[inline]
        pub fn load() -> Result<(), $crate::loader::LoadError> {
            $library.load($major)
        }

        /// Loads the library from a path, given as text, bytes or a C string.
        #[doc = $accepts]
        ///
        /// A bare file name is left to the system's search. It fails if another library is in use.
        ///
        /// # Safety
        /// The file's initialisers run, and its exports must be the functions that their names say.
        pub unsafe fn load_from<Kind: ?Sized>(
            path: impl $crate::loader::PathArgument<Kind>,
        ) -> Result<(), $crate::loader::LoadError> {
            // SAFETY: the caller's promise.
            unsafe { $library.load_from($major, path.path_bytes()) }
        }

        /// Takes every function's address from `resolver`, with no need of an operating system.
        #[doc = $accepts]
        ///
        /// The resolver is asked for the version function now, and for any other at its first
        /// call, on the calling thread. It fails if another library is in use.
        ///
        /// # Safety
        /// The resolver must return null, or the function of exactly that name, valid for good.
        /// One call of this must not interrupt another, nor, on a target with no
        /// compare-and-swap, run beside it.
        #[inline]
        pub unsafe fn load_with(
            resolver: fn(&::core::ffi::CStr) -> *mut ::core::ffi::c_void,
        ) -> Result<(), $crate::loader::LoadError> {
            // SAFETY: the caller's promise.
            unsafe { $library.load_with($major, resolver) }
        }

        /// Whether the library has this symbol, by its exact name with any suffix.
        #[doc = $available]
        ///
        /// Like a first call, it loads the library if need be.
        #[inline]
        pub fn is_available(symbol: &str) -> bool {
            $library
                .resolve($major, &$crate::loader::Slot::new(), symbol)
                .is_ok()
        }

        pub(crate) struct Gate;

        impl $crate::loader::Gate for Gate {
            type Error = $Error;

            #[cold]
            #[inline(never)]
            fn look_up(
                slot: &$crate::loader::Slot,
                symbol: &str,
            ) -> Result<::core::ptr::NonNull<::core::ffi::c_void>, $Error> {
                $library.resolve($major, slot, symbol).map_err($code)
            }
        }
    };
}
