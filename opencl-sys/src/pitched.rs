//! A checked [`Copy3d`] as the arguments of `clEnqueueReadBufferRect`, `clEnqueueWriteBufferRect`
//! and `clEnqueueCopyBufferRect`, and back.
//!
//! ```
//! use opencl_sys::pitched::{Copy3d, Extent, Pos, Volume, check_write_params, write_params};
//!
//! let extent = Extent::new(100, 4, 2);
//! let (host, buffer) = (Volume::tight(extent).unwrap(), Volume::aligned(extent, 128).unwrap());
//! let copy = Copy3d::new(host, Pos::ZERO, buffer, Pos::ZERO, extent)?;
//!
//! for rect in write_params(&copy) {
//!     assert_eq!((rect.buffer_row_pitch, rect.buffer_slice_pitch), (128, 512));
//!     assert_eq!(check_write_params(&rect, host.len, buffer.len), Ok(copy));
//! }
//! # Ok::<(), opencl_sys::pitched::CopyError>(())
//! ```

use common_types::pitched::vendor::{PieceSide, Pieces};
pub use common_types::pitched::{Axis, Copy3d, CopyError, Extent, MAX_PITCH, Pos, Side, Volume};

/// The geometry of `clEnqueueCopyBufferRect`, in the order of its arguments. Origins and the
/// region are in bytes, rows and slices; pitches are in bytes, and 0 means tight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CopyRect {
    pub src_origin: [usize; 3],
    pub dst_origin: [usize; 3],
    pub region: [usize; 3],
    pub src_row_pitch: usize,
    pub src_slice_pitch: usize,
    pub dst_row_pitch: usize,
    pub dst_slice_pitch: usize,
}

/// The geometry of `clEnqueueReadBufferRect` and `clEnqueueWriteBufferRect`, in the order of their
/// arguments and the units of [`CopyRect`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostRect {
    pub buffer_origin: [usize; 3],
    pub host_origin: [usize; 3],
    pub region: [usize; 3],
    pub buffer_row_pitch: usize,
    pub buffer_slice_pitch: usize,
    pub host_row_pitch: usize,
    pub host_slice_pitch: usize,
}

/// The arguments for `copy` from one buffer to another. Make one call for each: there is none for
/// an empty copy, which OpenCL would refuse, and more than one only where an allocation ends inside
/// the copy's last slice, for a pitch or a slice height beyond [`MAX_PITCH`], or for a slice that
/// overflows `usize`.
///
/// Within one buffer, OpenCL needs the same [`Volume`] on both sides.
#[inline]
pub fn copy_params(copy: &Copy3d) -> impl Iterator<Item = CopyRect> + use<> {
    Pieces::in_whole_slices(copy).map(|piece| CopyRect {
        src_origin: origin(piece.src),
        dst_origin: origin(piece.dst),
        region: piece.extent.into(),
        src_row_pitch: piece.src.pitch,
        src_slice_pitch: piece.src.pitch * piece.src.rows,
        dst_row_pitch: piece.dst.pitch,
        dst_slice_pitch: piece.dst.pitch * piece.dst.rows,
    })
}

/// The arguments for `copy` from a buffer to the host. Make one call for each, as with
/// [`copy_params`], always with the start of the host volume as the pointer.
#[inline]
pub fn read_params(copy: &Copy3d) -> impl Iterator<Item = HostRect> + use<> {
    Pieces::in_whole_slices(copy).map(|piece| host_rect(piece.src, piece.dst, piece.extent))
}

/// The arguments for `copy` from the host to a buffer. Make one call for each, as with
/// [`read_params`].
#[inline]
pub fn write_params(copy: &Copy3d) -> impl Iterator<Item = HostRect> + use<> {
    Pieces::in_whole_slices(copy).map(|piece| host_rect(piece.dst, piece.src, piece.extent))
}

#[inline]
fn host_rect(buffer: PieceSide, host: PieceSide, extent: Extent) -> HostRect {
    HostRect {
        buffer_origin: origin(buffer),
        host_origin: origin(host),
        region: extent.into(),
        buffer_row_pitch: buffer.pitch,
        buffer_slice_pitch: buffer.pitch * buffer.rows,
        host_row_pitch: host.pitch,
        host_slice_pitch: host.pitch * host.rows,
    }
}

/// OpenCL only sums an origin into an offset, so its x may exceed the pitch.
#[inline]
fn origin(side: PieceSide) -> [usize; 3] {
    [side.offset + side.pos.x, side.pos.y, side.pos.z]
}

