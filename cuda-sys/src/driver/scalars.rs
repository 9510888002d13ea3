//! Integers of a fixed width.

/// The header's name for an unsigned 32-bit integer. Since 11.8.
pub type cuuint32_t = u32;
/// The header's name for an unsigned 64-bit integer. Since 11.8.
pub type cuuint64_t = u64;
