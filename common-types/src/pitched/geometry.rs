//! Sizes, positions and volumes.

/// The size of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extent {
    /// In bytes.
    pub width: usize,
    /// In rows.
    pub height: usize,
    /// In slices.
    pub depth: usize,
}

/// The first corner of a box inside a volume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// In bytes.
    pub x: usize,
    /// In rows.
    pub y: usize,
    /// In slices.
    pub z: usize,
}

/// The layout of one allocation: byte `(x, y, z)` is at `(z * rows + y) * pitch + x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Volume {
    /// Bytes from one row to the next.
    pub pitch: usize,
    /// Rows from one slice to the next.
    pub rows: usize,
    /// Bytes allocated. They may end inside a row or a slice.
    pub len: usize,
}

impl Extent {
    /// An extent from its bytes, rows and slices.
    #[inline]
    pub const fn new(width: usize, height: usize, depth: usize) -> Self {
        Self {
            width,
            height,
            depth,
        }
    }

    /// Whether the box holds no byte.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0 || self.depth == 0
    }
}

impl Pos {
    /// The first byte of a volume.
    pub const ZERO: Self = Self { x: 0, y: 0, z: 0 };

    /// A position from its byte, row and slice.
    #[inline]
    pub const fn new(x: usize, y: usize, z: usize) -> Self {
        Self { x, y, z }
    }
}

impl Volume {
    /// The volume that holds `extent` with no padding, or `None` if its size overflows.
    #[inline]
    pub const fn tight(extent: Extent) -> Option<Self> {
        Self::aligned(extent, 1)
    }

    /// The volume that holds `extent` with its pitch rounded up to a multiple of `align`, or
    /// `None` if `align` is 0 or the size overflows.
    #[inline]
    pub const fn aligned(extent: Extent, align: usize) -> Option<Self> {
        let Some(pitch) = extent.width.checked_next_multiple_of(align) else {
            return None;
        };
        let rows = extent.height;
        let slice = if extent.is_empty() {
            Some(0)
        } else {
            pitch.checked_mul(rows)
        };
        let Some(slice) = slice else { return None };
        match slice.checked_mul(extent.depth) {
            Some(len) => Some(Self { pitch, rows, len }),
            None => None,
        }
    }
}

impl From<[usize; 3]> for Extent {
    #[inline]
    fn from([width, height, depth]: [usize; 3]) -> Self {
        Self {
            width,
            height,
            depth,
        }
    }
}

impl From<Extent> for [usize; 3] {
    #[inline]
    fn from(extent: Extent) -> Self {
        [extent.width, extent.height, extent.depth]
    }
}

impl From<[usize; 3]> for Pos {
    #[inline]
    fn from([x, y, z]: [usize; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Pos> for [usize; 3] {
    #[inline]
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y, pos.z]
    }
}
