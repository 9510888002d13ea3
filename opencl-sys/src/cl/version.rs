//! Version numbers packed into one integer.

use crate::prelude::*;

/// A major, a minor and a patch number, packed so that a newer version compares greater. Since 1.0.
pub type cl_version = cl_uint;

pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x3FF;
pub const CL_VERSION_MINOR_MASK: cl_version = 0x3FF;
pub const CL_VERSION_PATCH_MASK: cl_version = 0xFFF;

/// Packs a version. Each number is cut to its field: 10, 10 and 12 bits. Since 1.0.
#[inline]
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    (major & CL_VERSION_MAJOR_MASK) << 22
        | (minor & CL_VERSION_MINOR_MASK) << 12
        | patch & CL_VERSION_PATCH_MASK
}

/// The 3 of 3.1.2. Since 1.0.
#[inline]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> 22
}

/// The 1 of 3.1.2. Since 1.0.
#[inline]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    (version >> 12) & CL_VERSION_MINOR_MASK
}

/// The 2 of 3.1.2. Since 1.0.
#[inline]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & CL_VERSION_PATCH_MASK
}

/// In bytes, the final NUL included. Since 3.0.
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;

common_types::records!(
    /// One entry of a `*_WITH_VERSION` query: an extension, say, and its revision. Since 3.0.
    #[alias(_cl_name_version)]
    #[layout(bits64(68, 4), bits32(68, 4))]
    pub struct cl_name_version {
        pub version: cl_version,
        /// Ends in a NUL. Bytes and not `c_char`, so that `CStr::from_bytes_until_nul` takes it.
        pub name: [cl_uchar; CL_NAME_VERSION_MAX_NAME_SIZE],
    }
);
