//! Why a copy is refused.

use core::fmt;

/// One end of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The memory that is read.
    Source,
    /// The memory that is written.
    Destination,
}

/// One direction in a volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Along a row, in bytes.
    X,
    /// Across the rows of a slice.
    Y,
    /// Across slices.
    Z,
}

/// Why a copy is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CopyError {
    /// `start + count` exceeds `limit`: the pitch along x, the rows of a slice along y.
    DoesNotFit {
        side: Side,
        axis: Axis,
        start: usize,
        count: usize,
        limit: usize,
    },
    /// The copy needs `needed` bytes, or more than a `usize` counts, and `len` are allocated.
    /// `axis` is the outermost one that leads out of the allocation.
    PastEnd {
        side: Side,
        axis: Axis,
        needed: Option<usize>,
        len: usize,
    },
    /// A slice given to [`run_on_host`](super::Copy3d::run_on_host) ends before the copy does.
    ShortBuffer {
        side: Side,
        needed: usize,
        len: usize,
    },
    /// The pitch (x) or the rows of a slice (y) are 0 where the copy depends on them.
    ZeroPitch { side: Side, axis: Axis },
    /// The pitch (x) or the rows of a slice (y) exceed [`MAX_PITCH`](super::MAX_PITCH).
    PitchTooLarge {
        side: Side,
        axis: Axis,
        value: usize,
    },
    /// A field holds an unknown enumerator, or a value that the API forbids.
    BadField { name: &'static str, value: usize },
    /// The side names neither an array nor an address.
    NoMemory { side: Side },
    /// The side names more than one array or address.
    AmbiguousMemory { side: Side },
    /// The side is an array, and its [`Allocation`](super::Allocation) is only a length.
    UnexpectedArray { side: Side },
    /// The side is an address, and its [`Allocation`](super::Allocation) is an array.
    ExpectedArray { side: Side },
    /// The array's elements have no size, or it has more bytes than a `usize` counts.
    BadArray { side: Side, element_size: usize },
    /// The two arrays have elements of different sizes.
    ElementSizesDiffer { src: usize, dst: usize },
    /// A position or a width of `bytes` splits an element of an array.
    PartialElement {
        side: Side,
        bytes: usize,
        element_size: usize,
    },
    /// OpenCL's slice pitch is not a whole number of rows.
    PartialRow {
        side: Side,
        slice_pitch: usize,
        row_pitch: usize,
    },
}

impl fmt::Display for Side {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Source => "source",
            Self::Destination => "destination",
        })
    }
}

impl Axis {
    /// What the step from one row or slice to the next is called.
    #[inline]
    fn limit_name(self) -> &'static str {
        match self {
            Self::X => "pitch",
            Self::Y => "slice height",
            Self::Z => "depth",
        }
    }
}

impl fmt::Display for Axis {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Z => "z",
        })
    }
}

impl fmt::Display for CopyError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::DoesNotFit {
                side,
                axis,
                start,
                count,
                limit,
            } => {
                let name = axis.limit_name();
                write!(
                    f,
                    "{side}: {start} + {count} along {axis} exceeds the {name} of {limit}"
                )
            }
            Self::PastEnd {
                side,
                axis,
                needed,
                len,
            } => {
                let more = if needed.is_some() { "" } else { "more than " };
                let needed = needed.unwrap_or(usize::MAX);
                write!(
                    f,
                    "{side}: along {axis} the copy needs {more}{needed} bytes, and {len} are allocated"
                )
            }
            Self::ShortBuffer { side, needed, len } => {
                write!(
                    f,
                    "{side}: the copy needs {needed} bytes, and the buffer has {len}"
                )
            }
            Self::ZeroPitch { side, axis } => {
                write!(
                    f,
                    "{side}: the {} is 0, and the copy depends on it",
                    axis.limit_name()
                )
            }
            Self::PitchTooLarge { side, axis, value } => {
                let (name, max) = (axis.limit_name(), super::MAX_PITCH);
                write!(
                    f,
                    "{side}: the {name} of {value} exceeds the maximum of {max}"
                )
            }
            Self::BadField { name, value } => write!(f, "{name} cannot be {value}"),
            Self::NoMemory { side } => {
                write!(f, "{side}: neither an array nor an address is given")
            }
            Self::AmbiguousMemory { side } => {
                write!(f, "{side}: more than one array or address is given")
            }
            Self::UnexpectedArray { side } => {
                write!(
                    f,
                    "{side}: an array is given, and its element size and extent are not known"
                )
            }
            Self::ExpectedArray { side } => {
                write!(
                    f,
                    "{side}: an address is given, and the allocation is an array"
                )
            }
            Self::BadArray { side, element_size } => {
                write!(
                    f,
                    "{side}: an array of {element_size}-byte elements has no valid size"
                )
            }
            Self::ElementSizesDiffer { src, dst } => {
                write!(
                    f,
                    "the source has {src}-byte elements, and the destination {dst}-byte ones"
                )
            }
            Self::PartialElement {
                side,
                bytes,
                element_size,
            } => {
                write!(
                    f,
                    "{side}: {bytes} bytes along x split a {element_size}-byte element"
                )
            }
            Self::PartialRow {
                side,
                slice_pitch,
                row_pitch,
            } => {
                write!(
                    f,
                    "{side}: the slice pitch of {slice_pitch} is no multiple of the row pitch of {row_pitch}"
                )
            }
        }
    }
}

impl core::error::Error for CopyError {}
