//! The macros that declare OpenCL's functions together with their pointer types.

/// Declares functions that the library exports: [`common_types::functions!`], and
/// [`pointer_types!`] for the same block.
macro_rules! core_functions {
    (unsafe extern $abi:tt $functions:tt) => {
        common_types::functions! { unsafe extern $abi $functions }
        $crate::macros::pointer_types! { unsafe extern $abi $functions }
    };
}

/// Declares the two names in each function's `#[types(clFoo_t, clFoo_fn)]`, in a submodule called
/// `pointer_types`. C makes `clFoo_t` a function type, which Rust lacks, so both are pointers.
macro_rules! pointer_types {
    (unsafe extern $abi:tt {$(
        $(#[doc = $doc:tt])*
        #[types($function:ident, $pointer:ident)]
        $(#[missing $missing:tt])?
        pub fn $name:ident $parameters:tt $(-> $returns:ty)?;
    )*}) => {
        pub(crate) mod pointer_types {
            use super::*;

            $(
                $(#[doc = $doc])*
                pub type $function = Option<unsafe extern $abi fn $parameters $(-> $returns)?>;
                /// The same pointer as the type that ends in `_t`.
                pub type $pointer = $function;
            )*
        }
    };
}

pub(crate) use {core_functions, pointer_types};
