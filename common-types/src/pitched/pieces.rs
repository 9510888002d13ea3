//! Cutting a copy into the calls that a driver accepts.

use super::copy::{Window, offset};
use super::{Copy3d, Extent, Pos, Volume};

/// The largest pitch, and the most rows a slice, that a driver is given or trusted with: just
/// under the `i32` in which CUDA and HIP report their maximum pitch.
pub const MAX_PITCH: usize = (i32::MAX - 1) as usize;

/// Where one side of a driver-style copy starts, as a host address `H` or a device address `D`.
#[derive(Clone, Copy, Debug)]
pub enum Memory<H, D> {
    /// Host memory.
    Host(H),
    /// Device memory.
    Device(D),
    /// Either; the driver tells which from the address.
    Unified(D),
}

/// One side of a [`Piece`]. `pitch` and `rows` are never 0 or above [`MAX_PITCH`], and their
/// product does not overflow.
#[derive(Clone, Copy)]
pub struct PieceSide {
    /// Bytes from the start of the allocation to where `pos` counts from.
    pub offset: usize,
    /// The piece's first corner.
    pub pos: Pos,
    /// Bytes from one row to the next.
    pub pitch: usize,
    /// Rows from one slice to the next.
    pub rows: usize,
}

/// What one call copies.
#[derive(Clone, Copy)]
pub struct Piece {
    /// The side that is read.
    pub src: PieceSide,
    /// The side that is written.
    pub dst: PieceSide,
    /// Never empty.
    pub extent: Extent,
}

/// The calls that make up a copy: none if it is empty, and one unless a side's layout is beyond
/// what [`PieceSide`] allows.
#[derive(Clone)]
pub struct Pieces {
    copy: Copy3d,
    /// The next piece's corner inside the box.
    at: Pos,
    /// Whether every slice of a call must lie wholly inside its allocation.
    whole_slices: bool,
}

impl Pieces {
    /// Starts at the first corner of `copy`.
    #[inline]
    pub fn new(copy: &Copy3d) -> Self {
        Self {
            copy: *copy,
            at: Pos::ZERO,
            whole_slices: false,
        }
    }

    /// For NVIDIA's OpenCL, which refuses a call unless `(z + depth) * pitch * rows` bytes are
    /// allocated, whichever of them it touches. A slice that is cut short gets calls of its own.
    #[inline]
    pub fn in_whole_slices(copy: &Copy3d) -> Self {
        Self {
            whole_slices: true,
            ..Self::new(copy)
        }
    }

    /// How many steps of `bytes` a call may span in an allocation of `len`.
    #[inline]
    fn steps_allowed(&self, len: usize, bytes: usize) -> usize {
        if self.whole_slices {
            len / bytes
        } else {
            usize::MAX
        }
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        let Copy3d {
            src, dst, extent, ..
        } = self.copy;
        let at = self.at;
        if extent.is_empty() || at.z == extent.depth {
            return None;
        }
        if let (Pos::ZERO, Some(from), Some(to)) = (at, src.whole(), dst.whole()) {
            let slices = |window: Window, side: PieceSide| {
                self.steps_allowed(window.volume.len, side.pitch * side.rows)
                    .saturating_sub(side.pos.z)
            };
            let depth = extent.depth.min(slices(src, from)).min(slices(dst, to));
            if depth > 0 {
                self.at.z = depth;
                return Some(Piece {
                    src: from,
                    dst: to,
                    extent: Extent { depth, ..extent },
                });
            }
        }

        // As much of one slice as spans `MAX_PITCH` bytes, or part of one row.
        let rows =
            |Volume { pitch, len, .. }| self.steps_allowed(len, pitch).min(MAX_PITCH / pitch);
        let most_rows = rows(src.volume).min(rows(dst.volume)).max(1);
        let width = (extent.width - at.x).min(MAX_PITCH);
        let height = (extent.height - at.y).min(most_rows);
        self.at = if at.x + width < extent.width {
            Pos::new(at.x + width, at.y, at.z)
        } else if at.y + height < extent.height {
            Pos::new(0, at.y + height, at.z)
        } else {
            Pos::new(0, 0, at.z + 1)
        };
        let extent = Extent::new(width, height, 1);
        Some(Piece {
            src: src.part(at, extent),
            dst: dst.part(at, extent),
            extent,
        })
    }
}

impl Window {
    /// This side of a copy that is not empty, as one call takes it, if one can.
    #[inline]
    fn whole(&self) -> Option<PieceSide> {
        // A pitch or a slice that reaches past the allocation is never stepped over, so cutting
        // it to the allocation moves no byte.
        let Volume { pitch, rows, len } = self.volume;
        let pitch = pitch.min(len);
        let rows = rows.min(len.div_ceil(pitch));
        let fits = pitch <= MAX_PITCH && rows <= MAX_PITCH && pitch.checked_mul(rows).is_some();
        fits.then_some(PieceSide {
            offset: 0,
            pos: self.pos,
            pitch,
            rows,
        })
    }

    /// This side of the part of one slice that starts `at` inside the box.
    #[inline]
    fn part(&self, at: Pos, extent: Extent) -> PieceSide {
        PieceSide {
            offset: self.start + offset(self.volume, at),
            pos: Pos::ZERO,
            pitch: if extent.height == 1 {
                extent.width
            } else {
                self.volume.pitch
            },
            rows: extent.height,
        }
    }
}
