//! Types that C leaves incomplete.

/// Declares types that exist only behind a pointer.
///
/// ```
/// common_types::opaque!(
///     /// A device of another API.
///     pub struct ForeignDevice;
/// );
/// let device: *mut ForeignDevice = core::ptr::null_mut();
/// ```
#[macro_export]
macro_rules! opaque {
    ($($(#[doc = $doc:expr])* pub struct $name:ident;)*) => {$(
        $(#[doc = $doc])*
        #[repr(C)]
        pub struct $name {
            _bytes: [u8; 0],
            _owned_by_the_library: ::core::marker::PhantomData<(*mut u8, ::core::marker::PhantomPinned)>,
        }
    )*};
}

/// Declares handles, each with the opaque type that it points to.
///
/// ```compile_fail,E0308
/// common_types::handles!(
///     /// A queue of work.
///     pub type Stream = *mut Stream_st;
///     /// A marker in a stream.
///     pub type Event = *mut Event_st;
/// );
/// let stream: Stream = core::ptr::null_mut();
/// let event: Event = stream; // Handles do not mix.
/// ```
#[macro_export]
macro_rules! handles {
    ($($(#[doc = $doc:tt])* pub type $handle:ident = *mut $pointee:ident;)*) => {
        $($(#[doc = $doc])* pub type $handle = *mut $pointee;)*
        $crate::opaque! {$(
            #[doc = concat!("What [`", stringify!($handle), "`] points to.")]
            pub struct $pointee;
        )*}
    };
}
