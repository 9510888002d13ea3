//! Reading CUDA's and HIP's copy parameters from a source that is not trusted.

use super::{Axis, Copy3d, CopyError, Extent, MAX_PITCH, Pos, Side, Volume};

/// What the receiver of copy parameters knows of the memory that one side names. A `usize`
/// converts to [`Linear`](Self::Linear).
#[derive(Clone, Copy, Debug)]
pub enum Allocation {
    /// The bytes from the address in the parameters to the end of its allocation.
    Linear(usize),
    /// An array of plain elements, neither block-compressed nor planar. The checked copy treats
    /// it as a tight volume.
    Array {
        /// Bytes an element, over all its channels.
        element_size: usize,
        /// As the array was created: the width in elements, and 0 for a dimension that it lacks.
        extent: Extent,
    },
}

impl From<usize> for Allocation {
    #[inline]
    fn from(len: usize) -> Self {
        Self::Linear(len)
    }
}

/// What a struct counts the width and an array's x in, where an array takes part.
#[derive(Clone, Copy)]
pub enum ArrayUnit {
    /// As the driver-style structs do.
    Bytes,
    /// As HIP's runtime does. The x of a pointer stays in bytes.
    Elements,
    /// As CUDA's runtime does, whatever its manual says: the x of a pointer is in elements too.
    ElementsOnBothSides,
}

/// One side of a vendor's struct, unchecked.
#[derive(Clone, Copy)]
pub struct RawSide {
    /// Whether the driver would see an array handle that is not null.
    pub has_array: bool,
    /// Whether the driver would see an address that is not null.
    pub has_address: bool,
    /// The first corner.
    pub pos: Pos,
    /// Bytes a row, or 0 if left out.
    pub pitch: usize,
    /// Rows a slice, or 0 if left out.
    pub rows: usize,
    /// What the receiver knows of this memory.
    pub allocation: Allocation,
}

/// Refuses a field that must be 0.
#[inline]
pub fn require_zero(name: &'static str, value: usize) -> Result<(), CopyError> {
    match value {
        0 => Ok(()),
        _ => Err(CopyError::BadField { name, value }),
    }
}

/// The bytes that a driver would copy for these fields, unless they leave an allocation or
/// drivers differ on them.
#[inline]
pub fn check_raw(
    mut src: RawSide,
    mut dst: RawSide,
    mut extent: Extent,
    unit: ArrayUnit,
) -> Result<Copy3d, CopyError> {
    let element_size = match (
        src.element_size(Side::Source)?,
        dst.element_size(Side::Destination)?,
    ) {
        (Some(src), Some(dst)) if src != dst => {
            return Err(CopyError::ElementSizesDiffer { src, dst });
        }
        (Some(size), _) | (_, Some(size)) => size,
        (None, None) => 1,
    };
    let scale = match unit {
        ArrayUnit::Bytes => 1,
        ArrayUnit::Elements | ArrayUnit::ElementsOnBothSides => element_size,
    };
    extent.width = to_bytes("extent.width", extent.width, scale)?;
    for (name, side) in [("srcPos.x", &mut src), ("dstPos.x", &mut dst)] {
        if side.has_array || matches!(unit, ArrayUnit::ElementsOnBothSides) {
            side.pos.x = to_bytes(name, side.pos.x, scale)?;
        }
    }
    let (src, src_pos) = src.locate(Side::Source, extent)?;
    let (dst, dst_pos) = dst.locate(Side::Destination, extent)?;
    Copy3d::new(src, src_pos, dst, dst_pos, extent)
}

#[inline]
fn to_bytes(name: &'static str, value: usize, scale: usize) -> Result<usize, CopyError> {
    value
        .checked_mul(scale)
        .ok_or(CopyError::BadField { name, value })
}

impl RawSide {
    /// The element size of an array, which is not 0, or `None` for an address.
    #[inline]
    fn element_size(&self, side: Side) -> Result<Option<usize>, CopyError> {
        match (self.has_array, self.has_address, self.allocation) {
            (true, true, _) => Err(CopyError::AmbiguousMemory { side }),
            (false, false, _) => Err(CopyError::NoMemory { side }),
            (true, _, Allocation::Linear(_)) => Err(CopyError::UnexpectedArray { side }),
            (false, _, Allocation::Array { .. }) => Err(CopyError::ExpectedArray { side }),
            (_, _, Allocation::Linear(_)) => Ok(None),
            (
                _,
                _,
                Allocation::Array {
                    element_size: 0, ..
                },
            ) => Err(CopyError::BadArray {
                side,
                element_size: 0,
            }),
            (_, _, Allocation::Array { element_size, .. }) => Ok(Some(element_size)),
        }
    }

    /// This side's volume and position, for an x and a width in bytes.
    #[inline]
    fn locate(&self, side: Side, extent: Extent) -> Result<(Volume, Pos), CopyError> {
        let pos = self.pos;
        match self.allocation {
            Allocation::Linear(len) => {
                let one_slice = pos.z == 0 && extent.depth == 1;
                let one_row = one_slice && pos.y == 0 && extent.height == 1;
                // Drivers agree on a step of 0 only where it is never taken.
                let step = |axis, value, is_unused, least| match value {
                    _ if extent.is_empty() => Ok(value),
                    0 if is_unused => Ok(least),
                    0 => Err(CopyError::ZeroPitch { side, axis }),
                    1..=MAX_PITCH => Ok(value),
                    _ => Err(CopyError::PitchTooLarge { side, axis, value }),
                };
                let pitch = step(
                    Axis::X,
                    self.pitch,
                    one_row,
                    pos.x.saturating_add(extent.width),
                )?;
                let rows = step(
                    Axis::Y,
                    self.rows,
                    one_slice,
                    pos.y.saturating_add(extent.height),
                )?;
                Ok((Volume { pitch, rows, len }, pos))
            }
            Allocation::Array {
                element_size,
                extent: size,
            } => {
                let bytes = if pos.x % element_size != 0 {
                    pos.x
                } else {
                    extent.width
                };
                if bytes % element_size != 0 {
                    return Err(CopyError::PartialElement {
                        side,
                        bytes,
                        element_size,
                    });
                }
                let bad = CopyError::BadArray { side, element_size };
                let width = size.width.checked_mul(element_size).ok_or(bad)?;
                let size = Extent::new(width, size.height.max(1), size.depth.max(1));
                Ok((Volume::tight(size).ok_or(bad)?, pos))
            }
        }
    }
}
