//! The macro that declares an extension's functions.

/// Declares the extensions of one file that have functions: for each a table, and for all of them
/// the submodules `linked` and `pointer_types`.
///
/// `#[extension(..)]` gives the name, then any options, which are methods of `Extension`:
///
/// - `revisions = &[OLDEST..=NEWEST, ..]`: only these have the declared signatures.
/// - `listed_as = "name"`: what drivers put in their lists, where the header has another name.
/// - `exported`: libraries export the functions too, so they are also plain dynamic functions.
///   It comes first.
/// - `of_loader`: the ICD loader implements it, and no list names it.
///
/// A function's `#[types(..)]` and `#[missing(..)]` are as in `core_functions!`.
macro_rules! extension {
    ($(
        $(#[doc = $doc:tt])*
        #[extension($name:tt $(, $option:ident $(= $value:expr)?)* $(,)?)]
        pub struct $Table:ident;
        unsafe extern "system" { $($functions:tt)* }
    )+) => {
        $(
            #[cfg(any(feature = "dynamic", feature = "linked"))]
            $crate::rust_only::table! {
                [$($doc)*] $Table $name
                $crate::rust_only::Extension::new($name)$(.$option($($value)?))*;
                $($functions)*
            }
            #[cfg(feature = "dynamic")]
            $crate::rust_only::plain_functions! { [$($option)*] { $($functions)* } }
        )+

        #[cfg(feature = "dynamic")]
        common_types::__functions! { __slots __nothing "system" { $($($functions)*)+ } }

        /// The same functions as plain `extern` declarations: the application links the library.
        /// <span class="stab portability">feature `linked`</span>
        #[cfg(feature = "linked")]
        pub mod linked {
            use super::*;

            common_types::__functions! { __nothing __linked_function "system" { $($($functions)*)+ } }
        }

        $crate::macros::pointer_types! { unsafe extern "system" { $($($functions)*)+ } }
    };
}

#[cfg(any(feature = "dynamic", feature = "linked"))]
macro_rules! table {
    ([$($table_doc:tt)*] $Table:ident $extension_name:tt $extension:expr; $(
        $(#[doc = $doc:tt])*
        #[types($function:ident, $pointer:ident)]
        $(#[missing $missing:tt])?
        pub fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $returns:ty)?;
    )+) => {
        $(#[doc = $table_doc])*
        ///
        #[doc = concat!("The functions of `", $extension_name, "` on one platform, for that platform's objects only.")]
        /// Each is a method, and a field that is `None` where the driver lacks the function. The
        /// method then fails with `CL_INVALID_OPERATION`.
        #[derive(Clone, Copy, Debug)]
        pub struct $Table {
            $(pub $name: $function,)+
            /// The revision that the driver reports. One older than OpenCL 3.0 may report none.
            pub revision: Option<cl_version>,
        }

        impl $Table {
            /// Loads the table if the platform, or any of its devices, has the extension.
            ///
            /// # Safety
            /// `platform` must be valid.
            #[inline]
            pub unsafe fn for_platform(platform: cl_platform_id) -> Result<Self, ExtensionError> {
                // SAFETY: the caller's promise.
                unsafe { Self::load(ExtensionOwner::Platform(platform), None) }
            }

            /// Loads the table if the device, or its platform as a whole, has the extension.
            ///
            /// # Safety
            /// `device` must be valid.
            #[inline]
            pub unsafe fn for_device(device: cl_device_id) -> Result<Self, ExtensionError> {
                // SAFETY: the caller's promise.
                unsafe { Self::load(ExtensionOwner::Device(device), None) }
            }

            /// Loads the table, reading the driver's lists into `buffer`. With `None` they go on
            /// the stack, and may be 64 KiB long at the most.
            ///
            /// # Safety
            /// The handle in `owner` must be valid.
            #[inline]
            pub unsafe fn load(owner: ExtensionOwner, buffer: Option<&mut [u8]>) -> Result<Self, ExtensionError> {
                const EXTENSION: &$crate::rust_only::Extension = &$extension;
                // SAFETY: the handle is valid by the caller's promise. Each address is null, or
                // that of the named function in a revision that has the declared signature.
                unsafe {
                    match EXTENSION.find(owner, buffer) {
                        Ok(found) => Ok(Self {
                            $($name: ::core::mem::transmute::<*mut c_void, $function>(found.address(concat!(stringify!($name), "\0"))),)+
                            revision: found.revision,
                        }),
                        Err(error) => Err(error),
                    }
                }
            }

            $(
                $(#[doc = $doc])*
                #[inline]
                pub unsafe fn $name(&self, $($argument: $type),*) $(-> $returns)? {
                    // SAFETY: the caller upholds the function's own contract, on which a `missing`
                    // function may rely too.
                    unsafe {
                        match self.$name {
                            Some(function) => function($($argument),*),
                            None => $($missing)?($crate::CL_INVALID_OPERATION),
                        }
                    }
                }
            )+
        }
    };
}

/// Declares a block's functions as the core's are, if the first option is `exported`.
#[cfg(feature = "dynamic")]
macro_rules! plain_functions {
    ([exported $($others:ident)*] $functions:tt) => {
        common_types::__functions! { __nothing __loaded_function "system" $functions }
    };
    ($options:tt $functions:tt) => {};
}

pub(crate) use extension;
#[cfg(feature = "dynamic")]
pub(crate) use plain_functions;
#[cfg(any(feature = "dynamic", feature = "linked"))]
pub(crate) use table;