/// The copy that OpenCL would make for an untrusted `rect` between buffers of these sizes, or why
/// it must not be asked to.
#[inline]
pub fn check_copy_params(
    rect: &CopyRect,
    src_len: usize,
    dst_len: usize,
) -> Result<Copy3d, CopyError> {
    let src = RawSide(rect.src_origin, rect.src_row_pitch, rect.src_slice_pitch);
    let dst = RawSide(rect.dst_origin, rect.dst_row_pitch, rect.dst_slice_pitch);
    check(src, src_len, dst, dst_len, rect.region)
}

/// As [`check_copy_params`], from a buffer to the `host_len` bytes at the host pointer.
#[inline]
pub fn check_read_params(
    rect: &HostRect,
    buffer_len: usize,
    host_len: usize,
) -> Result<Copy3d, CopyError> {
    check(
        rect.buffer(),
        buffer_len,
        rect.host(),
        host_len,
        rect.region,
    )
}

/// As [`check_copy_params`], from the `host_len` bytes at the host pointer to a buffer.
#[inline]
pub fn check_write_params(
    rect: &HostRect,
    host_len: usize,
    buffer_len: usize,
) -> Result<Copy3d, CopyError> {
    check(
        rect.host(),
        host_len,
        rect.buffer(),
        buffer_len,
        rect.region,
    )
}

/// An origin, a row pitch and a slice pitch, unchecked.
struct RawSide([usize; 3], usize, usize);

impl HostRect {
    #[inline]
    fn buffer(&self) -> RawSide {
        RawSide(
            self.buffer_origin,
            self.buffer_row_pitch,
            self.buffer_slice_pitch,
        )
    }

    #[inline]
    fn host(&self) -> RawSide {
        RawSide(self.host_origin, self.host_row_pitch, self.host_slice_pitch)
    }
}

#[inline]
fn check(
    src: RawSide,
    src_len: usize,
    dst: RawSide,
    dst_len: usize,
    region: [usize; 3],
) -> Result<Copy3d, CopyError> {
    let name = match region {
        [0, _, _] => "region[0]",
        [_, 0, _] => "region[1]",
        [_, _, 0] => "region[2]",
        _ => {
            let extent = region.into();
            let (src, src_pos) = locate(Side::Source, src, src_len, extent)?;
            let (dst, dst_pos) = locate(Side::Destination, dst, dst_len, extent)?;
            return Copy3d::new(src, src_pos, dst, dst_pos, extent);
        }
    };
    Err(CopyError::BadField { name, value: 0 })
}

/// One side's volume and position, for an extent that is not empty.
#[inline]
fn locate(
    side: Side,
    raw: RawSide,
    len: usize,
    extent: Extent,
) -> Result<(Volume, Pos), CopyError> {
    let RawSide([x, y, z], row_pitch, slice_pitch) = raw;
    let Extent {
        width,
        height,
        depth,
    } = extent;
    let too_small = |axis, count, limit| CopyError::DoesNotFit {
        side,
        axis,
        start: 0,
        count,
        limit,
    };
    let overflow = |axis| CopyError::PastEnd {
        side,
        axis,
        needed: None,
        len,
    };

    let mut pitch = if row_pitch == 0 { width } else { row_pitch };
    if pitch < width {
        return Err(too_small(Axis::X, width, pitch));
    }
    if slice_pitch % pitch != 0 {
        return Err(CopyError::PartialRow {
            side,
            slice_pitch,
            row_pitch: pitch,
        });
    }
    let mut rows = if slice_pitch == 0 {
        height
    } else {
        slice_pitch / pitch
    };
    if rows < height {
        return Err(too_small(Axis::Y, height, rows));
    }

    // An origin may exceed its pitch or its slice: carry the excess into the next axis.
    let row = y.checked_add(x / pitch).ok_or(overflow(Axis::Y))?;
    let slice = z.checked_add(row / rows).ok_or(overflow(Axis::Z))?;
    let mut pos = Pos::new(x % pitch, row % rows, slice);

    // A lone slice or row may also straddle two of the volume's. Make the volume's that large.
    let is_one_row = depth == 1 && height == 1;
    let straddles_rows = width > pitch - pos.x;
    if depth == 1 && (straddles_rows || height > rows - pos.y) {
        let first_row = slice
            .checked_mul(rows)
            .and_then(|before| before.checked_add(pos.y));
        pos = Pos::new(pos.x, first_row.ok_or(overflow(Axis::Z))?, 0);
        rows = pos.y.saturating_add(height);
    }
    if is_one_row && straddles_rows {
        let start = pos
            .y
            .checked_mul(pitch)
            .and_then(|before| before.checked_add(pos.x));
        pos = Pos::new(start.ok_or(overflow(Axis::Y))?, 0, 0);
        (pitch, rows) = (pos.x.saturating_add(width), 1);
    }
    Ok((Volume { pitch, rows, len }, pos))
}
