//! The checked copy.

use core::fmt;
use core::ops::Range;

use super::host::Walk;
use super::{Axis, CopyError, Extent, Pos, Side, Volume};

/// A copy of a box that stays inside both of its volumes. It holds no address, so keeping the two
/// boxes from overlapping is up to the caller.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Copy3d {
    pub(super) src: Window,
    pub(super) dst: Window,
    pub(super) extent: Extent,
    /// Planned once, so that a small copy on the host costs little more than its bytes.
    pub(super) walk: Walk,
}

/// One side of a copy. Every byte of the box lies in `start..end`, and `end <= volume.len`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    pub volume: Volume,
    pub pos: Pos,
    pub start: usize,
    pub end: usize,
}

impl Copy3d {
    /// Accepts an empty extent, and otherwise exactly the copies where, on both sides, each row
    /// fits the pitch, the rows fit the slice and the last byte lies inside `len`.
    #[inline]
    pub const fn new(
        src: Volume,
        src_pos: Pos,
        dst: Volume,
        dst_pos: Pos,
        extent: Extent,
    ) -> Result<Self, CopyError> {
        match (
            Window::new(Side::Source, src, src_pos, extent),
            Window::new(Side::Destination, dst, dst_pos, extent),
        ) {
            (Ok(src), Ok(dst)) => Ok(Self {
                src,
                dst,
                extent,
                walk: Walk::merged(src.volume, dst.volume, extent),
            }),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// The volume that is read.
    #[inline]
    pub const fn src(&self) -> Volume {
        self.src.volume
    }

    /// The box's first corner in the source.
    #[inline]
    pub const fn src_pos(&self) -> Pos {
        self.src.pos
    }

    /// From the first byte read to the last, with the padding between them; `0..0` if empty.
    #[inline]
    pub const fn src_range(&self) -> Range<usize> {
        self.src.start..self.src.end
    }

    /// The volume that is written.
    #[inline]
    pub const fn dst(&self) -> Volume {
        self.dst.volume
    }

    /// The box's first corner in the destination.
    #[inline]
    pub const fn dst_pos(&self) -> Pos {
        self.dst.pos
    }

    /// From the first byte written to the last, with the padding between them; `0..0` if empty.
    #[inline]
    pub const fn dst_range(&self) -> Range<usize> {
        self.dst.start..self.dst.end
    }

    /// The size of the box.
    #[inline]
    pub const fn extent(&self) -> Extent {
        self.extent
    }
}

impl fmt::Debug for Copy3d {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Copy3d")
            .field("src", &self.src.volume)
            .field("src_pos", &self.src.pos)
            .field("dst", &self.dst.volume)
            .field("dst_pos", &self.dst.pos)
            .field("extent", &self.extent)
            .finish()
    }
}

impl Window {
    #[inline]
    const fn new(side: Side, volume: Volume, pos: Pos, extent: Extent) -> Result<Self, CopyError> {
        if extent.is_empty() {
            return Ok(Self {
                volume,
                pos,
                start: 0,
                end: 0,
            });
        }
        let Volume { pitch, rows, len } = volume;
        let Extent {
            width,
            height,
            depth,
        } = extent;
        if width > pitch.saturating_sub(pos.x) {
            return Err(CopyError::DoesNotFit {
                side,
                axis: Axis::X,
                start: pos.x,
                count: width,
                limit: pitch,
            });
        }
        if height > rows.saturating_sub(pos.y) {
            return Err(CopyError::DoesNotFit {
                side,
                axis: Axis::Y,
                start: pos.y,
                count: height,
                limit: rows,
            });
        }

        // Offsets of the last slice, its last row and that row's end. Wide enough for two `usize`
        // factors; a saturated product is far past any `len`.
        let last_slice =
            (pos.z as u128 + (depth - 1) as u128).saturating_mul(rows as u128 * pitch as u128);
        let last_row = last_slice.saturating_add((pos.y + (height - 1)) as u128 * pitch as u128);
        let end = last_row.saturating_add((pos.x + width) as u128);
        if end > len as u128 {
            let axis = if last_slice != 0 && last_slice >= len as u128 {
                Axis::Z
            } else if last_row != 0 && last_row >= len as u128 {
                Axis::Y
            } else {
                Axis::X
            };
            let needed = if end <= usize::MAX as u128 {
                Some(end as usize)
            } else {
                None
            };
            return Err(CopyError::PastEnd {
                side,
                axis,
                needed,
                len,
            });
        }
        Ok(Self {
            volume,
            pos,
            start: offset(volume, pos),
            end: end as usize,
        })
    }
}

/// The offset of `pos`, which must lie inside `volume.len`: no step of the sum then overflows.
#[inline]
pub(super) const fn offset(volume: Volume, pos: Pos) -> usize {
    (pos.z * volume.rows + pos.y) * volume.pitch + pos.x
}
