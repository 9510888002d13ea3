//! Open enums.

use core::fmt;

/// Declares C enums as transparent integers with associated constants, so that a value newer
/// than any header is still a valid one.
///
/// - `#[alias(..)]` lists the other C names of the type.
/// - `#[derive(..)]` adds to `Clone`, `Copy`, `Debug`, `Default`, `PartialEq`, `Eq` and `Hash`.
/// - `#[flags]` adds `|`, `&`, `|=`, `&=`, `!` and `contains`.
/// - `#[error]` adds `result`, `Display` and `Error`, with 0 as success. Give it `#[must_use = ..]`.
///
/// Of two enumerators with one value, `Debug` prints the first.
///
/// ```
/// common_types::enums!(
///     /// What a call returns.
///     #[alias(Status_enum)]
///     #[must_use = "the call may have failed"]
///     #[repr(u32)]
///     #[error]
///     pub enum Status {
///         OK = 0,
///         BUSY = 5,
///     }
/// );
/// # fn main() {
/// assert_eq!(Status::BUSY.result(), Err(Status_enum(5)));
/// assert_eq!(format!("{:?} {:?}", Status(5), Status(12345)), "BUSY Status(12345)");
/// # }
/// ```
#[macro_export]
macro_rules! enums {
    ($(
        $(#[doc = $doc:tt])*
        $(#[alias($($alias:ident),+ $(,)?)])?
        $(#[derive($($derive:ident),+)])?
        $(#[must_use = $why:tt])?
        #[repr($int:ident)]
        $(#[$role:ident])?
        pub enum $name:ident {$(
            $(#[doc = $enumerator_doc:tt])*
            $enumerator:ident = $value:expr
        ),+ $(,)?}
    )*) => {$(
        $(#[doc = $doc])*
        $(#[must_use = $why])?
        #[derive(PartialEq $($(, $derive)+)?)]
        #[repr(transparent)]
        pub struct $name(pub $int);

        impl $name {
            $($(#[doc = $enumerator_doc])* pub const $enumerator: Self = Self($value);)+
        }

        // Patterns need the derived `PartialEq`. The other traits compile faster written out.
        impl Eq for $name {}

        impl Copy for $name {}

        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self(0)
            }
        }

        impl ::core::hash::Hash for $name {
            #[inline]
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
                ::core::hash::Hasher::write_u32(state, self.0 as u32)
            }
        }

        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::declare::write_enumerator(f, stringify!($name $($enumerator)+), &[$($value),+], self.0 as i64)
            }
        }

        // Unlike a type alias, a re-export also names the tuple constructor.
        $($(#[doc(no_inline)] pub use self::$name as $alias;)+)?
        $($crate::__enum_role! { $role $name })?
    )*};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __enum_role {
    (flags $name:ident) => {
        impl $name {
            /// Whether every bit of `flags` is set.
            #[inline]
            pub const fn contains(self, flags: Self) -> bool {
                self.0 & flags.0 == flags.0
            }
        }

        impl ::core::ops::Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        $crate::__enum_role! { operator $name | BitOr bitor BitOrAssign bitor_assign }
        $crate::__enum_role! { operator $name & BitAnd bitand BitAndAssign bitand_assign }
    };
    (operator $name:ident $op:tt $Trait:ident $method:ident $Assign:ident $assign:ident) => {
        impl ::core::ops::$Trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0 $op other.0)
            }
        }

        impl ::core::ops::$Assign for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0 $op other.0;
            }
        }
    };
    (error $name:ident) => {
        impl $name {
            /// `Ok` for success, and any other code as the error.
            #[inline]
            pub const fn result(self) -> Result<(), Self> {
                if self.0 == 0 { Ok(()) } else { Err(self) }
            }
        }

        impl ::core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(self, f)
            }
        }

        impl ::core::error::Error for $name {}
    };
}

/// Writes the name of `value`, or `Type(value)` where it has none. `names` holds the type's name
/// and then one name for each of `values`: one string compiles much faster than a `match`.
pub fn write_enumerator(
    f: &mut fmt::Formatter<'_>,
    names: &str,
    values: &[i64],
    value: i64,
) -> fmt::Result {
    let mut names = names.split_ascii_whitespace();
    let type_name = names.next().unwrap_or_default();
    match names.zip(values).find(|(_, known)| **known == value) {
        Some((name, _)) => f.pad(name),
        None => write!(f, "{type_name}({value})"),
    }
}
