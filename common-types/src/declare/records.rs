//! Structs and unions.

/// Declares `#[repr(C)]` structs and unions that are `Clone`, `Copy`, `Debug` and, as all zero
/// bytes, `Default`. Every field must be a C type, for which zero bytes are a valid value.
///
/// - `#[alias(..)]` lists the other C names of the type.
/// - `#[layout(..)]` gives size and alignment, which are asserted at compile time: `bits64` and
///   `bits32` always, then `win64` and `win32` where Windows differs, and `i386` where 64-bit
///   scalars aligned to 4 change them.
/// - `#[repr(align(..))]` raises the alignment, and `#[lp64(align(..))]` raises it further where
///   `long` has 64 bits.
/// - `#[derive(..)]` adds traits. Where it starts with `Default`, that one is derived too.
/// - `#[offset(..)]` asserts a field's offset on 64-bit and on 32-bit targets. It needs
///   `static_assertions` and `memoffset` in the calling crate.
///
/// ```
/// common_types::records!(
///     /// A run of bytes.
///     #[alias(Span_v1)]
///     #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
///     pub struct Span {
///         pub start: u64,
///         /// In bytes.
///         pub len: usize,
///     }
/// );
/// assert_eq!(Span_v1::default().len, 0);
/// ```
///
/// A layout that differs from the stated one does not compile:
///
/// ```compile_fail,E0080
/// common_types::records!(
///     #[layout(bits64(8, 4), bits32(8, 4))]
///     pub struct Narrow {
///         pub value: u32,
///     }
/// );
/// ```
#[macro_export]
macro_rules! records {
    ($(
        $(#[doc = $doc:tt])*
        $(#[alias($($alias:ident),+ $(,)?)])?
        #[layout($($abi:ident($size:tt, $align:tt)),+ $(,)?)]
        $(#[repr(align($raised:tt))])?
        $(#[lp64(align($lp64:tt))])?
        $(#[derive($($derive:ident),+)])?
        pub $kind:ident $name:ident $fields:tt
    )*) => {
        $(
            $crate::__record! {
                $kind $name $fields
                $(#[doc = $doc])*
                #[repr(C $(, align($raised))?)]
                $(#[cfg_attr(all(target_pointer_width = "64", not(windows)), repr(align($lp64)))])?
                $(#[derive(Clone, Copy, $($derive),+)])?
            }
            $crate::__underived_traits! { $name $($($derive)+)? }
            $($(
                /// Another C name of the same type.
                pub type $alias = $name;
            )+)?
        )*
        const _: () = {
            $($crate::declare::assert_layout::<$name>(&[$($crate::declare::Layout::$abi($size, $align)),+]);)*
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __record {
    (
        struct $name:ident {$(
            $(#[doc = $doc:tt])*
            $(#[offset($at64:tt, $at32:tt)])?
            pub $field:ident: $type:ty
        ),+ $(,)?}
        $($attributes:tt)*
    ) => {
        $($attributes)*
        #[derive(Debug)]
        pub struct $name {
            $($(#[doc = $doc])* pub $field: $type,)+
        }
        $($(
            ::static_assertions::const_assert!(
                !$crate::declare::ASSERT_LAYOUTS
                    || ::memoffset::offset_of!($name, $field) == if usize::BITS == 64 { $at64 } else { $at32 }
            );
        )?)+
    };
    (union $name:ident $fields:tt $($attributes:tt)*) => {
        $($attributes)*
        pub union $name $fields

        // Nothing in a union says which member is valid, so none is printed.
        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __underived_traits {
    // Written out, `Clone` compiles faster than derived.
    ($name:ident) => {
        impl Copy for $name {}

        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        $crate::__underived_traits! { $name Clone }
    };
    ($name:ident Default $($derive:ident)*) => {};
    ($name:ident $($derive:ident)+) => {
        impl Default for $name {
            #[inline]
            fn default() -> Self {
                // SAFETY: a record holds only numbers, open enums, raw pointers, optional
                // callbacks and other records, and zero bytes are a valid value of each.
                unsafe { ::core::mem::zeroed() }
            }
        }
    };
}

/// Off only while the verifier builds the crates: it compares the stated layouts with the headers
/// itself, and a failed assert would hide every other mismatch from it.
pub const ASSERT_LAYOUTS: bool = !cfg!(verify_layouts);

/// A size and an alignment, and the targets that they hold for.
#[allow(non_camel_case_types)]
#[derive(Clone, Copy)]
pub enum Layout {
    bits64(usize, usize),
    bits32(usize, usize),
    win64(usize, usize),
    win32(usize, usize),
    i386(usize, usize),
}

/// Fails the build unless `T` has the last of the `stated` layouts that holds for this target.
pub const fn assert_layout<T>(stated: &[Layout]) {
    check_layout(size_of::<T>(), align_of::<T>(), stated);
}

const fn check_layout(size: usize, align: usize, mut stated: &[Layout]) {
    while let [earlier @ .., last] = stated {
        let (applies, stated_size, stated_align) = match *last {
            Layout::bits64(size, align) => (usize::BITS == 64, size, align),
            Layout::bits32(size, align) => (usize::BITS == 32, size, align),
            Layout::win64(size, align) => (usize::BITS == 64 && cfg!(windows), size, align),
            Layout::win32(size, align) => (usize::BITS == 32 && cfg!(windows), size, align),
            Layout::i386(size, align) => (align_of::<u64>() == 4, size, align),
        };
        if applies && ASSERT_LAYOUTS {
            assert!(size == stated_size, "the size differs from the stated one");
            assert!(
                align == stated_align,
                "the alignment differs from the stated one"
            );
            return;
        }
        stated = earlier;
    }
}
