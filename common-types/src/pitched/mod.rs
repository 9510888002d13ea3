//! A 3D copy between pitched volumes, described once, in bytes, and checked on both sides.
//!
//! The `pitched` module of each `-sys` crate turns a [`Copy3d`] into that API's parameters, and
//! parameters from an untrusted source back into a [`Copy3d`].
//!
//! ```
//! use common_types::pitched::{Copy3d, Extent, Pos, Volume};
//!
//! let image = *b"abc.def.ghi.";
//! let volume = Volume { pitch: 4, rows: 3, len: image.len() };
//! let corner = Extent::new(2, 2, 1);
//! let packed = Volume::tight(corner).unwrap();
//! let copy = Copy3d::new(volume, Pos::new(1, 1, 0), packed, Pos::ZERO, corner)?;
//!
//! let mut out = [0; 4];
//! copy.run_on_host(&image, &mut out)?;
//! assert_eq!(&out, b"efhi");
//! # Ok::<(), common_types::pitched::CopyError>(())
//! ```

// Every function here is `#[inline]` or generic, so a build that uses none generates no code.

mod copy;
mod error;
mod geometry;
mod host;
mod pieces;
mod runtime_style;
mod untrusted;

pub use copy::Copy3d;
pub use error::{Axis, CopyError, Side};
pub use geometry::{Extent, Pos, Volume};
pub use pieces::{MAX_PITCH, Memory};
pub use untrusted::Allocation;

/// What the `-sys` crates build their conversions from.
pub mod vendor {
    pub use super::pieces::{Piece, PieceSide, Pieces};
    pub use super::untrusted::{ArrayUnit, RawSide, check_raw, require_zero};
}
