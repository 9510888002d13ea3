//! Buffers and images of graphics and video APIs.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod d3d11;
mod egl;
mod egl_formats;
mod gl;
mod resource;
mod vdpau;

pub use egl_formats::*;

common_types::topics!(d3d11, egl, gl, resource, vdpau);
