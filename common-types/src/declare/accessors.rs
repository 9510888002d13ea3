//! Members of a C record that are no field of the Rust one.

/// Declares the other members of a union that the Rust struct shows as one plain field.
///
/// The plain field and the member must both be free of padding, and the member no larger.
///
/// ```
/// common_types::records!(
///     #[layout(bits64(4, 4), bits32(4, 4))]
///     pub struct Location {
///         pub id: i32,
///     }
/// );
/// common_types::union_members!(
///     impl Location {
///         /// The two bytes that share their storage with `id`.
///         #[overlays(id)]
///         #[setter(set_pair)]
///         pub fn pair(&self) -> [u8; 2];
///     }
/// );
/// let mut location = Location::default();
/// location.set_pair([1, 2]);
/// assert_eq!((location.pair(), location.id.to_ne_bytes()), ([1, 2], [1, 2, 0, 0]));
/// ```
#[macro_export]
macro_rules! union_members {
    ($(impl $record:ident {$(
        $(#[doc = $doc:tt])*
        #[overlays($field:ident)]
        #[setter($setter:ident)]
        pub fn $member:ident(&self) -> $type:ty;
    )+})+) => {$(
        impl $record {$(
            $(#[doc = $doc])*
            #[inline]
            pub const fn $member(&self) -> $type {
                // SAFETY: the field is at least as large as the member (asserted below) and has
                // no padding, and any initialised bytes are a valid value of a C type.
                unsafe { (&raw const self.$field).cast::<$type>().read_unaligned() }
            }

            #[doc = concat!("Sets [`", stringify!($member), "`](Self::", stringify!($member), "), overwriting `", stringify!($field), "`.")]
            #[inline]
            #[allow(clippy::not_unsafe_ptr_arg_deref)] // A pointer is stored, never followed.
            pub const fn $setter(&mut self, value: $type) {
                // SAFETY: the member fits the field (asserted below) and has no padding, so the
                // field stays initialised, and any such bytes are a valid value of a C type.
                unsafe { (&raw mut self.$field).cast::<$type>().write_unaligned(value) }
            }
        )+}
        const _: () = {
            // SAFETY: zero bytes are a valid value of every record.
            let record: $record = unsafe { ::core::mem::zeroed() };
            $(assert!(size_of::<$type>() <= size_of_val(&record.$field));)+
        };
    )+};
}

/// Declares C bit-fields, which live in a struct's field `bits`. `#[bits(..)]` gives the lowest
/// bit and the width.
///
/// ```
/// common_types::records!(
///     #[layout(bits64(4, 4), bits32(4, 4))]
///     pub struct Features {
///         pub bits: u32,
///     }
/// );
/// common_types::bit_fields!(
///     impl Features {
///         /// From 0 to 3.
///         #[bits(4, 2)]
///         #[setter(set_level)]
///         pub fn level(&self) -> u32;
///     }
/// );
/// let mut features = Features { bits: 0b1101_0001 };
/// assert_eq!(features.level(), 1);
/// features.set_level(0b110);
/// assert_eq!(features.bits, 0b1110_0001);
/// ```
#[macro_export]
macro_rules! bit_fields {
    (impl $record:ident {$(
        $(#[doc = $doc:tt])*
        #[bits($lowest:tt, $width:tt)]
        #[setter($setter:ident)]
        pub fn $member:ident(&self) -> $type:ty;
    )+}) => {
        impl $record {$(
            $(#[doc = $doc])*
            #[inline]
            pub const fn $member(&self) -> $type {
                (self.bits >> $lowest) & ((1 << $width) - 1)
            }

            #[doc = concat!("Sets [`", stringify!($member), "`](Self::", stringify!($member), ") to the low bits of `value`, as C does.")]
            #[inline]
            pub const fn $setter(&mut self, value: $type) {
                let mask: $type = ((1 << $width) - 1) << $lowest;
                self.bits = (self.bits & !mask) | ((value << $lowest) & mask);
            }
        )+}
    };
}
