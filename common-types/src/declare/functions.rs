//! Functions, loaded and linked from one declaration.

/// Declares the functions of one topic file, by their exported symbols.
///
/// With the calling crate's `dynamic` feature, each becomes an inline function that gets its
/// address through `super::Gate`. With `linked`, each becomes an `extern` item in a `linked`
/// submodule.
///
/// - `#[alias(..)]` is the plain name that C maps to this symbol.
/// - `#[per_thread(..)]` is a second symbol with the same signature, for the per-thread stream.
/// - `#[types(..)]` names the pointer types, which `opencl-sys` declares.
/// - `#[missing(..)]` is a function from the API's error code to what the call returns when the
///   symbol is unavailable. It can use the arguments, and runs inside an `unsafe` block. Without
///   it, the call returns the code.
///
/// ```
/// # #![allow(unexpected_cfgs)]
/// # use core::{ffi::c_void, ptr::NonNull};
/// # struct Gate;
/// # #[cfg(feature = "dynamic")]
/// # impl common_types::loader::Gate for Gate {
/// #     type Error = i32;
/// #     fn look_up(_: &common_types::loader::Slot, _: &str) -> Result<NonNull<c_void>, i32> { Err(-1) }
/// # }
/// mod memory {
///     common_types::functions!(
///         unsafe extern "system" {
///             /// Fills `len` bytes.
///             #[alias(fill)]
///             #[per_thread(fill_v2_ptds)]
///             pub fn fill_v2(start: *mut u8, len: usize) -> i32;
///         }
///     );
/// }
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! functions {
    (unsafe extern $abi:tt $functions:tt) => {
        #[cfg(feature = "dynamic")]
        $crate::__functions! { __slots __loaded_function $abi $functions }

        /// The same functions as plain `extern` declarations: the application links the library.
        /// <span class="stab portability">feature `linked`</span>
        #[cfg(feature = "linked")]
        pub mod linked {
            #[allow(unused_imports)]
            use super::*;

            $crate::__functions! { __nothing __linked_function $abi $functions }
        }
    };
}

/// Hands the names of a block's symbols to the macro `$all`, and each symbol to `$emit`.
#[doc(hidden)]
#[macro_export]
macro_rules! __functions {
    ($all:ident $emit:ident $abi:tt {$(
        $(#[doc = $doc:tt])*
        $(#[alias($alias:ident)])?
        $(#[per_thread($twin:ident)])?
        $(#[types $types:tt])?
        $(#[missing $missing:tt])?
        pub fn $name:ident $parameters:tt $(-> $returns:ty)?;
    )*}) => {
        $crate::$all! { $abi $($name $($twin)?)* }
        $(
            $crate::__with_twin! { $emit [$($twin)?] [$(#[doc = $doc])*] $name $abi $parameters [$($returns)?] $($missing)? }
            $(#[doc(no_inline)] pub use self::$name as $alias;)?
        )*
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __with_twin {
    ($emit:ident [] $($function:tt)*) => {
        $crate::$emit! { $($function)* }
    };
    ($emit:ident [$twin:ident] $docs:tt $name:ident $($signature:tt)*) => {
        $crate::$emit! { $docs $name $($signature)* }
        $crate::$emit! {
            [#[doc = concat!("[`", stringify!($name), "`], with the calling thread's own stream as the default stream.")]]
            $twin $($signature)*
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __nothing {
    ($($ignored:tt)*) => {};
}

/// One static for a whole file compiles much faster than one in each function.
#[doc(hidden)]
#[macro_export]
macro_rules! __slots {
    ("system" $($name:ident)*) => {
        $crate::__slots! { true $($name)* }
    };
    ("C" $($name:ident)*) => {
        $crate::__slots! { false $($name)* }
    };
    ($stdcall:tt $($name:ident)*) => {
        #[allow(dead_code)]
        type Function = $crate::loader::Function<super::Gate, $stdcall>;

        #[allow(dead_code)]
        struct Slots {
            $($name: Function,)*
        }

        #[allow(dead_code)]
        // SAFETY: zero bytes are a slot whose symbol has not been looked up.
        static SLOTS: Slots = unsafe { ::core::mem::zeroed() };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __loaded_function {
    ([$($docs:tt)*] $name:ident $abi:tt ($($argument:ident: $type:ty),* $(,)?) [$returns:ty]) => {
        $($docs)*
        #[inline]
        pub unsafe fn $name($($argument: $type),*) -> $returns {
            // SAFETY: the slot is this symbol's own, and the verifier has checked its signature.
            // The caller keeps the function's contract.
            unsafe { $crate::loader::call(&SLOTS.$name, stringify!($name), ($($argument,)*)) }
        }
    };
    ([$($docs:tt)*] $name:ident $abi:tt ($($argument:ident: $type:ty),* $(,)?) [$($returns:ty)?] $missing:tt) => {
        $($docs)*
        #[inline]
        pub unsafe fn $name($($argument: $type),*) $(-> $returns)? {
            // SAFETY: as above. The `missing` function may rely on that contract too.
            unsafe { $crate::loader::try_call(&SLOTS.$name, stringify!($name), ($($argument,)*)).unwrap_or_else $missing }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __linked_function {
    ([$($docs:tt)*] $name:ident $abi:tt $parameters:tt [$($returns:ty)?] $($missing:tt)?) => {
        unsafe extern $abi {
            $($docs)*
            pub fn $name $parameters $(-> $returns)?;
        }
    };
}

/// Re-exports modules that declare functions, and gathers their `linked` submodules into one.
///
/// Each name is a module in scope that calls [`functions!`](crate::functions) or this macro.
#[macro_export]
macro_rules! topics {
    ($($topic:ident),+ $(,)?) => {
        $(#[allow(unused_imports)] pub use self::$topic::*;)+

        /// The same functions as plain `extern` declarations: the application links the library.
        /// <span class="stab portability">feature `linked`</span>
        #[cfg(feature = "linked")]
        pub mod linked {
            $(pub use super::$topic::linked::*;)+
        }
    };
}
