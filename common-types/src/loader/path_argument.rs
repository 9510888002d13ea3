//! The types that `load_from` takes as a path.

use core::ffi::CStr;

/// A path as text, bytes or a C string, owned or borrowed. On Windows it is UTF-8.
///
/// For a `std::path::Path`, pass `path.as_os_str().as_encoded_bytes()`. `Kind` only keeps the two
/// implementations apart, and is always inferred.
pub trait PathArgument<Kind: ?Sized> {
    /// The path, with no closing NUL.
    fn path_bytes(&self) -> &[u8];
}

impl<T: AsRef<[u8]>> PathArgument<[u8]> for T {
    fn path_bytes(&self) -> &[u8] {
        self.as_ref()
    }
}

impl<T: AsRef<CStr>> PathArgument<CStr> for T {
    fn path_bytes(&self) -> &[u8] {
        self.as_ref().to_bytes()
    }
}
